import type { Sandbox } from '../sandbox/sandbox.ts';

/** Runs ticks in batches sized to the clock, so that a host can answer its user between them. */
export class Pacer {
  private batch = 1;

  /** Runs at most `ticks`, and stops early after about `milliseconds`, or once `until` holds after a tick. */
  run(sandbox: Pick<Sandbox, 'tick' | 'step'>, ticks: number, milliseconds: number, until?: () => boolean): void {
    const end = sandbox.tick + ticks;
    const deadline = performance.now() + milliseconds;
    let isOver = false;
    const check = (): boolean => {
      isOver = until?.() ?? false;
      return isOver;
    };
    for (let now = performance.now(); sandbox.tick < end && now < deadline && !isOver; ) {
      const size = Math.min(this.batch, end - sandbox.tick);
      const before = now;
      sandbox.step(size, until && { until: check });
      now = performance.now();
      // Batches aim at a quarter of the time, and grow slowly because a population can explode within one.
      const fitting = Math.floor((size * milliseconds) / 4 / (now - before));
      this.batch = Math.max(1, Math.min(fitting, size === this.batch ? 2 * size : this.batch));
    }
  }
}
