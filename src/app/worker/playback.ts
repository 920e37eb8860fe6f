import { InputError, messageOf } from '../../../engine/base/errors.ts';
import { grouped } from '../../../engine/base/limits.ts';
import { Pacer } from '../../host/pacing.ts';
import { isStop } from '../../sandbox/stops.ts';
import type { Laboratory } from '../../sandbox/timeline/laboratory.ts';
import type { OtherSide } from './project/other-side.ts';
import type { FastForward } from './protocol.ts';

/** The longest that the worker goes without answering the page, unless one tick takes longer. */
const SLICE_MILLISECONDS = 12;

/** A rule has called `stop`, or the other side of a forked run has had to pause. */
export class RuleStop extends InputError {}

/** Throws if the run should pause. */
function stepOn(lab: Laboratory, ticks: number): void {
  const before = lab.sandbox.stopped;
  lab.step(ticks);
  const { stopped } = lab;
  // A rule whose condition goes on holding stops in every tick, and the run could then never be played on.
  if (stopped && !(before?.tick === stopped.tick - 1 && before.reason === stopped.reason))
    throw new RuleStop(
      `A rule stopped the run at tick ${grouped(stopped.tick)}${stopped.reason ? `: ${stopped.reason}` : '.'}`,
    );
  if (lab.lifeless) throw new InputError('Nothing is left alive, so the run is paused.');
}

/** The editors hold the selected side's text, so a fault here is only told and is not marked in them. */
function stepOtherSide({ side, lab }: OtherSide, ticks: number): void {
  try {
    stepOn(lab, ticks);
  } catch (error) {
    throw isStop(error) || error instanceof InputError ? new RuleStop(`Side ${side}: ${messageOf(error)}`) : error;
  }
}

/** Runs one laboratory against the clock, in slices between which messages are answered. */
export class Playback {
  readonly lab: Laboratory;
  /** Ticks a second; infinite for flat out. */
  speed: number;
  playing = false;
  fastForward: FastForward | undefined;
  /** What the user must not miss, until the page has been told. */
  readonly warnings: string[] = [];
  /** Why it stopped by itself, likewise. */
  readonly stops: unknown[] = [];
  /** Where a link says that the run leads. */
  private expected: { readonly tick: number; readonly hash: string } | undefined;
  private other: OtherSide | undefined;
  private readonly pacer = new Pacer();
  /** Unlike a timer, a message comes back with no delay of 4 ms. */
  private readonly wakeChannel = new MessageChannel();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private wakePending = false;
  private held = false;
  private nextTickAt = 0;

  constructor(lab: Laboratory, speed: number) {
    this.lab = lab;
    this.speed = speed;
    this.wakeChannel.port2.onmessage = () => {
      this.wakePending = false;
      this.slice();
    };
  }

  get isInStep(): boolean {
    return !this.other || this.other.lab.tick === this.lab.tick;
  }

  /** From now on that side is brought to whichever tick this one is at, even while it is paused. */
  keepInStep(other: OtherSide | undefined): void {
    this.other = other;
    if (other) this.continueIn(0);
  }

  play(): void {
    this.playing = true;
    this.fastForward = undefined;
    this.nextTickAt = performance.now();
    this.continueIn(0);
  }

  pause(): void {
    this.playing = false;
    this.fastForward = undefined;
  }

  /** While it is held, playing lets no ticks pass. A fast-forward goes on. */
  hold(held: boolean): void {
    this.held = held;
    this.nextTickAt = performance.now();
    this.continueIn(0);
  }

  setSpeed(speed: number): void {
    this.nextTickAt = Math.min(this.nextTickAt, performance.now() + 1000 / speed);
    this.speed = speed;
    this.continueIn(0);
  }

  /** Runs flat out, and then stays paused. */
  runFor(ticks: number): void {
    this.fastForwardTo((this.fastForward?.to ?? this.lab.tick) + ticks, false);
  }

  seek(tick: number): void {
    const { timeline } = this.lab;
    const to = Math.min(tick, timeline.end);
    timeline.approach(to);
    this.fastForwardTo(to, true);
  }

  /** Replays a link, and warns if that ends on another hash. */
  replayTo(expected: { tick: number; hash: string }): void {
    this.expected = expected;
    this.checkExpectedHash();
    this.fastForwardTo(expected.tick, true);
  }

  /** The user has changed the run, so it is no longer on its way to where it was. */
  cancelReplay(): void {
    this.expected = undefined;
    if (this.fastForward?.seeks) this.fastForward = undefined;
  }

  dispose(): void {
    this.pause();
    this.other = undefined;
    this.wakeChannel.port1.close();
  }

  fastForwardTo(to: number, seeks: boolean): void {
    this.playing = false;
    this.fastForward = to > this.lab.tick ? { from: this.lab.tick, to, seeks } : undefined;
    this.continueIn(0);
  }

  private continueIn(milliseconds: number): void {
    clearTimeout(this.timer);
    if (milliseconds > 0) this.timer = setTimeout(() => this.slice(), milliseconds);
    else if (!this.wakePending) {
      this.wakePending = true;
      this.wakeChannel.port1.postMessage(null);
    }
  }

  private slice(): void {
    const { fastForward, lab, other, speed } = this;
    const now = performance.now();
    if (other && !this.isInStep) {
      this.catchUp(other);
      this.continueIn(0);
    } else if (fastForward) {
      this.advance(fastForward.to - lab.tick);
      if (lab.tick >= fastForward.to) this.fastForward = undefined;
      else this.continueIn(0);
    } else if (this.playing && !this.held) {
      // Time lost to a slow tick or a hidden tab is not made up in a rush.
      this.nextTickAt = Math.max(this.nextTickAt, now - 100);
      const due = Number.isFinite(speed) ? Math.floor(((now - this.nextTickAt) * speed) / 1000) + 1 : 1e9;
      const before = lab.tick;
      this.advance(due);
      this.nextTickAt += ((lab.tick - before) * 1000) / speed;
      this.continueIn(this.nextTickAt - performance.now());
    }
    if (!this.isInStep) this.continueIn(0);
  }

  private advance(ticks: number): void {
    const { lab, other, expected } = this;
    // Two sides take each tick in turn, so that whatever stops one stops both at that tick.
    const stepBoth = (side: OtherSide, count: number): void => {
      for (let i = 0; i < count; i++) {
        stepOn(lab, 1);
        stepOtherSide(side, 1);
      }
    };
    this.guarded(() => {
      const most = Math.min(ticks, expected ? expected.tick - lab.tick : ticks);
      this.runSlice(lab, most, (count) => (other ? stepBoth(other, count) : stepOn(lab, count)));
      this.checkExpectedHash();
    });
  }

  /** Brings the other side towards the tick of the selected one, from before or after it. */
  private catchUp(other: OtherSide): void {
    this.guarded(() => {
      other.lab.timeline.approach(this.lab.tick);
      this.runSlice(other.lab, this.lab.tick - other.lab.tick, (count) => stepOtherSide(other, count));
    });
  }

  private runSlice(lab: Laboratory, ticks: number, step: (count: number) => void): void {
    const runner = {
      get tick(): number {
        return lab.tick;
      },
      step,
    };
    this.pacer.run(runner, ticks, SLICE_MILLISECONDS);
  }

  private guarded(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.pause();
      this.expected = undefined;
      if (isStop(error) || error instanceof InputError) this.stops.push(error);
      else this.recover(error);
    }
  }

  /** A tick that was cut short has left the world half changed. */
  private recover(error: unknown): void {
    const labs = this.other ? [this.lab, this.other.lab] : [this.lab];
    const failed = Math.min(...labs.map(({ tick }) => tick));
    for (const { timeline } of labs) timeline.approach(Math.max(0, failed - 1), true);
    this.warnings.push(
      `Tick ${grouped(failed)} failed (${messageOf(error)}). The run is back at tick ${grouped(this.lab.tick)}.`,
    );
  }

  private checkExpectedHash(): void {
    const { expected, lab } = this;
    if (expected?.tick !== lab.tick) return;
    this.expected = undefined;
    const hash = lab.sandbox.hash();
    if (hash === expected.hash) return;
    this.warnings.push(
      `This is not the run that was sent: it ends on the hash ${hash}, and the sender's ended on ${expected.hash}. The link may come from another version of Ecotone.`,
    );
  }
}
