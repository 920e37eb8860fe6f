import { NOBODY } from '../../../engine/define/core.ts';
import type { World } from '../../../engine/ecs/world.ts';
import type { Branch } from '../lineage/family-trees.ts';
import { MOST_DEAD } from '../lineage/phylogeny.ts';
import type { Recorder } from '../timeline/recorder.ts';
import { Rerun, type TimeIsUp } from '../timeline/rerun.ts';
import type { Timeline } from '../timeline/timeline.ts';
import { type QuantityLabel, type Reader, readerOf } from './quantity.ts';

export const MOST_VALUES = 2 * MOST_DEAD;

export interface TreeColouring {
  readonly quantity: QuantityLabel;
  /** By a tip's uid: its value now, or as it died. */
  readonly values: ReadonlyMap<number, number>;
  /** The share of the dead tips that have been looked up, from 0 to 1. */
  readonly progress: number;
}

type Tip = Branch & { readonly uid: number };

function tipsOf(branch: Branch): Tip[] {
  return branch.uid === undefined ? (branch.children ?? []).flatMap(tipsOf) : [branch as Tip];
}

/** One quantity at the tips of a family tree. It hears of deaths as they come, and finds earlier ones in a rerun. */
export class TipValues implements Recorder {
  readonly species: string;
  readonly quantity: string;
  private readonly timeline: Timeline;
  private readonly rerun: Rerun;
  /** By uid, in the order in which they were found. A value is NaN if the creature had none. */
  private readonly dead = new Map<number, { readonly tick: number; readonly value: number }>();
  private latest: { world: World; tick: number; nextUid: number; reader: Reader | undefined } | undefined;

  constructor(timeline: Timeline, species: string, quantity: string) {
    this.timeline = timeline;
    this.species = species;
    this.quantity = quantity;
    this.rerun = new Rerun(timeline);
  }

  /** How many values of the dead it holds. */
  get size(): number {
    return this.dead.size;
  }

  of(tree: Branch, timeIsUp: TimeIsUp): TreeColouring | undefined {
    const { world } = this.timeline.sandbox;
    const reader = readerOf(world, this.species, this.quantity);
    if (!reader) return undefined;
    const tips = tipsOf(tree);
    const values = new Map<number, number>();
    const living = new Set(tips.filter(({ alive }) => alive).map(({ uid }) => uid));
    for (const entity of reader.species.living())
      if (living.has(world.identity.uid[entity])) values.set(world.identity.uid[entity], reader.read(entity));
    const dead = tips.filter(({ alive }) => !alive);
    this.lookUp(dead, timeIsUp);
    const found = dead.filter(({ uid }) => this.dead.has(uid));
    for (const { uid } of found) values.set(uid, this.dead.get(uid)?.value as number);
    for (const [uid, value] of values) if (!Number.isFinite(value)) values.delete(uid);
    return { quantity: reader.label, values, progress: dead.length > 0 ? found.length / dead.length : 1 };
  }

  died(world: World, entity: number, heir: number): void {
    if (heir !== NOBODY || world.speciesOf(entity).name !== this.species) return;
    const { tick, nextUid } = world;
    if (this.latest?.world !== world || this.latest.tick !== tick || this.latest.nextUid !== nextUid)
      this.latest = { world, tick, nextUid, reader: readerOf(world, this.species, this.quantity) };
    this.keep(world.identity.uid[entity], tick, this.latest.reader?.read(entity) ?? Number.NaN);
  }

  cut(from: number): void {
    this.rerun.forget(from);
    this.latest = undefined;
    for (const [uid, { tick }] of this.dead) if (tick >= from) this.dead.delete(uid);
  }

  private keep(uid: number, tick: number, value: number): void {
    this.dead.delete(uid);
    this.dead.set(uid, { tick, value });
    if (this.dead.size > MOST_VALUES) this.dead.delete(this.dead.keys().next().value as number);
  }

  private lookUp(tips: readonly Tip[], timeIsUp: TimeIsUp): void {
    // Those that are known go to the back, so that finding the others does not push them out.
    for (const { uid, tick } of tips) {
      const known = this.dead.get(uid);
      if (known) this.keep(uid, tick, known.value);
    }
    const missing = tips.filter(({ uid }) => !this.dead.has(uid));
    const wanted = new Set(missing.map(({ uid }) => uid));
    const died = (world: World, entity: number, heir: number): void => {
      if (wanted.has(world.identity.uid[entity])) this.died(world, entity, heir);
    };
    const ticks = [...new Set(missing.map(({ tick }) => tick))].sort((a, b) => a - b);
    for (const [done, tick] of ticks.entries()) {
      if ((done > 0 && timeIsUp()) || !this.rerun.reach(Math.max(0, tick - 1), timeIsUp)) return;
      this.rerun.step([{ died }]);
      // One that was removed before the first tick is not seen to die.
      for (const tip of missing) if (tip.tick === tick && !this.dead.has(tip.uid)) this.keep(tip.uid, tick, Number.NaN);
    }
    this.rerun.forget();
    this.latest = undefined;
  }
}
