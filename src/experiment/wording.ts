import { grouped } from '../../engine/base/limits.ts';

export function counted(count: number, thing: string): string {
  return `${grouped(count)} ${thing}${count === 1 ? '' : 's'}`;
}

const MOST_LISTED = 10;

/** Such as "run 4" or "runs 4, 7, 10 and 2 more". */
export function runsNamed(runs: readonly number[]): string {
  const more = runs.length > MOST_LISTED ? ` and ${grouped(runs.length - MOST_LISTED)} more` : '';
  return `run${runs.length === 1 ? '' : 's'} ${runs.slice(0, MOST_LISTED).join(', ')}${more}`;
}
