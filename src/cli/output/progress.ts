import { grouped } from '../../../engine/limits.ts';

/** A run that ends sooner than this shows no bar at all. */
const QUIET_MILLISECONDS = 500;
const REDRAW_MILLISECONDS = 100;
const BAR_WIDTH = 24;

function duration(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

/** A bar on standard error, shown only on a terminal. */
export class Progress {
  private readonly total: number;
  private readonly started = performance.now();
  private nextDraw = this.started + QUIET_MILLISECONDS;
  private visible = false;

  constructor(total: number) {
    this.total = total;
  }

  update(done: number): void {
    const now = performance.now();
    if (!process.stderr.isTTY || now < this.nextDraw || done === 0) return;
    this.nextDraw = now + REDRAW_MILLISECONDS;
    const share = done / this.total;
    const bar = '#'.repeat(Math.floor(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '-');
    const left = duration((((now - this.started) / 1000) * (1 - share)) / share);
    const line = `[${bar}] ${Math.floor(share * 100)}%  ${grouped(done)} of ${grouped(this.total)} ticks  ${left} left`;
    process.stderr.write(`\r${line.slice(0, (process.stderr.columns || 80) - 1)}\x1b[K`);
    this.visible = true;
  }

  /** To be called before anything else is written to the terminal. */
  clear(): void {
    if (this.visible) process.stderr.write('\r\x1b[K');
    this.visible = false;
  }
}
