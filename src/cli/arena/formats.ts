/** The three ways of printing an arena's result. */

import type { ArenaResult } from '../../experiment/arena/arena.ts';
import { SCORES } from '../../experiment/arena/comparison.ts';
import {
  describeInterval,
  describeSide,
  describeTerms,
  describeVerdict,
  SIDES,
  seedRows,
} from '../../experiment/arena/wording.ts';
import { csvLine } from '../../sandbox/csv.ts';
import { printable } from '../../scenario/problems.ts';

function table(result: ArenaResult): string {
  const rows = [
    ['', ...SIDES, 'second less first'],
    ...SCORES.map((score) => {
      const { first, second, difference } = result[score];
      return [score, ...[first, second, difference].map(describeInterval)];
    }),
  ];
  const widths = rows[0].map((_, i) => Math.max(...rows.map((row) => row[i].length)));
  const lines = [
    ...SIDES.map((side) => `${`${side}:`.padEnd(8)}${describeSide(result, side)}`),
    describeTerms(result),
    '',
    'For each creature placed, with its descendants: the mean and its 95% interval.',
    ...rows.map((row) => row.map((cell, i) => cell.padEnd(widths[i])).join('   ')),
    '',
    ...SCORES.map((score) => describeVerdict(result, score)),
  ];
  return lines.map((line) => `${printable(line).trimEnd()}\n`).join('');
}

export const ARENA_FORMATS = {
  table,
  csv: (result: ArenaResult): string => seedRows(result).map(csvLine).join(''),
  json: (result: ArenaResult): string => `${JSON.stringify(result)}\n`,
};
