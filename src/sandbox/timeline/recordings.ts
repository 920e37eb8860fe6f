import type { World } from '../../../engine/ecs/world.ts';
import type { Recorder } from './recorder.ts';
import { Rerun, type TimeIsUp } from './rerun.ts';
import type { Timeline } from './timeline.ts';

export const MOST_SAMPLES = 256;
export const MOST_RECORDINGS = 12;

export interface Sample<T> {
  readonly tick: number;
  readonly value: T;
}

export interface Recorded<T> {
  /** In tick order, with the present among them. */
  readonly samples: readonly Sample<T>[];
  /** The share of the run's past that has been sampled, from 0 to 1. */
  readonly progress: number;
}

/** One sample for each interval of a run. */
interface Recording<T> {
  readonly read: (world: World) => T;
  byInterval: Map<number, Sample<T>>;
}

/**
 * Samples of a run over its whole length, in bounded memory. Nothing is sampled until it is first asked for. What lies
 * before that is then read from the keyframes, and between those from a rerun.
 */
export class Recordings implements Recorder {
  private readonly timeline: Timeline;
  private readonly rerun: Rerun;
  /** The one that has gone longest without being asked for comes first. */
  private readonly byName = new Map<string, Recording<unknown>>();
  /** The ticks in an interval. */
  private stride = 1;

  constructor(timeline: Timeline) {
    this.timeline = timeline;
    this.rerun = new Rerun(timeline);
  }

  /** How many samples it holds. */
  get size(): number {
    return [...this.byName.values()].reduce((sum, { byInterval }) => sum + byInterval.size, 0);
  }

  /** `name` stands for `read`, which must only look. */
  of<T>(name: string, read: (world: World) => T, timeIsUp: TimeIsUp): Recorded<T> {
    const { byName } = this;
    const { world } = this.timeline.sandbox;
    const recording = (byName.get(name) as Recording<T> | undefined) ?? { read, byInterval: new Map() };
    byName.delete(name);
    byName.set(name, recording);
    if (byName.size > MOST_RECORDINGS) byName.delete([...byName.keys()][0]);
    this.advanced(world);
    const progress = this.fillIn(timeIsUp);
    const others = [...recording.byInterval.values()].filter(({ tick }) => tick !== world.tick);
    return { samples: [...others, { tick: world.tick, value: read(world) }].sort((a, b) => a.tick - b.tick), progress };
  }

  advanced(world: World): void {
    this.fitStride();
    this.sample(world);
  }

  cut(tick: number): void {
    this.rerun.forget(tick);
    for (const { byInterval } of this.byName.values())
      for (const [interval, sample] of byInterval) if (sample.tick >= tick) byInterval.delete(interval);
  }

  private sample(world: World): void {
    const interval = Math.floor(world.tick / this.stride);
    for (const { read, byInterval } of this.byName.values())
      if (!byInterval.has(interval)) byInterval.set(interval, { tick: world.tick, value: read(world) });
  }

  private fitStride(): void {
    let stride = 1;
    while (this.timeline.end >= stride * MOST_SAMPLES) stride *= 2;
    if (stride === this.stride) return;
    this.stride = stride;
    for (const recording of this.byName.values()) {
      // Of two that now share an interval, the earlier is kept.
      const latestFirst = [...recording.byInterval.values()].sort((a, b) => b.tick - a.tick);
      recording.byInterval = new Map(latestFirst.map((sample) => [Math.floor(sample.tick / stride), sample]));
    }
  }

  /** Gives the share of the past that is then sampled. All are filled at once, so that one rerun serves them. */
  private fillIn(timeIsUp: TimeIsUp): number {
    const { stride, timeline } = this;
    const recordings = [...this.byName.values()];
    const reached = Math.max(timeline.sandbox.tick, timeline.history.samples.at(-1)?.tick ?? 0);
    const intervals = Math.floor(reached / stride) + 1;
    const [atKeyframes, between]: number[][] = [[], []];
    for (let interval = 0; interval < intervals; interval++) {
      if (recordings.every(({ byInterval }) => byInterval.has(interval))) continue;
      const start = interval * stride;
      const kept = timeline.keyframes.latest(start + stride - 1)?.tick ?? -1;
      if (kept >= start) atKeyframes.push(kept);
      else between.push(start);
    }
    const wanted = [...atKeyframes, ...between];
    for (const [done, tick] of wanted.entries()) {
      const world = done > 0 && timeIsUp() ? undefined : this.rerun.reach(tick, timeIsUp);
      if (!world) return 1 - (wanted.length - done) / intervals;
      this.sample(world);
    }
    this.rerun.forget();
    return 1;
  }
}
