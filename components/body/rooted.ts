import { Footing, TileUse } from '../../engine/define/core.ts';
import { defineTrait } from '../../engine/define/trait.ts';
import { Breeding } from '../seams/breeding.ts';
import { Motion } from '../seams/steering.ts';

export const Rooted = defineTrait({
  name: 'rooted',
  about: 'Stands at the centre of a tile, at most one of its species to a tile.',
  birthOnly: true,
  params: {},
  fills: [Footing, TileUse],
  offers: () => [Footing.with({ alone: true })],
  check(_params, makeup): string | undefined {
    const clash = [Motion, Breeding].find((seam) => makeup.has(seam));
    return clash && `what is rooted, one to a tile, cannot also have ${clash.what}`;
  },
});
