import type { Observer, World } from '../../../engine/ecs/world.ts';
import type { Command } from '../../scenario/command-types.ts';
import type { Blueprint } from '../../scenario/compile.ts';
import { Run } from '../run.ts';
import { isStop } from '../stops.ts';
import type { Timeline } from './timeline.ts';

/** Says that the time for a piece of work is up. The work goes on from there when it is next asked for. */
export type TimeIsUp = () => boolean;

function throughStops(work: () => void): void {
  try {
    work();
  } catch (error) {
    // The run went on from here before, so it does again.
    if (!isStop(error)) throw error;
  }
}

/** A second world that goes through a timeline's past, so that it can be looked at while the sandbox stays put. */
export class Rerun {
  private readonly timeline: Timeline;
  private run: Run | undefined;
  private applied = 0;

  constructor(timeline: Timeline) {
    this.timeline = timeline;
  }

  /** The one in force where `reach` has left it. */
  get blueprint(): Blueprint {
    return (this.run as Run).blueprint;
  }

  /** The world at a tick, after that tick's commands, or nothing if time ran out on the way. */
  reach(tick: number, timeIsUp: TimeIsUp): World | undefined {
    const run = this.runFor(tick);
    while (run.world.tick < tick) {
      this.step();
      if (run.world.tick < tick && timeIsUp()) return undefined;
    }
    return run.world;
  }

  /** Goes on by one tick from where `reach` has left it. */
  step(observers: readonly Observer[] = []): void {
    const run = this.run as Run;
    run.world.observers = observers;
    throughStops(() => run.advance(1));
    this.catchUp(run);
    run.world.observers = [];
  }

  /** Lets go of its world, if that has got as far as a tick. */
  forget(from = 0): void {
    if (this.run && this.run.world.tick >= from) this.run = undefined;
  }

  private runFor(tick: number): Run {
    const { keyframes, sandbox } = this.timeline;
    const keyframe = keyframes.latest(tick);
    if (this.run && this.run.world.tick <= tick && this.run.world.tick >= (keyframe?.tick ?? 0)) return this.run;
    const { blueprint, snapshot, log } = keyframe?.checkpoint ?? sandbox.beginning();
    const run = new Run(blueprint, snapshot, sandbox.world.entityLimit);
    run.scripts.muted = true;
    this.run = run;
    this.applied = log.length;
    this.catchUp(run);
    return run;
  }

  private catchUp(run: Run): void {
    const { commands } = this.timeline;
    while (commands[this.applied]?.at <= run.world.tick) {
      const { at: _at, ...command } = commands[this.applied++];
      throughStops(() => {
        run.perform(run.blueprint.readCommand(command as Command));
        run.throwIfStopped();
      });
    }
  }
}
