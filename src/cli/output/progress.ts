import { grouped } from '../../../engine/base/limits.ts';

/** A run that ends sooner than this shows no bar at all. */
const QUIET_MILLISECONDS = 500;
const REDRAW_MILLISECONDS = 100;
const LOG_MILLISECONDS = 10_000;
const BAR_WIDTH = 24;

function duration(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

/** A bar on standard error, shown only on a terminal. If it is `logged`, a file or a pipe gets a line now and then. */
export class Progress {
  private readonly total: number;
  private readonly unit: string;
  private readonly logged: boolean;
  private readonly started = performance.now();
  private nextDraw = this.started + (process.stderr.isTTY ? QUIET_MILLISECONDS : LOG_MILLISECONDS);
  private visible = false;

  constructor(total: number, { unit = 'ticks', logged = false } = {}) {
    this.total = total;
    this.unit = unit;
    this.logged = logged;
  }

  update(done: number): void {
    const now = performance.now();
    const { isTTY } = process.stderr;
    if (!(isTTY || this.logged) || now < this.nextDraw || done === 0) return;
    // Lines grow rarer as time passes, so that a log of days stays short.
    this.nextDraw = now + (isTTY ? REDRAW_MILLISECONDS : Math.max(LOG_MILLISECONDS, (now - this.started) / 10));
    const share = done / this.total;
    const bar = '#'.repeat(Math.floor(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '-');
    const left = duration((((now - this.started) / 1000) * (1 - share)) / share);
    const line = `[${bar}] ${Math.floor(share * 100)}%  ${grouped(done)} of ${grouped(this.total)} ${this.unit}  ${left} left`;
    process.stderr.write(isTTY ? `\r${line.slice(0, (process.stderr.columns || 80) - 1)}\x1b[K` : `${line}\n`);
    this.visible = isTTY;
  }

  /** To be called before anything else is written to the terminal. */
  clear(): void {
    if (this.visible) process.stderr.write('\r\x1b[K');
    this.visible = false;
  }
}
