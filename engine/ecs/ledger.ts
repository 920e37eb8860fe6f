/** Every change of energy goes through these functions, which book it in common units. */
import { NOBODY } from '../define/core.ts';
import type { Species } from './species.ts';
import type { World } from './world.ts';

/** Where energy enters the world. */
export const Inflow = { placed: 0, sown: 1, generated: 2, revaluedUp: 3, writtenOff: 4, carrion: 13 } as const;
/** Where it leaves. */
export const Outflow = {
  movement: 5,
  upkeep: 6,
  breeding: 7,
  overflow: 8,
  harm: 9,
  death: 10,
  revaluedDown: 11,
  collision: 12,
} as const;
export type Inflow = (typeof Inflow)[keyof typeof Inflow];
export type Outflow = (typeof Outflow)[keyof typeof Outflow];

/** The line for what a species has eaten of its own kind. That is also among what it has taken from itself, along with
 * what its young are born with. */
export const OWN_KIND = 'ownKind';
const OWN_KIND_LINE = 14;
/** After these lines, a species' books have one for what it has taken from each species. */
const TAKEN_FROM = 15;

/** The lines of every species' books, by name. */
export function bookLines(world: World): string[] {
  const reasons = Object.entries({ ...Inflow, ...Outflow, [OWN_KIND]: OWN_KIND_LINE }).sort(([, a], [, b]) => a - b);
  return [...reasons.map(([name]) => name), ...world.species.map(({ name }) => `from ${name}`)];
}

export class Books {
  /** Small amounts gather here first, because adding each to a large total would round the same way every time. */
  readonly recent: Float64Array;
  readonly carried: Float64Array;

  constructor(speciesCount: number) {
    this.recent = new Float64Array(TAKEN_FROM + speciesCount);
    this.carried = new Float64Array(TAKEN_FROM + speciesCount);
  }

  carryForward(): void {
    for (let line = 0; line < this.recent.length; line++) this.carried[line] += this.recent[line];
    this.recent.fill(0);
  }

  total(line: number): number {
    return this.carried[line] + this.recent[line];
  }
}

/** The same books for a world with more species. `indexes` holds the new index for each old one. */
export function withGiversMoved(old: Books, indexes: readonly number[], speciesCount: number): Books {
  const books = new Books(speciesCount);
  for (const part of ['recent', 'carried'] as const) {
    books[part].set(old[part].subarray(0, TAKEN_FROM));
    indexes.forEach((index, i) => {
      books[part][TAKEN_FROM + index] = old[part][TAKEN_FROM + i];
    });
  }
  return books;
}

/** What one species has taken from another since tick 0, in common units. */
export function takenFrom(taker: Species, giver: Species): number {
  return taker.books.total(TAKEN_FROM + giver.index);
}

function add(world: World, entity: number, amount: number, reason: Inflow): void {
  const species = world.speciesOf(entity);
  world.body.energy[entity] += amount;
  species.books.recent[reason] += amount * species.makeup.worth;
}

export function supply(world: World, entity: number, amount: number, reason: Inflow): void {
  add(world, entity, amount, reason);
  if (reason === Inflow.generated) world.onIntake?.(entity, amount, NOBODY);
}

/** Generates energy that the entity is about to hand to another, and that is therefore no intake of its own. */
export function supplyToPassOn(world: World, entity: number, amount: number): void {
  add(world, entity, amount, Inflow.generated);
}

export function spend(world: World, entity: number, amount: number, reason: Outflow): void {
  const species = world.speciesOf(entity);
  world.body.energy[entity] -= amount;
  species.books.recent[reason] += amount * species.makeup.worth;
}

/** Charges each of some members of one species the same amount, or its own from a column. */
export function spendEach(
  world: World,
  species: Species,
  entities: readonly number[],
  amount: number | Float64Array,
  reason: Outflow,
): void {
  const { energy } = world.body;
  const { worth } = species.makeup;
  let total = species.books.recent[reason];
  if (typeof amount === 'number') {
    for (let i = 0; i < entities.length; i++) energy[entities[i]] -= amount;
    total += entities.length * amount * worth;
  } else {
    for (let i = 0; i < entities.length; i++) {
      energy[entities[i]] -= amount[entities[i]];
      total += amount[entities[i]] * worth;
    }
  }
  species.books.recent[reason] = total;
}

/** Takes or adds whatever brings the entity to exactly `energy`. */
export function settleAt(world: World, entity: number, energy: number, up: Inflow, down: Outflow): void {
  const gap = energy - world.body.energy[entity];
  if (gap > 0) add(world, entity, gap, up);
  else spend(world, entity, -gap, down);
  world.body.energy[entity] = energy;
}

/** How many of the taker's units one of the giver's makes. */
export function exchangeRate(giver: Species, taker: Species): number {
  return giver.makeup.worth / taker.makeup.worth;
}

/** Moves an amount in the giver's units. Whatever the taker cannot hold is lost. */
export function transfer(world: World, from: number, to: number, amount: number): void {
  const giver = world.speciesOf(from);
  const taker = world.speciesOf(to);
  const { energy } = world.body;
  energy[from] -= amount;
  energy[to] += amount * exchangeRate(giver, taker);
  taker.books.recent[TAKEN_FROM + giver.index] += amount * giver.makeup.worth;
  world.onIntake?.(to, amount * exchangeRate(giver, taker), from);
  const most = taker.maxEnergyOf(to);
  if (energy[to] > most) settleAt(world, to, most, Inflow.generated, Outflow.overflow);
}

/** A transfer that is a meal, and not a gift. */
export function transferAsFood(world: World, food: number, eater: number, amount: number): void {
  const species = world.speciesOf(eater);
  if (world.speciesOf(food) === species) species.books.recent[OWN_KIND_LINE] += amount * species.makeup.worth;
  transfer(world, food, eater, amount);
}

export interface Flow {
  /** A species, or for an inflow the reason. */
  readonly from: string;
  /** A species, or for an outflow the reason. */
  readonly to: string;
  readonly amount: number;
}

/** Totals since tick 0, in common units. `entered - left` equals `held`, but for rounding. */
export interface LedgerReport {
  readonly entered: number;
  readonly left: number;
  /** Summed afresh over the entities. */
  readonly held: number;
  readonly inflows: readonly Flow[];
  readonly transfers: readonly Flow[];
  readonly outflows: readonly Flow[];
}

export function energyHeld(world: World, entities: readonly number[]): number {
  let sum = 0;
  for (const entity of entities) sum += world.body.energy[entity];
  return sum;
}

/** One species' totals since tick 0, in common units. `taken` and `given` leave out what passed within the species. */
export function turnoverOf(world: World, species: Species): Record<'entered' | 'taken' | 'given' | 'left', number> {
  const sum = (amounts: number[]): number => amounts.reduce((total, amount) => total + amount, 0);
  const others = world.species.filter((other) => other !== species);
  return {
    entered: sum(Object.values(Inflow).map((line) => species.books.total(line))),
    taken: sum(others.map((giver) => takenFrom(species, giver))),
    given: sum(others.map((taker) => takenFrom(taker, species))),
    left: sum(Object.values(Outflow).map((line) => species.books.total(line))),
  };
}

export function reportLedger(world: World): LedgerReport {
  const flows = (of: (species: Species) => Flow[]): Flow[] => world.species.flatMap(of).filter((flow) => flow.amount);
  const sum = (list: Flow[]): number => list.reduce((total, flow) => total + flow.amount, 0);
  const inflows = flows(({ name, books }) =>
    Object.entries(Inflow).map(([from, line]) => ({ from, to: name, amount: books.total(line) })),
  );
  const outflows = flows(({ name, books }) =>
    Object.entries(Outflow).map(([to, line]) => ({ from: name, to, amount: books.total(line) })),
  );
  const transfers = flows(({ name, books }) =>
    world.species.map((giver) => ({ from: giver.name, to: name, amount: books.total(TAKEN_FROM + giver.index) })),
  );
  const held = world.species.reduce(
    (total, species) => total + energyHeld(world, species.roster()) * species.makeup.worth,
    0,
  );
  return { entered: sum(inflows), left: sum(outflows), held, inflows, transfers, outflows };
}
