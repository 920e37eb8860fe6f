/** Which entities carry which traits. bitECS has the say: a creature has a trait while it has that trait's component. */

import { addComponent, hasComponent, query, removeComponent, set } from 'bitecs';
import type { Seam } from '../define/seam.ts';
import type { Trait } from '../define/trait.ts';
import type { Species } from './species.ts';
import type { World } from './world.ts';

/** Whether a creature has a trait, or one that fills a seam, and that is not switched off for it. */
export function hasTrait(world: World, entity: number, need: Trait | Seam): boolean {
  const species = world.speciesOf(entity);
  return species.makeup.has(need) && carries(world, species, entity, need);
}

/** The same, but quicker, for a member of a species that is known to have it. */
export function carries(world: World, species: Species, entity: number, need: Trait | Seam): boolean {
  return species.missingTraits === 0 || carriesAny(world, entity, species.makeup.providers(need));
}

function carriesAny(world: World, entity: number, traits: readonly Trait[]): boolean {
  return traits.some((trait) => hasComponent(world.entities.own, entity, world.columns(trait)));
}

/** Those of its species' traits that are switched off for one creature. */
export function traitsOff(world: World, entity: number): Trait[] {
  const species = world.speciesOf(entity);
  return species.missingTraits === 0 ? [] : species.makeup.traits.filter((one) => !carriesAny(world, entity, [one]));
}

/** Switches one of its species' traits off or on for one creature. Its values for that trait stay as they are. */
export function switchTrait(world: World, entity: number, trait: Trait, on: boolean): void {
  if (on) addComponent(world.ecs, entity, set(world.columns(trait), undefined));
  else removeComponent(world.ecs, entity, world.columns(trait));
}

/** Room to mark the entities that a query finds. */
class Marks {
  found = new Uint8Array(0);
}

/**
 * The view of a query in birth order: those in one of a species' lists that meet every need. While the observers have
 * seen all its entities carry all its traits, that is the list itself.
 */
export function matching(
  world: World,
  species: Species,
  list: readonly number[],
  needs: readonly (Trait | Seam)[],
): readonly number[] {
  if (species.missingTraits === 0 || list.length === 0) return list;
  const marks = world.scratch(Marks);
  if (marks.found.length < world.storage.capacity) marks.found = new Uint8Array(world.storage.capacity);
  const { found } = marks;
  return needs.reduce((entities, need) => {
    for (const entity of entities) found[entity] = 0;
    for (const trait of species.makeup.providers(need))
      for (const entity of query(world.ecs, [world.columns(trait)])) found[entity] = 1;
    return entities.filter((entity) => found[entity] === 1);
  }, list);
}
