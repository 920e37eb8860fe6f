import type { World } from '../../../engine/ecs/world.ts';
import type { Blueprint } from '../../scenario/compile.ts';
import type { LogEntry } from '../../scenario/run-record.ts';
import type { Sample } from './recordings.ts';
import { Rerun, type TimeIsUp } from './rerun.ts';
import type { Timeline } from './timeline.ts';

/** Something as it was at one tick of a run's past. It is read from a rerun, so it is the same however the sandbox came
 * to where it is: by playing, by a seek or from a save. */
export class PastValue<T> {
  private readonly timeline: Timeline;
  private readonly read: (world: World, blueprint: Blueprint) => T;
  private readonly rerun: Rerun;
  private commands: readonly LogEntry[] = [];
  private known: Sample<T> | undefined;

  /** `read` must only look. */
  constructor(timeline: Timeline, read: (world: World, blueprint: Blueprint) => T) {
    this.timeline = timeline;
    this.read = read;
    this.rerun = new Rerun(timeline);
  }

  /** Nothing, if time ran out. The next call goes on from there. */
  at(tick: number, timeIsUp: TimeIsUp): Sample<T> | undefined {
    this.forgetChanged();
    if (this.known?.tick === tick) return this.known;
    const world = this.rerun.reach(tick, timeIsUp);
    if (!world) return undefined;
    this.known = { tick, value: this.read(world, this.rerun.blueprint) };
    return this.known;
  }

  private forgetChanged(): void {
    const [before, { commands }] = [this.commands, this.timeline];
    if (before === commands) return;
    let same = 0;
    while (same < before.length && before[same] === commands[same]) same++;
    const from = Math.min(...[before[same], commands[same]].map((entry) => entry?.at ?? Number.POSITIVE_INFINITY));
    this.commands = commands;
    this.rerun.forget(from);
    if (this.known && this.known.tick >= from) this.known = undefined;
  }
}
