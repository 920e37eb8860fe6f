import { InputError } from '../../engine/base/errors.ts';
import { grouped } from '../../engine/base/limits.ts';

export const SWEEP_LIMITS = {
  /** Each is checked before any is run. */
  settings: 10_000,
  runs: 1_000_000,
  /** A run's samples are held in memory until it ends. */
  measuresPerRun: 10_000_000,
  /** A report holds a link of a few kilobytes for each. */
  reportedRuns: 5000,
} as const;

export function requireWithin(count: number, limit: number, what: string, advice = ''): void {
  if (count <= limit) return;
  const amount = Number.isSafeInteger(count) ? grouped(count) : 'too many';
  throw new InputError(`that makes ${amount} ${what}, and the limit is ${grouped(limit)}${advice && `. ${advice}`}`);
}
