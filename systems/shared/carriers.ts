import type { Trait } from '../../engine/define/trait.ts';
import { isAlive } from '../../engine/ecs/births-and-deaths.ts';
import { carries } from '../../engine/ecs/queries.ts';
import type { Species } from '../../engine/ecs/species.ts';
import type { World } from '../../engine/ecs/world.ts';
import type { Grid } from '../../engine/space/grid.ts';

/** Those in a species' grid that are alive and have a trait, cell by cell, which is the quickest order to search in. */
export function carriersIn(world: World, species: Species, grid: Grid, trait: Trait): number[] {
  const entities = grid.entities();
  if (species.corpseCount === 0 && species.missingTraits === 0) return entities;
  return entities.filter((entity) => isAlive(world, entity) && carries(world, species, entity, trait));
}
