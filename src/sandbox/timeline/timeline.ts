import { InputError } from '../../../engine/base/errors.ts';
import { grouped } from '../../../engine/base/limits.ts';
import type { Command } from '../../scenario/command-types.ts';
import type { LogEntry } from '../../scenario/run-record.ts';
import { type FamilySnapshot, FamilyTrees } from '../lineage/family-trees.ts';
import type { Measures } from '../queries/measures.ts';
import type { Sandbox } from '../sandbox.ts';
import { isStop } from '../stops.ts';
import { History } from './history.ts';
import { Keyframes } from './keyframes.ts';
import type { Recorder } from './recorder.ts';

export interface TimelineOptions {
  /** For the keyframes. */
  readonly budgetBytes?: number;
  /** Commands that lie ahead of the sandbox, and the tick that they lead to. */
  readonly ahead?: { readonly log: readonly LogEntry[]; readonly tick: number };
  /** Measures from before the tick that the sandbox is at. */
  readonly samples?: readonly Measures[];
  /** @internal The family trees as they are at that tick. */
  readonly family?: FamilySnapshot;
}

/** One run from tick 0 to the furthest that it has got. The sandbox can stand anywhere on it, and going forward
 * through the past makes the same commands again. */
export class Timeline {
  readonly sandbox: Sandbox;
  readonly family = new FamilyTrees();
  readonly keyframes: Keyframes;
  history: History;
  /** All its commands. The sandbox's log is the first `applied` of them. */
  commands: readonly LogEntry[];
  applied: number;
  end: number;
  /** @internal */
  recorders: readonly Recorder[] = [];
  private nextKeyframe = 0;
  /** Scripts' console lines up to this tick have been given once already. */
  private heard = 0;

  constructor(sandbox: Sandbox, options: TimelineOptions = {}) {
    const { budgetBytes = 128e6, ahead, samples, family } = options;
    const log = sandbox.commandsFrom(0);
    this.sandbox = sandbox;
    this.keyframes = new Keyframes(budgetBytes);
    this.history = new History(samples);
    this.commands = [...log, ...(ahead?.log ?? [])];
    this.applied = log.length;
    this.end = Math.max(sandbox.tick, ahead?.tick ?? 0);
    if (family) this.family.restore(family);
    else this.family.foundFrom(sandbox);
    this.keep();
  }

  /** @deprecated Use `commands`. */
  get script(): readonly LogEntry[] {
    return this.commands;
  }

  /** Runs no further than the next tick at which something is to be kept or applied. */
  advance(ticks: number, until?: () => boolean): void {
    const { sandbox, history } = this;
    this.settle();
    const stops = [history.nextAfter(sandbox.tick), this.nextKeyframe, this.commands[this.applied]?.at];
    const stop = Math.min(sandbox.tick + ticks, ...stops.filter((tick) => tick > sandbox.tick));
    try {
      sandbox.step(stop - sandbox.tick, { until, quiet: stop <= this.heard });
    } catch (error) {
      // The run went on from here before, so it does again.
      if (!isStop(error) || sandbox.tick > this.end) throw error;
    } finally {
      this.end = Math.max(this.end, sandbox.tick);
      this.heard = Math.max(this.heard, sandbox.tick);
    }
    if (sandbox.tick >= this.nextKeyframe) this.keep();
    this.settle();
    for (const recorder of this.recorders) recorder.advanced?.(sandbox.world);
  }

  /** Goes as near to a tick as it can at once, without passing it. With `afresh` the sandbox's state is not trusted. */
  approach(tick: number, afresh = false): void {
    const { sandbox } = this;
    const keyframe = this.keyframes.latest(tick);
    if (!afresh) this.settle();
    if (afresh || tick < sandbox.tick || (keyframe && keyframe.tick > sandbox.tick)) {
      const checkpoint = keyframe?.checkpoint ?? sandbox.beginning();
      sandbox.rewind(checkpoint);
      this.applied = checkpoint.log.length;
      this.nextKeyframe = sandbox.tick + Keyframes.gap(this.end);
      if (keyframe) this.family.restore(keyframe.family);
      else this.family.foundFrom(sandbox);
      for (const recorder of this.recorders) recorder.jumped?.(sandbox.tick);
    }
    this.settle();
  }

  /** Ends the run at a tick and after so many commands, and then gives it others. */
  rewrite(tick: number, commands: number, others: readonly LogEntry[]): void {
    if (tick < this.end) this.history = new History(this.history.samples.filter((sample) => sample.tick < tick));
    else this.history.forget(tick);
    this.keyframes.cut(tick, commands);
    for (const recorder of this.recorders) recorder.cut(tick);
    this.commands = [...this.commands.slice(0, commands), ...others];
    this.end = tick;
    this.heard = Math.min(this.heard, tick);
  }

  /** Makes it known that the run goes on to a tick, and with `samples` how it went. */
  reach(end: number, samples?: readonly Measures[]): void {
    this.end = end;
    if (samples) this.history = new History(samples);
  }

  /** A tick's sample is taken after all of its commands. */
  private settle(): void {
    this.catchUp();
    if (this.history.wants(this.sandbox.tick)) this.history.record(this.sandbox.measure());
  }

  private keep(): void {
    const { sandbox, keyframes } = this;
    const gap = Keyframes.gap(this.end);
    const near = keyframes.latest(sandbox.tick + gap / 2);
    if (!near || near.tick <= sandbox.tick - gap / 2)
      keyframes.add({ tick: sandbox.tick, checkpoint: sandbox.checkpoint(), family: this.family.snapshot() });
    this.nextKeyframe = sandbox.tick + gap;
  }

  private catchUp(): void {
    while (this.commands[this.applied]?.at <= this.sandbox.tick) {
      const { at, ...command } = this.commands[this.applied];
      try {
        this.sandbox.apply(command as Command);
      } catch (error) {
        if (!isStop(error)) {
          this.rewrite(this.sandbox.tick, this.applied, []);
          if (!(error instanceof InputError)) throw error;
          throw new InputError(
            `The command at tick ${grouped(at)} cannot be replayed, so the run ends there: ${error.message}`,
          );
        }
      }
      this.applied++;
    }
  }
}
