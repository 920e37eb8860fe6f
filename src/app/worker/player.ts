import { messageOf } from '../../../engine/errors.ts';
import { Pacer } from '../../host/pacing.ts';
import type { Sandbox } from '../../sandbox/sandbox.ts';
import { type Columns, History } from './history.ts';

/** The longest that the worker goes without answering the page, unless one tick takes longer. */
const SLICE_MILLISECONDS = 12;

/** A "run N ticks" in progress. */
export interface Errand {
  readonly from: number;
  readonly to: number;
}

/** Runs one sandbox against the clock, in slices between which messages are answered. */
export class Player {
  readonly sandbox: Sandbox;
  /** Ticks a second; infinite for flat out. */
  speed: number;
  playing = false;
  errand: Errand | undefined;
  /** Why it stopped by itself, until the page has been told. */
  failure: string | undefined;
  private readonly history: History;
  private readonly pacer = new Pacer();
  /** Unlike a timer, a message comes back with no delay of 4 ms. */
  private readonly nudge = new MessageChannel();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private nudged = false;
  private nextTickAt = 0;

  constructor(sandbox: Sandbox, speed: number) {
    this.sandbox = sandbox;
    this.speed = speed;
    this.history = new History(sandbox.tick, this.sandbox.counts());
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
    this.playing = false;
    this.errand = { from: this.sandbox.tick, to: (this.errand?.to ?? this.sandbox.tick) + ticks };
    this.continueIn(0);
  }

  populations(): Columns {
    return this.history.upTo(this.sandbox.tick, this.sandbox.counts());
  }

  dispose(): void {
    this.pause();
    this.nudge.port1.close();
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
    const { errand, sandbox, speed } = this;
    const now = performance.now();
    if (errand) {
      this.advance(errand.to - sandbox.tick);
      if (sandbox.tick >= errand.to) this.errand = undefined;
      else this.continueIn(0);
    } else if (this.playing) {
      // Time lost to a slow tick or a hidden tab is not made up in a rush.
      this.nextTickAt = Math.max(this.nextTickAt, now - 100);
      const due = Number.isFinite(speed) ? Math.floor(((now - this.nextTickAt) * speed) / 1000) + 1 : 1e9;
      const before = sandbox.tick;
      this.advance(due);
      this.nextTickAt += ((sandbox.tick - before) * 1000) / speed;
      this.continueIn(this.nextTickAt - performance.now());
    }
  }

  private advance(ticks: number): void {
    const { sandbox, history } = this;
    const end = sandbox.tick + ticks;
    const deadline = performance.now() + SLICE_MILLISECONDS;
    try {
      while (sandbox.tick < end && performance.now() < deadline) {
        this.pacer.run(sandbox, Math.min(end, history.nextTick) - sandbox.tick, SLICE_MILLISECONDS);
        if (sandbox.tick >= history.nextTick) history.record(sandbox.tick, this.sandbox.counts());
      }
    } catch (error) {
      this.pause();
      this.failure = messageOf(error);
    }
  }
}
