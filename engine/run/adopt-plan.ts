/** Changing a running world's plan in place, between ticks. The schedule must then be bound again. */

import { InputError } from '../base/errors.ts';
import { canonicalJson, sameJson } from '../base/json.ts';
import { grouped } from '../base/limits.ts';
import { NOBODY, Reserve } from '../define/core.ts';
import type { Makeup } from '../define/makeup.ts';
import type { Component } from '../define/trait.ts';
import { isAlive, kill } from '../ecs/births-and-deaths.ts';
import { energyHeld, Inflow, Outflow, supply } from '../ecs/ledger.ts';
import type { Species } from '../ecs/species.ts';
import { capacityOf, type SpeciesLayout } from '../ecs/species-layout.ts';
import type { World } from '../ecs/world.ts';
import { standingSpot } from './placer.ts';
import type { Plan } from './plan.ts';
import { bindOwnValues, startValues } from './start-values.ts';

function hasSameParts(one: Makeup, other: Makeup): boolean {
  if (one === other) return true;
  const isSame = ({ name, blocks }: Component, i: number): boolean =>
    name === other.components[i].name &&
    (!blocks || canonicalJson(blocks(one)) === canonicalJson(other.components[i].blocks?.(other)));
  return one.components.length === other.components.length && one.components.every(isSame);
}

/** Whether two plans lay out a world's storage alike. */
function hasSameLayout(one: Plan, other: Plan): boolean {
  const namesIn = ({ species, scents, fields = [], vars = [] }: Plan): string =>
    JSON.stringify([species, scents, fields, vars].map((declared) => declared.map(({ name }) => name)));
  return (
    sameJson(one.space, other.space) &&
    namesIn(one) === namesIn(other) &&
    one.species.every((makeup, i) => hasSameParts(makeup, other.species[i]))
  );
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
    const [hadFormulas, hasFormulas] = [before, after].map(({ formulas }) =>
      formulas.some((one) => one.trait === trait),
    );
    if (hasFormulas) continue;
    if (hadFormulas) for (const entity of species.living()) trait.retuneOne?.(world, entity, current);
    else if (trait.retune && old !== current && canonicalJson(old) !== canonicalJson(current))
      trait.retune(world, species, old, current);
  }
}

/** Gives the members what a founder would get of each new component, and of each block whose size has changed. */
function refit(world: World, species: Species, before: Makeup, old: SpeciesLayout): void {
  const { makeup, blocks } = species;
  const entities = species.everyone();
  const isKept = (name: string): boolean => blocks.get(name) === old.blocks.get(name);
  const fresh = makeup.components.filter(
    (one) => !before.components.includes(one) || one.blocks?.(makeup).some(({ name }) => !isKept(name)),
  );
  // Founding a genome draws all its blocks, and those that still fit are to be kept.
  const kept = [...blocks].flatMap(([name, block]) =>
    fresh.length > 0 && isKept(name) ? [{ block, values: block.values.slice() }] : [],
  );
  const { x, y } = world.body;
  for (const entity of entities) {
    if (!before.has(Reserve)) supply(world, entity, species.startEnergyOf(entity), Inflow.revaluedUp);
    [x[entity], y[entity]] = standingSpot(world, species, x[entity], y[entity]);
    const setUp = (): void => {
      for (const component of fresh) component.born?.(world, entity, species, NOBODY);
    };
    if (species.own) species.own.as(entity, setUp);
    else setUp();
  }
  species.markMoved();
  for (const { block, values } of kept) block.values.set(values);
  // What would have cleared a corpse away may be gone.
  if (before.traits.some((trait) => !makeup.has(trait)))
    for (const entity of entities) if (!isAlive(world, entity)) kill(world, entity);
}

function requireRoom(world: World, makeups: readonly Makeup[]): void {
  for (const makeup of makeups) {
    const { count, corpseCount } = world.speciesNamed(makeup.name);
    const most = capacityOf(makeup);
    if (count + corpseCount > most)
      throw new InputError(`that is over the limit of ${grouped(most)} of ${makeup.name} whose genomes fit in memory`);
  }
}

/** The plan must have the same extent, and all the species that the world has. Says whether the world has gained or
 * lost species, traits or scents. */
export function adoptPlan(world: World, plan: Plan): boolean {
  const before = world.species.map((species) => ({ species, makeup: species.makeup, layout: species.layout }));
  const names = new Set(before.map(({ makeup }) => makeup.name));
  const makeups = plan.species.filter(({ name }) => names.has(name));
  const oldPlan = world.plan;
  const reshaped = !hasSameLayout(plan, oldPlan);
  if (reshaped) {
    requireRoom(world, makeups);
    world.follow(plan);
  }
  world.plan = plan;
  for (const spec of plan.scents) world.scentNamed(spec.name).spec = spec;
  for (const spec of plan.fields ?? []) Object.assign(world.fieldNamed(spec.name), { spec }).edits++;
  for (const spec of plan.vars ?? []) world.variableNamed(spec.name).spec = spec;
  before.forEach(({ species, makeup }, i) => {
    if (reshaped && !hasSameParts(makeups[i], makeup)) world.entities.changeTraits(species, makeups[i]);
    else species.adopt(makeups[i]);
  });
  bindOwnValues(world);
  startValues(world, oldPlan);
  for (const { species, makeup } of before) species.own?.catchUp(makeup);
  if (reshaped) for (const { species, makeup, layout } of before) refit(world, species, makeup, layout);
  for (const { species, makeup } of before) if (species.makeup !== makeup) retune(world, species, makeup);
  return reshaped;
}
