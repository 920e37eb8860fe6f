import { Footing, TileUse } from '../engine/core.ts';
import { defineTrait } from '../engine/trait.ts';
import { Motion } from './steering.ts';

export const Rooted = defineTrait({
  name: 'rooted',
  about: 'Stands at the centre of a tile, at most one of its species to a tile.',
  params: {},
  fills: [Footing, TileUse],
  offers: () => [Footing.with({ alone: true })],
  check: (_params, makeup) => (makeup.has(Motion) ? 'what is rooted cannot also have a way of moving' : undefined),
});
