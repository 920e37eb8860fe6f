import type { World as EcsWorld } from 'bitecs';
import type { RuleError } from '../base/errors.ts';
import { LIMITS } from '../base/limits.ts';
import { Body, Identity, Lineage, NOBODY } from '../define/core.ts';
import type { AddedShape } from '../define/pen.ts';
import type { Component, Trait } from '../define/trait.ts';
import { Kernels } from '../kernels/kernels.ts';
import { fold } from '../math/hasher.ts';
import { Random } from '../math/random.ts';
import type { Allocation } from '../memory/allocator.ts';
import type { Plan } from '../run/plan.ts';
import { FieldLayer } from '../space/field-layer.ts';
import { Neighbours } from '../space/neighbours.ts';
import { Scent } from '../space/scent.ts';
import { Space } from '../space/space.ts';
import type { TileLayer } from '../space/tile-layer.ts';
import { WallLayer } from '../space/wall-layer.ts';
import { kill } from './births-and-deaths.ts';
import { type ColumnSpecs, Storage, type Store } from './columns.ts';
import { Entities } from './entities.ts';
import { renumberSpecies } from './renumber-species.ts';
import { Species } from './species.ts';
import { WorldVariable } from './world-variable.ts';

export interface Notice {
  readonly tick: number;
  readonly message: string;
}

/** The keyboard's hold on one creature. */
export interface Helm {
  readonly uid: number;
  /** The heading wanted; it holds its own if there is none. */
  readonly heading?: number;
  /** A share of its greatest thrust, from -1 to 1. */
  readonly thrust: number;
}

/** Is told of births and deaths as they happen. It may only look. */
export interface Observer {
  /** `parent` is NOBODY for one that was placed. */
  born?(world: World, entity: number, parent: number): void;
  /** `heir` is the one that carries on in its place, or NOBODY. */
  died?(world: World, entity: number, heir: number, cause: string): void;
}

/** @internal Unless a trait was `switched`, the creature was removed. */
export interface CreatureEdit {
  readonly uid: number;
  readonly switched?: { readonly trait: Trait; readonly on: boolean };
}

/** A rule has ended the run. */
export interface Stop {
  readonly tick: number;
  readonly reason: string;
}

const MOST_NOTICES = 100;

/** One holder for each of some declarations: the one that there is already under its name, or else a new one. */
function following<Spec extends { name: string }, Holder extends { spec: Spec; discard(): void }>(
  holders: readonly Holder[],
  specs: readonly Spec[],
  make: (spec: Spec) => Holder,
): Holder[] {
  const kept = specs.map((spec) => holders.find((holder) => holder.spec.name === spec.name) ?? make(spec));
  for (const holder of holders) if (!kept.includes(holder)) holder.discard();
  return kept;
}

function named<Holder extends { spec: { name: string } }>(
  holders: readonly Holder[],
  what: string,
  name: string,
): Holder {
  const holder = holders.find(({ spec }) => spec.name === name);
  if (!holder) throw new Error(`There is no ${what} called ${name}`);
  return holder;
}

/** All the state of one run. Nothing is shared between worlds, so any number can run side by side. */
export class World {
  /** @internal */
  readonly entities: Entities = new Entities(this, {
    switched: (entity, trait, on) => {
      if (!on) for (const one of this.speciesOf(entity).components) one.switchedOff?.(this, entity, trait);
      this.onEdit?.({ uid: this.identity.uid[entity], switched: { trait, on } });
    },
    removed: (entity) => {
      kill(this, entity, NOBODY, 'removed');
      this.onEdit?.({ uid: this.identity.uid[entity] });
    },
  });
  /** @internal Is told when a creature is removed with bitECS's own functions, or has a trait switched. */
  onEdit: ((edit: CreatureEdit) => void) | undefined = undefined;
  /** @internal Is told of energy that one gains, in its own units. The giver is NOBODY if the energy is generated. */
  onIntake: ((taker: number, amount: number, giver: number) => void) | undefined = undefined;
  readonly storage = new Storage();
  /** @internal */
  readonly kernels: Kernels = new Kernels(this.storage.allocator);
  readonly identity = this.storage.store(Identity);
  readonly body = this.storage.store(Body);
  readonly lineage = this.storage.store(Lineage);
  /** Room for a system's search results; it means nothing from one system to the next. */
  readonly found = new Neighbours();
  readonly streams = new Map<string, Random>();
  readonly space: Space;
  /** In name order. */
  species: readonly Species[] = [];
  /** In name order. */
  scents: readonly Scent[] = [];
  /** @internal In name order. */
  fields: readonly FieldLayer[] = [];
  /** @internal In name order. */
  variables: readonly WorldVariable[] = [];
  /** @internal All that is kept for each tile: the walls, the scents and the fields. */
  layers: readonly TileLayer[] = [];
  /** What the user should hear of but need not stop for. The host empties it. */
  readonly notices: Notice[] = [];
  /** @internal The shapes that the registry's traits add. */
  shapes: readonly AddedShape[] = [];
  observers: readonly Observer[] = [];
  helm: Helm | undefined = undefined;
  plan: Plan;
  seed: number;
  tick = 0;
  nextUid = 1;
  entityCount = 0;
  entityLimit: number = LIMITS.entities;
  /** The limit that refused a birth in this tick, in words. */
  limitReached: string | undefined = undefined;
  /** @internal The first failure of a rule or a formula in this tick. */
  fault: RuleError | undefined = undefined;
  /** @internal The latest call of `stop` by a rule. */
  stop: Stop | undefined = undefined;
  private readonly scratches = new Map<unknown, unknown>();
  private readonly scratchAllocations: Allocation[] = [];
  private readonly byName = new Map<string, Species>();
  private readonly walls: WallLayer;

  constructor(plan: Plan, seed: number) {
    this.plan = plan;
    this.seed = seed;
    this.space = new Space(plan.space, this.storage.allocator);
    this.walls = new WallLayer(this.space);
    this.follow(plan);
  }

  /** The bitECS world. Its queries find exactly the creatures, corpses and patches that are in the world. */
  get ecs(): EcsWorld {
    return this.entities.show();
  }

  /** @deprecated Reading `ecs` sets it. */
  get entitiesShown(): boolean {
    return this.entities.shown;
  }
  set entitiesShown(shown: boolean) {
    if (shown) this.entities.show();
  }

  /** @internal Takes on a plan's lists of species, scents, fields and variables. Those that it has already stay as they are. */
  follow(plan: Plan): void {
    const oldSpecies = this.species;
    this.plan = plan;
    this.scratches.clear();
    for (const allocation of this.scratchAllocations.splice(0)) allocation.release();
    this.space.tiled = plan.space.tiled;
    this.species = plan.species.map(
      (makeup, index) => this.byName.get(makeup.name) ?? new Species(this, makeup, index),
    );
    for (const species of this.species) this.byName.set(species.name, species);
    if (this.species.length > oldSpecies.length) renumberSpecies(this, oldSpecies);
    this.scents = following(this.scents, plan.scents, (spec) => new Scent(this, spec));
    this.fields = following(this.fields, plan.fields ?? [], (spec) => new FieldLayer(this, spec));
    this.variables = following(this.variables, plan.vars ?? [], (spec) => new WorldVariable(this, spec));
    this.layers = [this.walls, ...this.scents, ...this.fields];
  }

  columns<C extends ColumnSpecs>(component: Component<C>): Store<C> {
    return this.storage.store(component);
  }

  speciesOf(entity: number): Species {
    return this.species[this.identity.species[entity]];
  }

  speciesNamed(name: string): Species {
    const species = this.byName.get(name);
    if (!species) throw new Error(`There is no species called ${name}`);
    return species;
  }

  scentNamed(name: string): Scent {
    return named(this.scents, 'scent', name);
  }

  /** @internal */
  fieldNamed(name: string): FieldLayer {
    return named(this.fields, 'field', name);
  }

  /** @internal */
  variableNamed(name: string): WorldVariable {
    return named(this.variables, 'variable', name);
  }

  ageOf(entity: number): number {
    return this.speciesOf(entity).clock - this.identity.born[entity];
  }

  stream(name: string): Random {
    let random = this.streams.get(name);
    if (!random) {
      random = new Random(this.seed, name);
      this.streams.set(name, random);
    }
    return random;
  }

  reseed(seed: number): void {
    this.seed = seed;
    for (const random of this.streams.values()) random.reseed(seed);
  }

  /** Stands for an entity when lots are drawn. Other species' births do not change it. */
  keyOf(entity: number): number {
    return fold(this.speciesOf(entity).key, this.identity.serial[entity]);
  }

  /** A number in [0, 1) fixed by the seed, the tick and two keys. It draws on no stream. */
  lot(key: number, otherKey: number): number {
    return (fold(fold(fold(fold(0, this.seed), this.tick), key), otherKey) >>> 0) / 4294967296;
  }

  /** This world's one instance of a class, for systems to hand things on within a tick. It is not saved. */
  scratch<T>(Kind: new () => T): T {
    return (this.scratches.get(Kind) ?? this.scratches.set(Kind, new Kind()).get(Kind)) as T;
  }

  /** @internal A whole number for each tile, where kernels can read it. It lasts as long as a `scratch` does. */
  scratchTiles(hold: (tiles: Int32Array<ArrayBuffer>) => void): Allocation {
    const allocation = this.storage.allocator.allocate(Int32Array, this.space.columns * this.space.rows, hold);
    this.scratchAllocations.push(allocation);
    return allocation;
  }

  notify(message: string): void {
    if (this.notices.length < MOST_NOTICES) this.notices.push({ tick: this.tick, message });
  }
}
