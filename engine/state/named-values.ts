/** The one table of a species' values. Measures, `agents()`, quantities, lesson scores and stop rules all read it. */

import type { Json } from '../base/json.ts';
import { CORE } from '../define/core.ts';
import type { Component, Measure, Quantity } from '../define/trait.ts';
import { isAlive } from '../ecs/births-and-deaths.ts';
import type { Column } from '../ecs/columns.ts';
import { energyHeld, takenFrom, turnoverOf } from '../ecs/ledger.ts';
import { traitsOff } from '../ecs/queries.ts';
import type { Species } from '../ecs/species.ts';
import type { World } from '../ecs/world.ts';
import { deathsByCause, deathsOf } from './deaths-by-cause.ts';
import { ValueNames } from './value-names.ts';

type Total = (world: World, species: Species) => Measure;

const MEASURES: Readonly<Record<string, Total>> = {
  count: (_world, { count }) => count,
  meanEnergy: (world, species) => (species.count === 0 ? null : energyHeld(world, species.living()) / species.count),
  births: (_world, { totals }) => totals.births,
  deaths: (_world, { totals }) => totals.deaths,
  entered: (world, species) => turnoverOf(world, species).entered,
  taken: (world, species) => turnoverOf(world, species).taken,
  given: (world, species) => turnoverOf(world, species).given,
  left: (world, species) => turnoverOf(world, species).left,
};

/** These can be asked for by name, but are not in every row of measures. */
const UNLISTED: Readonly<Record<string, Total>> = {
  meanTicksLived(world, species): number {
    const lived = species.living().reduce((sum, entity) => sum + world.ageOf(entity), species.totals.lifespans);
    return species.made === 0 ? 0 : lived / species.made;
  },
};

/** With a species' name after it: the energy taken from that species, in common units. It is unlisted too. */
export const TAKEN_FROM = 'takenFrom:';

/** With a cause after it: how many have died of it. */
export const DIED_OF = 'diedOf:';

/** What is said of a creature, or coloured by, without a column or a trait of its own. */
const RESERVED = ['species', 'age', 'lineage'];
/** The same, but for what is no number, so that a quantity can have its name. */
const REPORTED = ['colour', 'name', 'traitsOff', 'sensed', 'overlaps'];

/** A trait reports `genes` as a mapping, and a genome is summed up as a quantity of the same name. */
const isNoNumber = (name: string): boolean => name === 'genes' || REPORTED.includes(name);

const isCore = (component: Component): boolean => CORE.some((one) => one === component);

function shownValue({ spec: { shown }, values }: Column, entity: number): Json | undefined {
  if (values instanceof Map) return structuredClone(values.get(entity));
  return shown === 'flag' ? values[entity] !== 0 : shown ? shown[values[entity]] : values[entity];
}

/** It holds good until the next tick or command. Where two values have one name, the engine's or the stock one keeps it. */
export class NamedValues {
  private readonly world: World;
  private readonly species: Species;
  private readonly shownColumns = new Map<Component, Column[]>();
  private totalNames: ValueNames | undefined;
  private fieldNames: ValueNames | undefined;

  constructor(world: World, species: Species) {
    this.world = world;
    this.species = species;
  }

  /** The listed values of the whole species. */
  measures(): Record<string, Measure> {
    const { world, species } = this;
    const names = new ValueNames(`measure of ${species.name}`, Object.keys({ ...MEASURES, ...UNLISTED }));
    const byComponent = new Map(
      species.makeup.componentsAsRegistered.map((component) => [
        component,
        Object.entries(component.measure?.(world, species) ?? {}).map(([name, value]) => [
          names.give(component.name, name),
          value,
        ]),
      ]),
    );
    this.totalNames = names;
    return Object.fromEntries([
      ...Object.entries(MEASURES).map(([name, read]) => [name, read(world, species)]),
      ...species.makeup.components.flatMap((component) => byComponent.get(component) ?? []),
      ...deathsByCause(world, species).map(([cause, deaths]) => [DIED_OF + cause, deaths]),
    ]);
  }

  /** The names that `total` knows. */
  totals(): string[] {
    const givers = this.world.species.map(({ name }) => TAKEN_FROM + name);
    return [...Object.keys({ ...this.measures(), ...UNLISTED }), ...givers];
  }

  /** One value of the whole species, or undefined if it has none of that name. The engine's cost only their own work. */
  total(name: string): Measure | undefined {
    const { world, species } = this;
    const own = [MEASURES, UNLISTED].find((table) => Object.hasOwn(table, name));
    if (own) return own[name](world, species);
    const giver = world.species.find((one) => TAKEN_FROM + one.name === name);
    if (giver) return takenFrom(species, giver);
    if (name.startsWith(DIED_OF)) return deathsOf(species, name.slice(DIED_OF.length));
    const measures = this.measures();
    return Object.hasOwn(measures, name) ? measures[name] : undefined;
  }

  /** All that is shown of one creature. */
  fields(entity: number): Record<string, Json> {
    const fields: Record<string, Json> = {};
    for (const component of this.species.components) {
      for (const column of this.columnsOf(component)) {
        const value = shownValue(column, entity);
        if (value !== undefined) fields[this.nameOf(component, column.name)] = value;
      }
      const report = component.report?.(this.world, entity, this.species);
      for (const name in report) fields[this.nameOf(component, name)] = report[name];
    }
    const off = traitsOff(this.world, entity);
    if (off.length > 0) fields.traitsOff = off.map(({ name }) => name);
    return fields;
  }

  /** The numbers that each member has: its age, its traits' own quantities, and every numeric column that is shown. */
  quantities(): Map<string, Quantity & { readonly ofTrait: boolean }> {
    const { world, species } = this;
    const quantities = new Map([['age', { read: (entity: number): number => world.ageOf(entity), ofTrait: false }]]);
    for (const component of species.components) {
      const ofTrait = !isCore(component);
      for (const { name, values } of this.columnsOf(component)) {
        if (!(values instanceof Map))
          quantities.set(this.nameOf(component, name), { read: (entity) => values[entity], ofTrait });
      }
      for (const [name, quantity] of Object.entries(component.quantities?.(world, species) ?? {}))
        quantities.set(isNoNumber(name) ? name : this.nameOf(component, name), { ...quantity, ofTrait });
    }
    return quantities;
  }

  /** A sentence for each value that has had to take a longer name. */
  clashes(): string[] {
    this.measures();
    this.fieldNames ??= this.nameFields();
    return [...(this.totalNames?.clashes ?? []), ...this.fieldNames.clashes];
  }

  private columnsOf(component: Component): Column[] {
    let columns = this.shownColumns.get(component);
    if (!columns) {
      columns = this.world.storage.columnsOf(component).filter(({ spec }) => spec.shown !== 'never');
      this.shownColumns.set(component, columns);
    }
    return columns;
  }

  private nameOf(component: Component, name: string): string {
    if (isCore(component)) return name;
    this.fieldNames ??= this.nameFields();
    return this.fieldNames.give(component.name, name);
  }

  /** What a component reports shows only in a creature, so the oldest stands for them all. */
  private nameFields(): ValueNames {
    const { world, species } = this;
    const core = CORE.flatMap((component) => this.columnsOf(component)).map(({ name }) => name);
    const names = new ValueNames(`value of each ${species.name}`, [...core, ...RESERVED, ...REPORTED]);
    const oldest = species.members.find((entity) => isAlive(world, entity));
    for (const component of species.makeup.componentsAsRegistered) {
      const report = oldest === undefined ? {} : component.report?.(world, oldest, species);
      const columns = this.columnsOf(component).map(({ name }) => name);
      const quantities = Object.keys(component.quantities?.(world, species) ?? {}).filter((name) => !isNoNumber(name));
      for (const name of [...columns, ...Object.keys(report ?? {}), ...quantities]) names.give(component.name, name);
    }
    return names;
  }
}

export function rangeOf(entities: readonly number[], read: Quantity['read']): [low: number, high: number] {
  let [low, high] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
  for (const entity of entities) {
    const value = read(entity);
    low = Math.min(low, value);
    high = Math.max(high, value);
  }
  return low > high ? [0, 1] : [low, high];
}
