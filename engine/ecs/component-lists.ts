/**
 * bitECS keeps a Set of each entity's components, which takes more memory than all its columns. Until the world is shown
 * the members of a species only ever gain and lose components together, so one Set does for them all.
 */
import { $internal, type World as EcsWorld, type InternalWorld } from 'bitecs';

const listsOf = (world: EcsWorld): Map<number, Set<object>> => (world as InternalWorld)[$internal].entityComponents;

/** For an entity that has no components yet. */
export function shareComponentList(world: EcsWorld, entity: number, list: Set<object>): void {
  listsOf(world).set(entity, list);
}

export function giveEachItsOwnList(world: EcsWorld): void {
  const lists = listsOf(world);
  for (const [entity, list] of lists) lists.set(entity, new Set(list));
}
