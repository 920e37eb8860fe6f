/** An arena's result in words and rows, the same for the command and the page. */

import { grouped } from '../../../engine/base/limits.ts';
import { formatMeasure } from '../../sandbox/queries/measures.ts';
import type { Statistics } from '../statistics.ts';
import type { ArenaResult } from './arena.ts';
import { SCORES } from './comparison.ts';

type Score = (typeof SCORES)[number];

const MORE = { intake: 'took in more energy', offspring: 'had more offspring', survivors: 'left more survivors' };
export const SIDES = ['first', 'second'] as const;

export function describeTerms({ species, at, count, energy, ticks, seeds }: ArenaResult): string {
  const stopped = seeds.filter((one) => one.stopped).length;
  return (
    `${grouped(count)} of ${species} a side, each with ${formatMeasure(energy)} energy, for ${grouped(ticks)} ticks in the ` +
    `world of tick ${grouped(at)}. ${grouped(seeds.length)} seeds, each played both ways round.` +
    (stopped > 0 ? ` A rule's stop() cut ${grouped(stopped)} of them short.` : '')
  );
}

export function describeSide({ sides }: ArenaResult, side: (typeof SIDES)[number]): string {
  const { label, size } = sides[side];
  return size === null || size === 1 ? label : `${label}, a sample of ${grouped(size)}`;
}

export function describeInterval({ mean, low, high }: Statistics): string {
  return `${formatMeasure(mean)} (${formatMeasure(low)} to ${formatMeasure(high)})`;
}

export function describeVerdict(result: ArenaResult, score: Score): string {
  const { verdict, ahead } = result[score];
  const seeds = grouped(result.seeds.length);
  if (verdict === 'level') return `The sides were level in ${score}, in every seed.`;
  if (verdict === 'unclear')
    return `No clear difference in ${score}: the first led in ${ahead.first} of ${seeds} seeds, and the second in ${ahead.second}.`;
  return `The ${verdict} (${result.sides[verdict].label}) ${MORE[score]}, and led in ${ahead[verdict]} of ${seeds} seeds.`;
}

/** A heading, and then a row for each seed and side. */
export function seedRows({ seeds, sides }: ArenaResult): (string | number | boolean)[][] {
  const rows = seeds.flatMap((one) =>
    SIDES.map((side) => [one.seed, side, sides[side].label, ...SCORES.map((score) => one[side][score]), one.stopped]),
  );
  return [['seed', 'side', 'label', ...SCORES, 'stopped'], ...rows];
}
