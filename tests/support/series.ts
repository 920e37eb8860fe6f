/** A model's measures over time, and the cycles in them. */
import type { Settings } from 'ecotone';
import type { Measures } from './models.ts';
import { builtIn } from './worlds.ts';

interface Sampling {
  readonly ticks: number;
  readonly every: number;
  readonly set?: Settings;
  readonly seed?: number;
}

export async function series(id: string, { ticks, every, set, seed }: Sampling): Promise<Measures[]> {
  const sandbox = await builtIn(id, { set, seed });
  return Array.from({ length: ticks / every }, () => {
    sandbox.step(every);
    return { ...sandbox.measure(), tick: sandbox.tick } as Measures;
  });
}

/** The sine of a period that best fits a measure, over rows that span whole periods. `peak` is a tick at which it is highest. */
export function cycleOf(rows: readonly Measures[], name: string, period: number): { size: number; peak: number } {
  const [x, y] = [Math.cos, Math.sin].map(
    (wave) =>
      (2 * rows.reduce((sum, row) => sum + row[name] * wave((2 * Math.PI * row.tick) / period), 0)) / rows.length,
  );
  return { size: Math.hypot(x, y), peak: (Math.atan2(y, x) * period) / (2 * Math.PI) };
}

/** In ticks, within half a period either way. */
export function lagBehind(rows: readonly Measures[], leader: string, follower: string, period: number): number {
  const lag = cycleOf(rows, follower, period).peak - cycleOf(rows, leader, period).peak;
  return lag - period * Math.round(lag / period);
}
