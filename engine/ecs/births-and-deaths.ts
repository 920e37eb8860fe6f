import { grouped } from '../base/limits.ts';
import { ALIVE, CORPSE, GONE, NOBODY } from '../define/core.ts';
import type { Beginning } from '../run/own-values.ts';
import { clearEntity } from './columns.ts';
import { Inflow, Outflow, settleAt, supply } from './ledger.ts';
import type { Species } from './species.ts';
import type { World } from './world.ts';

/** Ask before any birth. A refusal stops the run once the tick has ended. */
export function hasRoom(world: World, species: Species, births = 1): boolean {
  if (world.entityCount + births > world.entityLimit) {
    world.limitReached = `the limit of ${grouped(world.entityLimit)} entities`;
  } else if (species.count + births > species.capacity) {
    world.limitReached = `the limit of ${grouped(species.capacity)} of ${species.name} whose genomes fit in memory`;
  } else {
    return true;
  }
  return false;
}

/** Makes room for some that are about to be made. It saves memory and time, and is only for use between ticks. */
export function expectBirths(world: World, species: Species, births: number): void {
  const fresh =
    Math.min(births, world.entityLimit - world.entityCount, species.capacity - species.count) -
    species.lists.dormant.length;
  if (fresh <= 0) return;
  world.storage.expect(fresh);
  for (const block of species.blocks.values()) block.expect(species.layout.rows + fresh);
}

/** A member whose trait columns and blocks are blank, and whose core columns are still to be set. */
export function allocate(world: World, species: Species): number {
  const entity = world.entities.take(species);
  const { traitColumns, blocks } = species.layout;
  clearEntity(traitColumns, entity);
  if (blocks.size > 0) for (const block of blocks.values()) block.reset(world.identity.row[entity]);
  world.entityCount++;
  return entity;
}

function addNewborn(world: World, species: Species, x: number, y: number, parent: number, partner = NOBODY): number {
  const entity = allocate(world, species);
  const { identity, body, lineage } = world;
  const uid = world.nextUid++;
  identity.uid[entity] = uid;
  identity.serial[entity] = ++species.made;
  identity.born[entity] = species.clock;
  identity.state[entity] = ALIVE;
  body.x[entity] = x;
  body.y[entity] = y;
  body.heading[entity] = 0;
  body.radius[entity] = world.space.tileSize / 2;
  body.energy[entity] = 0;
  body.colour[entity] = 0;
  lineage.parent[entity] = parent === NOBODY ? 0 : identity.uid[parent];
  lineage.otherParent[entity] = partner === NOBODY ? 0 : identity.uid[partner];
  lineage.founder[entity] = parent === NOBODY ? uid : lineage.founder[parent];
  lineage.generation[entity] = parent === NOBODY ? 0 : lineage.generation[parent] + 1;
  lineage.children[entity] = 0;
  species.newborns.push(entity);
  species.count++;
  if (world.tick > 0) species.totals.births++;
  species.spatial.add(entity);
  for (const observer of world.observers) observer.born?.(world, entity, parent);
  return entity;
}

export function runBornHooks(
  world: World,
  entity: number,
  species: Species,
  parent: number,
  beginning?: Beginning,
): void {
  if (species.own) {
    species.own.born(entity, parent, beginning);
    return;
  }
  beginning?.supply?.(entity);
  for (const component of species.layout.withBornHooks) component.born?.(world, entity, species, parent);
  beginning?.override?.(entity);
}

/** Makes an entity with no parent, and leaves its energy to its `beginning`. */
export function begin(world: World, species: Species, x: number, y: number, beginning: Beginning): number {
  const entity = addNewborn(world, species, x, y, NOBODY);
  runBornHooks(world, entity, species, NOBODY, beginning);
  return entity;
}

/** Makes an entity with no parent, whose energy comes from outside the world. */
export function create(world: World, species: Species, x: number, y: number, energy: number, reason: Inflow): number {
  const entity = addNewborn(world, species, x, y, NOBODY);
  supply(world, entity, energy, reason);
  runBornHooks(world, entity, species, NOBODY);
  return entity;
}

/** Makes a child with no energy, and with its parent's genome if it is of the same species. Its declared genes come from
 * the `partner` too, if there is one. It first acts in the next tick. */
export function bear(
  world: World,
  parent: number,
  x: number,
  y: number,
  species = world.speciesOf(parent),
  partner = NOBODY,
): number {
  const child = addNewborn(world, species, x, y, parent, partner);
  world.lineage.children[parent]++;
  runBornHooks(
    world,
    child,
    species,
    species === world.speciesOf(parent) ? parent : NOBODY,
    species.own && { partner },
  );
  if (partner !== NOBODY && partner !== parent) world.lineage.children[partner]++;
  return child;
}

function countDeath(world: World, entity: number, species: Species, heir: number, cause: string): void {
  const { helm, identity } = world;
  if (helm?.uid === identity.uid[entity])
    world.helm = heir === NOBODY ? undefined : { ...helm, uid: identity.uid[heir] };
  for (const observer of world.observers) observer.died?.(world, entity, heir, cause);
  species.count--;
  species.totals.deaths++;
  species.deathsBy[cause] = (species.deathsBy[cause] ?? 0) + 1;
  species.totals.lifespans += world.ageOf(entity);
}

/** The entity dies, and no system runs for it again, but it stays in the world until it is killed. */
export function leaveCorpse(world: World, entity: number, cause = 'other'): void {
  const species = world.speciesOf(entity);
  if (world.body.energy[entity] < 0) settleAt(world, entity, 0, Inflow.writtenOff, Outflow.death);
  countDeath(world, entity, species, NOBODY, cause);
  world.identity.state[entity] = CORPSE;
  species.corpseCount++;
  species.lists.outdated++;
}

/** Takes an entity out of the world at once. What it held is lost, and what it owed is written off. Whoever follows
 * or drives it goes on with its `heir`. */
export function kill(world: World, entity: number, heir = NOBODY, cause = 'other'): void {
  const species = world.speciesOf(entity);
  if (isAlive(world, entity)) countDeath(world, entity, species, heir, cause);
  else species.corpseCount--;
  remove(world, entity);
}

/** The same, for one that has been counted out of its species already. */
export function remove(world: World, entity: number): void {
  const species = world.speciesOf(entity);
  settleAt(world, entity, 0, Inflow.writtenOff, Outflow.death);
  species.spatial.remove(entity);
  world.identity.state[entity] = GONE;
  if (world.identity.name.size > 0) world.identity.name.delete(entity);
  world.entityCount--;
  species.lists.outdated++;
  world.entities.noteDeath(entity);
}

export function isAlive(world: World, entity: number): boolean {
  return world.identity.state[entity] === ALIVE;
}
