import { Reserve } from '../define/core.ts';
import type { Makeup } from '../define/makeup.ts';
import type { Component } from '../define/trait.ts';
import { Hasher } from '../math/hasher.ts';
import type { Random } from '../math/random.ts';
import type { OwnValues } from '../run/own-values.ts';
import { SpatialIndexes } from '../space/spatial-indexes.ts';
import { BirthOrder } from './birth-order.ts';
import type { Block } from './block.ts';
import { Books } from './ledger.ts';
import { DeprecatedSpeciesMembers } from './species-deprecated.ts';
import { SpeciesLayout } from './species-layout.ts';
import type { World } from './world.ts';

/** One species in one world: its members in birth order, and all that is kept for them as a group. */
export class Species extends DeprecatedSpeciesMembers {
  readonly name: string;
  /** Its place in name order, which changes when species are added. */
  index: number;
  /** Stands for the name when lots are drawn. */
  readonly key: number;
  /** The bitECS tag that its members carry. */
  readonly tag = {};
  readonly random: Random;
  books: Books;
  /** These change together, through `adopt`. */
  makeup!: Makeup;
  startEnergy = 0;
  maxEnergy = 0;

  /** Those born before this tick, oldest first. It may hold some that have died since the last `tidy`. */
  readonly members: number[];
  readonly newborns: number[];
  /** In no particular order. */
  readonly corpses: number[];

  /** The living. */
  count = 0;
  corpseCount = 0;
  /** How many were ever made, founders included. */
  made = 0;
  /** The number of ticks on which it has acted. Ages are read off it, so ageing costs nothing. */
  clock = 0;
  /** Running totals for the measures. Traits may add their own. */
  readonly totals: Record<string, number> = { births: 0, deaths: 0, lifespans: 0 };

  /** @internal How many have died of each cause. A scenario's rules name some, so no word is taken already. */
  readonly deathsBy: Record<string, number> = Object.setPrototypeOf({}, null);

  /** @internal */
  readonly lists: BirthOrder;
  /** @internal */
  layout: SpeciesLayout;
  /** @internal */
  readonly spatial = new SpatialIndexes();
  /** @internal Over all its entities, how many of its traits bitECS's observers have not seen them to carry. */
  missingTraits = 0;
  /** @internal */
  madeAtRegrouping = 0;
  /** @internal Only if it has variables or formulas. */
  own: OwnValues | undefined = undefined;

  constructor(world: World, makeup: Makeup, index: number) {
    super();
    this.name = makeup.name;
    this.index = index;
    this.key = new Hasher().text(makeup.name).high;
    this.adopt(makeup);
    this.random = world.stream(`species ${makeup.name}`);
    this.books = new Books(world.plan.species.length);
    this.layout = new SpeciesLayout(world.storage, this.tag, makeup);
    this.lists = new BirthOrder(world.identity);
    ({ members: this.members, newborns: this.newborns, corpses: this.corpses } = this.lists);
    world.entities.watch(this);
  }

  /** The core's components, and then its traits'. */
  get components(): readonly Component[] {
    return this.layout.components;
  }

  get blocks(): Map<string, Block> {
    return this.layout.blocks;
  }

  /** The most members for whose blocks there is memory. */
  get capacity(): number {
    return this.layout.capacity;
  }

  adopt(makeup: Makeup): void {
    this.makeup = makeup;
    this.startEnergy = makeup.one(Reserve)?.start ?? 0;
    this.maxEnergy = makeup.one(Reserve)?.max ?? Number.POSITIVE_INFINITY;
  }

  /** The same as `startEnergy` and `maxEnergy`, but one member's own if they are formulas. */
  startEnergyOf(entity: number): number {
    return this.own?.reserve.of(entity)?.start ?? this.startEnergy;
  }

  maxEnergyOf(entity: number): number {
    return this.own?.reserve.of(entity)?.max ?? this.maxEnergy;
  }

  /** @internal Whatever is taken from it is put back at once. */
  isEndless(entity: number): boolean {
    return (this.own ? this.own.reserve.of(entity) : this.makeup.one(Reserve))?.endless ?? false;
  }

  block(name: string): Block {
    const block = this.layout.blocks.get(name);
    if (!block) throw new Error(`${this.name} has no block called ${name}`);
    return block;
  }

  /** The living, in birth order. Only for use between ticks. */
  living(): readonly number[] {
    this.tidy();
    return this.members;
  }

  /** The living and the corpses, in birth order. Only for use between ticks. */
  roster(): readonly number[] {
    return this.corpseCount === 0 ? this.living() : this.everyone();
  }

  /** The same as a fresh list, with the newborns, which is safe to ask for at any time. */
  everyone(): number[] {
    return this.lists.present(this.corpseCount > 0);
  }

  /** Must be called once members have moved, unless that was in a system of the movement phase. */
  markMoved(): void {
    this.spatial.markMoved();
  }

  /** Drops the dead from the lists. It must not be called while a system is going through them. */
  tidy(): void {
    this.lists.tidy();
  }
}
