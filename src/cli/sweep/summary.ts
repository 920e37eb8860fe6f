/** The two ways of printing `--summary`. */

import type { RunResult } from '../../experiment/perform.ts';
import type { Sweep } from '../../experiment/plan.ts';
import { type SettingSummary, summariseSetting } from '../../experiment/summary.ts';
import { describeValues } from '../../experiment/survey.ts';
import { endOf, variedColumns } from '../../experiment/table.ts';
import { counted } from '../../experiment/wording.ts';
import type { SweepFile } from '../../host/node/sweep-file.ts';
import { csvLine } from '../../sandbox/csv.ts';
import { formatMeasure, isLedgerTotal } from '../../sandbox/queries/measures.ts';
import { resultsIn } from './results.ts';

const FIGURES = ['n', 'mean', 'sd', 'low', 'high'] as const;
const COLUMNS = ['baseSeed', 'runs', 'stopped', 'failed', 'measure', ...FIGURES];

export function isSummary(start: string): boolean {
  return start.split(/\r?\n/)[0].endsWith(COLUMNS.join());
}

function* summariesOf(sweep: Sweep, file: SweepFile): Generator<SettingSummary> {
  const ends: RunResult[] = [];
  for (const result of resultsIn(sweep, file)) {
    ends.push(endOf(result));
    if (ends.length === sweep.replicates) yield summariseSetting(sweep, result.run / sweep.replicates, ends.splice(0));
  }
}

/** CSV, with a row for each setting and measure. */
export function* summaryLines(sweep: Sweep, file: SweepFile): Generator<string> {
  yield csvLine([...variedColumns(sweep, COLUMNS), ...COLUMNS]);
  for (const { values, runs, stopped, failed, measures } of summariesOf(sweep, file)) {
    const rows = Object.entries(measures).map(([name, figures]) => [name, ...FIGURES.map((key) => figures[key])]);
    yield rows.map((row) => csvLine([...Object.values(values), sweep.seed, runs, stopped, failed, ...row])).join('');
  }
}

/** For a terminal: a block for each setting. */
export function* summaryTable(sweep: Sweep, file: SweepFile): Generator<string> {
  const names = ['tick', ...sweep.measures].filter((name) => !isLedgerTotal(name));
  const width = Math.max(...names.map(({ length }) => length));
  const line = (name: string, cells: readonly string[]): string =>
    `  ${name.padEnd(width)}${cells.map((cell, i) => ` ${cell.padStart(i === 0 ? 5 : 10)}`).join('')}\n`;
  for (const { values, runs, stopped, failed, measures } of summariesOf(sweep, file)) {
    const title = [describeValues(values), `${counted(runs, 'run')}, ${stopped} stopped, ${failed} failed`];
    const rows = names.map((name) =>
      line(
        name,
        FIGURES.map((key) => formatMeasure(measures[name][key])),
      ),
    );
    yield `${title.filter(Boolean).join(': ')}\n${line('', ['n', 'mean', 'sd', '95% from', 'to'])}${rows.join('')}\n`;
  }
}
