import { LIMITS } from '../base/limits.ts';
import { ALIVE, CORE, CORPSE, GONE, Reserve } from '../define/core.ts';
import type { Makeup } from '../define/makeup.ts';
import type { Component } from '../define/trait.ts';
import { Hasher } from '../math/hasher.ts';
import type { Random } from '../math/random.ts';
import type { Grid, Index } from '../space/grid.ts';
import type { TileGrid } from '../space/tile-grid.ts';
import { Block } from './block.ts';
import type { Column } from './columns.ts';
import { Books } from './ledger.ts';
import type { World } from './world.ts';

/** One species in one world: its members in birth order, and all that is kept for them as a group. */
export class Species {
  readonly name: string;
  readonly index: number;
  /** Stands for the name when lots are drawn. */
  readonly key: number;
  /** The bitECS tag that its members carry. */
  readonly tag = {};
  readonly random: Random;
  readonly books: Books;
  readonly components: readonly Component[];
  /** The tag and those components, as bitECS knows them. */
  readonly ecsComponents: readonly object[];
  /** The columns of its traits, without the core's. */
  readonly traitColumns: readonly Column[];
  readonly blocks = new Map<string, Block>();
  /** The most members for whose blocks there is memory. */
  readonly capacity: number;
  /** Those of its components that set starting values. */
  readonly equippers: readonly Component[];
  /** These change together, through `adopt`. */
  makeup!: Makeup;
  startEnergy = 0;
  maxEnergy = 0;

  /** Those born before this tick, oldest first. It may hold some that have died since the last `tidy`. */
  readonly members: number[] = [];
  readonly newborns: number[] = [];
  /** In no particular order. */
  readonly corpses: number[] = [];
  /** Dead entities kept for the next births, which is several times quicker than having bitECS make new ones. */
  readonly dormant: number[] = [];
  readonly freeRows: number[] = [];
  rows = 0;
  /** How many entries of the lists no longer belong in them. */
  untidy = 0;
  tileGrid: TileGrid | undefined = undefined;
  /** By the power of two that their searches' radius reaches. */
  readonly grids: (Grid | undefined)[] = [];
  /** All of those that have been asked for. */
  readonly indexes: Index[] = [];
  /** Some of its members have moved at some time. */
  moves = false;
  madeWhenGrouped = 0;

  /** The living. */
  count = 0;
  corpseCount = 0;
  /** How many were ever made, founders included. */
  made = 0;
  /** The number of ticks on which it has acted. Ages are read off it, so ageing costs nothing. */
  clock = 0;
  /** Running totals for the measures. Traits may add their own. */
  readonly totals: Record<string, number> = { births: 0, deaths: 0, lifespans: 0 };

  private readonly world: World;

  constructor(world: World, makeup: Makeup, index: number) {
    this.world = world;
    this.name = makeup.name;
    this.index = index;
    this.key = new Hasher().text(makeup.name).high;
    this.adopt(makeup);
    this.random = world.stream(`species ${makeup.name}`);
    this.books = new Books(world.plan.species.length);
    this.components = [...CORE, ...makeup.components];
    this.ecsComponents = [this.tag, ...this.components.map((component) => world.columns(component))];
    this.traitColumns = makeup.components.flatMap((component) => world.storage.columnsOf(component));
    this.equippers = makeup.components.filter(({ born }) => born);
    const blocks = makeup.components.flatMap((component) => component.blocks?.(makeup) ?? []);
    for (const { name, length } of blocks) this.blocks.set(name, new Block(length));
    const bytesEach = blocks.reduce((sum, { length }) => sum + length * Float64Array.BYTES_PER_ELEMENT, 0);
    this.capacity = Math.floor(LIMITS.blockBytes / bytesEach);
  }

  adopt(makeup: Makeup): void {
    this.makeup = makeup;
    this.startEnergy = makeup.one(Reserve)?.start ?? 0;
    this.maxEnergy = makeup.one(Reserve)?.max ?? Number.POSITIVE_INFINITY;
  }

  block(name: string): Block {
    const block = this.blocks.get(name);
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
    const { state, uid } = this.world.identity;
    const present: number[] = [];
    for (const list of [this.members, this.newborns, this.corpses])
      for (let i = 0; i < list.length; i++) if (state[list[i]] !== GONE) present.push(list[i]);
    return this.corpseCount === 0 ? present : present.sort((a, b) => (uid[a] < uid[b] ? -1 : 1));
  }

  markMoved(): void {
    this.moves = true;
    for (const index of this.indexes) index.stale = true;
  }

  /** Drops the dead from the lists. It must not be called while a system is going through them. */
  tidy(): void {
    if (this.untidy === 0) return;
    this.dropDead(this.corpses, CORPSE);
    this.dropDead(this.members, ALIVE);
    this.dropDead(this.newborns, ALIVE);
    this.untidy = 0;
  }

  /** Lets the newborns act from now on. */
  welcomeNewborns(): void {
    if (this.newborns.length > 0) {
      for (const entity of this.newborns) this.members.push(entity);
      // Setting the length to 0 would give the list's memory up, to be found again at the next birth.
      while (this.newborns.length > 0) this.newborns.pop();
    }
    // No system goes through most food, so its list is tidied only once that is worth the pass.
    if (this.untidy * 8 > this.members.length) this.tidy();
  }

  private dropDead(list: number[], wanted: number): void {
    const { state } = this.world.identity;
    let kept = 0;
    for (let i = 0; i < list.length; i++) {
      const entity = list[i];
      if (state[entity] === wanted) list[kept++] = entity;
      else (state[entity] === GONE ? this.dormant : this.corpses).push(entity);
    }
    while (list.length > kept) list.pop();
  }
}
