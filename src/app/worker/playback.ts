import { InputError, messageOf } from '../../../engine/base/errors.ts';
import { grouped } from '../../../engine/base/limits.ts';
import { Pacer } from '../../host/pacing.ts';
import { isStop } from '../../sandbox/stops.ts';
import type { Laboratory } from '../../sandbox/timeline/laboratory.ts';
import type { Errand } from './protocol.ts';

/** The longest that the worker goes without answering the page, unless one tick takes longer. */
const SLICE_MILLISECONDS = 12;

/** Runs one laboratory against the clock, in slices between which messages are answered. */
export class Player {
  readonly lab: Laboratory;
  /** Ticks a second; infinite for flat out. */
  speed: number;
  playing = false;
  errand: Errand | undefined;
  /** What the user must not miss, until the page has been told. */
  readonly warnings: string[] = [];
  /** Why it stopped by itself, likewise. */
  readonly stops: unknown[] = [];
  /** Where a link says that the run leads. */
  private promised: { readonly tick: number; readonly hash: string } | undefined;
  private readonly pacer = new Pacer();
  /** Unlike a timer, a message comes back with no delay of 4 ms. */
  private readonly nudge = new MessageChannel();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private nudged = false;
  private nextTickAt = 0;

  constructor(lab: Laboratory, speed: number) {
    this.lab = lab;
    this.speed = speed;
    this.nudge.port2.onmessage = () => {
      this.nudged = false;
      this.slice();
    };
  }

  play(): void {
    this.playing = true;
    this.errand = undefined;
    this.nextTickAt = performance.now();
    this.continueIn(0);
  }

  pause(): void {
    this.playing = false;
    this.errand = undefined;
  }

  setSpeed(speed: number): void {
    this.nextTickAt = Math.min(this.nextTickAt, performance.now() + 1000 / speed);
    this.speed = speed;
    this.continueIn(0);
  }

  /** Runs flat out, and then stays paused. */
  runFor(ticks: number): void {
    this.sendTo((this.errand?.to ?? this.lab.tick) + ticks, false);
  }

  seek(tick: number): void {
    const { timeline } = this.lab;
    const to = Math.min(tick, timeline.end);
    timeline.approach(to);
    this.sendTo(to, true);
  }

  /** Replays a link, and warns if that ends on another hash. */
  follow(promised: { tick: number; hash: string }): void {
    this.promised = promised;
    this.checkPromise();
    this.sendTo(promised.tick, true);
  }

  /** The user has changed the run, so it is no longer on its way to where it was. */
  departed(): void {
    this.promised = undefined;
    if (this.errand?.seeks) this.errand = undefined;
  }

  dispose(): void {
    this.pause();
    this.nudge.port1.close();
  }

  private sendTo(to: number, seeks: boolean): void {
    this.playing = false;
    this.errand = to > this.lab.tick ? { from: this.lab.tick, to, seeks } : undefined;
    this.continueIn(0);
  }

  private continueIn(milliseconds: number): void {
    clearTimeout(this.timer);
    if (milliseconds > 0) this.timer = setTimeout(() => this.slice(), milliseconds);
    else if (!this.nudged) {
      this.nudged = true;
      this.nudge.port1.postMessage(null);
    }
  }

  private slice(): void {
    const { errand, lab, speed } = this;
    const now = performance.now();
    if (errand) {
      this.advance(errand.to - lab.tick);
      if (lab.tick >= errand.to) this.errand = undefined;
      else this.continueIn(0);
    } else if (this.playing) {
      // Time lost to a slow tick or a hidden tab is not made up in a rush.
      this.nextTickAt = Math.max(this.nextTickAt, now - 100);
      const due = Number.isFinite(speed) ? Math.floor(((now - this.nextTickAt) * speed) / 1000) + 1 : 1e9;
      const before = lab.tick;
      this.advance(due);
      this.nextTickAt += ((lab.tick - before) * 1000) / speed;
      this.continueIn(this.nextTickAt - performance.now());
    }
  }

  private advance(ticks: number): void {
    const { lab, promised } = this;
    const step = (count?: number): void => {
      lab.step(count);
      if (lab.lifeless) throw new InputError('Nothing is left alive, so the run is paused.');
    };
    const runner = {
      get tick(): number {
        return lab.tick;
      },
      step,
    };
    try {
      this.pacer.run(runner, Math.min(ticks, promised ? promised.tick - lab.tick : ticks), SLICE_MILLISECONDS);
      this.checkPromise();
    } catch (error) {
      this.pause();
      this.promised = undefined;
      if (isStop(error) || error instanceof InputError) this.stops.push(error);
      else this.recover(error);
    }
  }

  /** A tick that was cut short has left the world half changed. */
  private recover(error: unknown): void {
    const failed = this.lab.tick;
    this.lab.timeline.approach(Math.max(0, failed - 1), true);
    this.warnings.push(
      `Tick ${grouped(failed)} failed (${messageOf(error)}). The run is back at tick ${grouped(this.lab.tick)}.`,
    );
  }

  private checkPromise(): void {
    const { promised, lab } = this;
    if (promised?.tick !== lab.tick) return;
    this.promised = undefined;
    const hash = lab.sandbox.hash();
    if (hash === promised.hash) return;
    this.warnings.push(
      `This is not the run that was sent: it ends on the hash ${hash}, and the sender's ended on ${promised.hash}. The link may come from another version of Ecotone.`,
    );
  }
}
