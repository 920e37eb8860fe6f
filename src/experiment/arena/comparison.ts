import { type Statistics, statisticsOf } from '../statistics.ts';
import type { ArenaScores } from './bout.ts';

/** One score of the two sides, over the seeds. */
export interface ArenaComparison {
  readonly first: Statistics;
  readonly second: Statistics;
  /** The second less the first, seed by seed. */
  readonly difference: Statistics;
  /** In how many seeds each side was ahead. */
  readonly ahead: { readonly first: number; readonly second: number };
  /** The side that is ahead, if the difference's 95% interval leaves out 0. `level` is a tie in every seed. */
  readonly verdict: 'first' | 'second' | 'unclear' | 'level';
}

export const SCORES = ['intake', 'offspring', 'survivors'] as const;

function verdictOf({ low, high }: Statistics): ArenaComparison['verdict'] {
  if (low === null || high === null) return 'unclear';
  if (low === 0 && high === 0) return 'level';
  return low > 0 ? 'second' : high < 0 ? 'first' : 'unclear';
}

export function compareScore(
  seeds: readonly Record<'first' | 'second', ArenaScores>[],
  score: keyof ArenaScores,
): ArenaComparison {
  const differences = seeds.map(({ first, second }) => second[score] - first[score]);
  const difference = statisticsOf(differences);
  return {
    first: statisticsOf(seeds.map(({ first }) => first[score])),
    second: statisticsOf(seeds.map(({ second }) => second[score])),
    difference,
    ahead: { first: differences.filter((one) => one < 0).length, second: differences.filter((one) => one > 0).length },
    verdict: verdictOf(difference),
  };
}
