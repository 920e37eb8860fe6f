import type { FamilySnapshot } from '../lineage/family-trees.ts';
import type { Checkpoint } from '../sandbox.ts';

export interface Keyframe {
  readonly tick: number;
  readonly checkpoint: Checkpoint;
  readonly family: FamilySnapshot;
}

const MOST_KEYFRAMES = 256;
const LEAST_GAP = 64;
/** A guess at what each object, and each value in one, takes. */
const OVERHEAD_BYTES = 32;
/** And at what a compiled scenario takes for each of its parameters. */
const PARAMETER_BYTES = 600;

function sizeOf(value: unknown, seen: Set<unknown>): number {
  if (ArrayBuffer.isView(value)) return value.byteLength;
  if (typeof value === 'string') return value.length;
  if (typeof value !== 'object' || value === null || seen.has(value)) return 8;
  seen.add(value);
  let size = OVERHEAD_BYTES;
  for (const inner of value instanceof Map ? value.values() : Object.values(value)) size += sizeOf(inner, seen);
  return size;
}

/** Moments to go back to. Over the budget, those that lie closest together go first, so the rest stay evenly spread. */
export class Keyframes {
  private kept: (Keyframe & { bytes: number })[] = [];
  private readonly budget: number;

  constructor(budget: number) {
    this.budget = budget;
  }

  get bytes(): number {
    return this.kept.reduce((sum, { bytes }) => sum + bytes, 0);
  }

  /** How many ticks should lie between two, in a run of this length. */
  static gap(length: number): number {
    return Math.max(LEAST_GAP, Math.ceil(length / MOST_KEYFRAMES));
  }

  latest(upTo: number): Keyframe | undefined {
    return this.kept.findLast(({ tick }) => tick <= upTo);
  }

  add(keyframe: Keyframe): void {
    const { checkpoint, family } = keyframe;
    const known = this.kept.some((one) => one.checkpoint.blueprint === checkpoint.blueprint);
    const rules = known ? 0 : PARAMETER_BYTES * checkpoint.blueprint.parameters.length;
    const bytes = sizeOf([checkpoint.snapshot, family], new Set()) + 8 * checkpoint.log.length + rules;
    const kept = [...this.kept.filter(({ tick }) => tick !== keyframe.tick), { ...keyframe, bytes }];
    this.kept = kept.sort((a, b) => a.tick - b.tick);
    while (kept.length > MOST_KEYFRAMES || this.bytes > this.budget) {
      // Tick 0 can always be made again, and the last is where a fault goes back to.
      const holes = kept.slice(0, -1).map((_, i) => kept[i + 1].tick - (kept[i - 1]?.tick ?? 0));
      kept.splice(Math.max(0, holes.indexOf(Math.min(...holes))), 1);
    }
  }

  /** @internal Takes those of a timeline that has the same commands. */
  share({ kept }: Keyframes): void {
    this.kept = [...kept];
  }

  /** Forgets those that come after a tick, or after that many commands. */
  cut(tick: number, commands: number): void {
    this.kept = this.kept.filter((one) => one.tick <= tick && one.checkpoint.log.length <= commands);
  }
}
