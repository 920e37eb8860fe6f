/** One score as three rows, each with its seeds, its mean and its interval. It is made of elements, so it fits any width. */

import type { ArenaResult } from '../../../experiment/arena/arena.ts';
import type { ArenaScores } from '../../../experiment/arena/bout.ts';
import { describeInterval } from '../../../experiment/arena/wording.ts';
import type { Statistics } from '../../../experiment/statistics.ts';
import { make } from '../../shell/dom.ts';

interface Row {
  readonly name: string;
  readonly values: readonly number[];
  readonly statistics: Statistics;
}

/** From a value to a percentage of the width, on a scale that holds 0 and all of some rows. */
function scaleFor(rows: readonly Row[]): (value: number) => number {
  const all = rows.flatMap(({ values, statistics: { low, high } }) => [...values, low ?? 0, high ?? 0]);
  const [least, most] = [Math.min(0, ...all), Math.max(0, ...all)];
  return (value) => (most === least ? 50 : (100 * (value - least)) / (most - least));
}

function mark(className: string, from: number, to?: number): HTMLElement {
  const element = make('i', { className });
  element.style.left = `${from}%`;
  if (to !== undefined) element.style.width = `${to - from}%`;
  return element;
}

function drawRow({ name, values, statistics }: Row, at: (value: number) => number): HTMLElement {
  const [mean, low, high] = [statistics.mean, statistics.low, statistics.high].map((value) => at(value ?? 0));
  const marks = [mark('zero', at(0)), mark('interval', low, high), ...values.map((value) => mark('seed', at(value)))];
  return make(
    'div',
    { className: `arena-row ${name}` },
    make('span', {}, name === 'difference' ? 'second less first' : name),
    make('span', {}, describeInterval(statistics)),
    make('div', { className: 'track', ariaHidden: 'true' }, ...marks, mark('mean', mean)),
  );
}

export function intervalPlot(result: ArenaResult, score: keyof ArenaScores): HTMLElement {
  const [first, second] = (['first', 'second'] as const).map((name) => ({
    name,
    values: result.seeds.map((one) => one[name][score]),
    statistics: result[score][name],
  }));
  const values = second.values.map((value, i) => value - first.values[i]);
  const rows = [first, second, { name: 'difference', values, statistics: result[score].difference }];
  const at = scaleFor(rows);
  return make('div', {}, ...rows.map((row) => drawRow(row, at)));
}
