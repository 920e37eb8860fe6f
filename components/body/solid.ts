import { NOBODY } from '../../engine/define/core.ts';
import { flag, optional, speciesList } from '../../engine/define/params.ts';
import { defineOverride, defineTrait } from '../../engine/define/trait.ts';
import { carries } from '../../engine/ecs/queries.ts';
import type { Species } from '../../engine/ecs/species.ts';
import type { World } from '../../engine/ecs/world.ts';
import { byTile } from '../../engine/space/lookup.ts';
import { bodyPart } from '../seams/overlay.ts';

/** The species whose cores stand in this one's way, leaving out those with nobody alive. */
export function blockersOf(world: World, { name }: Species): Species[] {
  return world.species.filter(
    ({ makeup, count }) => count > 0 && makeup.has(Solid) && (makeup.params(Solid).blocks?.includes(name) ?? true),
  );
}

/** Whether others collide with it just now. */
export function isSolid(world: World, entity: number): boolean {
  return world.columns(Solid).solid[entity] === 1 && carries(world, world.speciesOf(entity), entity, Solid);
}

/** Whether a core that blocks the species stands on a tile. */
export function hasCoreOn(world: World, species: Species, tile: number, self: number): boolean {
  return blockersOf(world, species).some((blocker) => {
    const { first, next } = byTile(world, blocker);
    for (let one = first[tile]; one !== NOBODY; one = next[one]) if (one !== self && isSolid(world, one)) return true;
    return false;
  });
}

export const Solid = defineTrait({
  name: 'solid',
  about: 'Has a core, of half its radius, that thrusters bounce off and that stops everything else.',
  params: { blocks: optional(speciesList({ about: 'What it stands in the way of; everything if left out' })) },
  columns: { solid: { type: 'u8', shown: 'flag' } },
  born(world, entity): void {
    world.columns(Solid).solid[entity] = 1;
  },
  overrides: {
    solid: defineOverride({
      param: flag({ about: 'Whether others collide with it' }),
      apply(world, entity, solid): void {
        world.columns(Solid).solid[entity] = +solid;
      },
    }),
  },
  overlays: {
    core: bodyPart('Its core, which is faint while it is not solid', (world, entity, pen): void => {
      const { x, y, radius, colour } = world.body;
      const opacity = isSolid(world, entity) ? 0.9 : 0.15;
      pen.shape('disc', x[entity], y[entity], radius[entity] / 2, 0, (colour[entity] || 0x8b96a3) & 0xffffff, opacity);
    }),
  },
});
