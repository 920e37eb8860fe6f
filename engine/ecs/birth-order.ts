import { ALIVE, CORPSE, GONE } from '../define/core.ts';
import type { World } from './world.ts';

/** One species' entities in birth order, which the order of a bitECS query is not: that depends on its history. */
export class BirthOrder {
  /** Those born before this tick, oldest first. It may hold some that have died since the last `tidy`. */
  readonly members: number[] = [];
  readonly newborns: number[] = [];
  /** In no particular order. */
  readonly corpses: number[] = [];
  /** Dead entities kept for the next births, which is several times quicker than having bitECS make new ones. */
  readonly dormant: number[] = [];
  /** How many entries of the lists no longer belong in them. */
  outdated = 0;
  /** Some of the newborns have come from another species, and are older than their place says. */
  unsorted = false;
  private readonly identity: World['identity'];

  constructor(identity: World['identity']) {
    this.identity = identity;
  }

  /** All that are in the world, as a fresh list. `sorted` merges the corpses into birth order. */
  present(sorted: boolean): number[] {
    const { state, uid } = this.identity;
    const present: number[] = [];
    for (const list of [this.members, this.newborns, this.corpses])
      for (let i = 0; i < list.length; i++) if (state[list[i]] !== GONE) present.push(list[i]);
    return sorted ? present.sort((a, b) => (uid[a] < uid[b] ? -1 : 1)) : present;
  }

  tidy(): void {
    if (this.outdated === 0) return;
    this.dropDead(this.corpses, CORPSE);
    this.dropDead(this.members, ALIVE);
    this.dropDead(this.newborns, ALIVE);
    this.outdated = 0;
  }

  /** Lets the newborns act from now on. */
  admitNewborns(): void {
    if (this.newborns.length > 0) {
      for (const entity of this.newborns) this.members.push(entity);
      // Setting the length to 0 would give the list's memory up, to be found again at the next birth.
      while (this.newborns.length > 0) this.newborns.pop();
    }
    if (this.unsorted) {
      const { uid } = this.identity;
      this.tidy();
      this.members.sort((a, b) => uid[a] - uid[b]);
      this.unsorted = false;
    }
    // No system goes through most food, so its list is tidied only once that is worth the pass.
    if (this.outdated * 8 > this.members.length) this.tidy();
  }

  private dropDead(list: number[], wanted: number): void {
    const { state } = this.identity;
    let kept = 0;
    for (let i = 0; i < list.length; i++) {
      const entity = list[i];
      if (state[entity] === wanted) list[kept++] = entity;
      else (state[entity] === GONE ? this.dormant : this.corpses).push(entity);
    }
    while (list.length > kept) list.pop();
  }
}
