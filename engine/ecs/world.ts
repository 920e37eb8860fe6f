import { createWorld } from 'bitecs';
import { LIMITS } from '../base/limits.ts';
import { Body, Identity, Lineage } from '../define/core.ts';
import type { Component } from '../define/trait.ts';
import { fold } from '../math/hasher.ts';
import { Random } from '../math/random.ts';
import type { Plan } from '../run/plan.ts';
import { Neighbours } from '../space/neighbours.ts';
import { Scent } from '../space/scent.ts';
import { Space } from '../space/space.ts';
import { type ColumnSpecs, Storage, type Store } from './columns.ts';
import { Species } from './species.ts';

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
  died?(world: World, entity: number, heir: number): void;
}

const MOST_NOTICES = 100;

/** All the state of one run. Nothing is shared between worlds, so any number can run side by side. */
export class World {
  /** Holds dormant entities too, until `releaseDormant` is called. */
  readonly ecs = createWorld();
  readonly storage = new Storage();
  readonly identity = this.storage.store(Identity);
  readonly body = this.storage.store(Body);
  readonly lineage = this.storage.store(Lineage);
  /** Room for a system's search results; it means nothing from one system to the next. */
  readonly found = new Neighbours();
  readonly streams = new Map<string, Random>();
  readonly space: Space;
  /** In name order. */
  readonly species: readonly Species[];
  /** In name order. */
  readonly scents: readonly Scent[];
  /** What the user should hear of but need not stop for. The host empties it. */
  readonly notices: Notice[] = [];
  observers: readonly Observer[] = [];
  helm: Helm | undefined = undefined;
  plan: Plan;
  seed: number;
  tick = 0;
  nextUid = 1;
  entityCount = 0;
  /** Someone is reading the bitECS world, so each creature keeps its entity for life. */
  entitiesShown = false;
  entityLimit: number = LIMITS.entities;
  /** The limit that refused a birth in this tick, in words. */
  limitReached: string | undefined = undefined;
  private readonly scratches = new Map<unknown, unknown>();
  private readonly byName: ReadonlyMap<string, Species>;

  constructor(plan: Plan, seed: number) {
    this.plan = plan;
    this.seed = seed;
    this.space = new Space(plan.space);
    this.species = plan.species.map((makeup, index) => new Species(this, makeup, index));
    this.scents = plan.scents.map((spec) => new Scent(this, spec));
    this.byName = new Map(this.species.map((species) => [species.name, species]));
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
    const scent = this.scents.find(({ spec }) => spec.name === name);
    if (!scent) throw new Error(`There is no scent called ${name}`);
    return scent;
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

  notify(message: string): void {
    if (this.notices.length < MOST_NOTICES) this.notices.push({ tick: this.tick, message });
  }
}
