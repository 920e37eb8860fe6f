import { Footing, NOBODY, TileUse } from '../../engine/define/core.ts';
import { optional, text } from '../../engine/define/params.ts';
import { defineTrait } from '../../engine/define/trait.ts';
import type { Species } from '../../engine/ecs/species.ts';
import type { World } from '../../engine/ecs/world.ts';
import { byTile } from '../../engine/space/lookup.ts';
import { Motion } from '../seams/steering.ts';

function isHeldInLayer(world: World, species: Species, tile: number, self: number): boolean {
  const { layer } = species.makeup.params(Rooted);
  for (const other of world.species) {
    if (other === species || !other.makeup.has(Rooted) || other.makeup.params(Rooted).layer !== layer) continue;
    const holder = byTile(world, other).first[tile];
    if (holder !== NOBODY && holder !== self) return true;
  }
  return false;
}

export const Rooted = defineTrait({
  name: 'rooted',
  about:
    'Stands at the centre of a tile, at most one of its species to a tile. Its children take free tiles beside it.',
  birthOnly: true,
  params: {
    layer: optional(
      text({ about: 'Any word. A tile holds only one of all the species, in any include, that have the same' }),
    ),
  },
  fills: [Footing, TileUse],
  offers: ({ layer }) => [Footing.with({ alone: true, isKeptOff: layer === undefined ? undefined : isHeldInLayer })],
  check: (_params, makeup) =>
    makeup.has(Motion) ? `what is rooted, one to a tile, cannot also have ${Motion.what}` : undefined,
});
