/** Changing a running world's plan between ticks. The schedule must then be bound again. */

import { canonicalJson } from '../base/json.ts';
import { NOBODY, Reserve } from '../define/core.ts';
import type { Makeup } from '../define/makeup.ts';
import { isAlive, kill } from '../ecs/births-and-deaths.ts';
import { energyHeld, Inflow, Outflow, supply } from '../ecs/ledger.ts';
import type { Species } from '../ecs/species.ts';
import { World } from '../ecs/world.ts';
import { capture, load, loadBlocks, type SpeciesSnapshot } from '../state/snapshot.ts';
import { standingSpot } from './placer.ts';
import type { Plan } from './plan.ts';

/** All that decides how a world's storage is laid out. */
function layoutOf({ species, scents, space }: Plan): string {
  const parts = (makeup: Makeup): unknown => makeup.components.map(({ name, blocks }) => [name, blocks?.(makeup)]);
  return canonicalJson([space, scents.map(({ name }) => name), species.map((makeup) => [makeup.name, parts(makeup)])]);
}

/** Brings the members into line with the values that have changed since `before`. */
function retune(world: World, species: Species, before: Makeup): void {
  const after = species.makeup;
  if (after.worth !== before.worth) {
    const gain = energyHeld(world, species.roster()) * (after.worth - before.worth);
    species.books.recent[gain > 0 ? Inflow.revaluedUp : Outflow.revaluedDown] += Math.abs(gain);
  }
  for (const trait of after.traits.filter((one) => before.has(one))) {
    const [old, current] = [before.params(trait), after.params(trait)];
    if (canonicalJson(old) !== canonicalJson(current)) trait.retune?.(world, species, old, current);
  }
}

/** Gives the members what a founder would get of each new component, and of each block whose size has changed. */
function refit(world: World, species: Species, before: Makeup, saved: SpeciesSnapshot): void {
  const { makeup } = species;
  const entities = species.everyone();
  const resized = loadBlocks(world, species, saved, entities);
  const fresh = makeup.components.filter(
    (one) => !before.components.includes(one) || one.blocks?.(makeup).some(({ name }) => resized.includes(name)),
  );
  const { x, y } = world.body;
  for (const entity of entities) {
    if (!before.has(Reserve)) supply(world, entity, species.startEnergy, Inflow.revaluedUp);
    [x[entity], y[entity]] = standingSpot(world, species, x[entity], y[entity]);
    for (const component of fresh) component.born?.(world, entity, species, NOBODY);
  }
  // Founding a genome draws all its blocks, and those that still fit are to be kept.
  loadBlocks(world, species, saved, entities);
  // What would have cleared a corpse away may be gone.
  if (before.traits.some((trait) => !makeup.has(trait)))
    for (const entity of entities) if (!isAlive(world, entity)) kill(world, entity);
}

/** Returns the same world if its storage still serves, and otherwise a new one that everything has been moved to. The
 * plan must have the same extent, and all the species that the world has. */
export function adoptPlan(old: World, plan: Plan): World {
  const before = new Map(old.species.map(({ name, makeup }) => [name, makeup]));
  let world = old;
  if (layoutOf(plan) === layoutOf(old.plan)) {
    world.plan = plan;
    for (const spec of plan.scents) world.scentNamed(spec.name).spec = spec;
    for (const species of world.species) species.adopt(plan.species[species.index]);
  } else {
    const snapshot = capture(old);
    world = new World(plan, old.seed);
    world.entityLimit = old.entityLimit;
    world.entitiesShown = old.entitiesShown;
    world.notices.push(...old.notices);
    load(world, snapshot, false);
    for (const [name, makeup] of before) refit(world, world.speciesNamed(name), makeup, snapshot.species[name]);
    world.observers = old.observers;
  }
  for (const [name, makeup] of before) retune(world, world.speciesNamed(name), makeup);
  return world;
}
