/** The three ways of printing a row of measures. */

import type { Measure } from '../../../engine/define/trait.ts';
import { csvLine } from '../../sandbox/csv.ts';
import { causeMeasured, formatMeasure, isLedgerTotal } from '../../sandbox/queries/measures.ts';
import { printable } from '../../scenario/problems.ts';

export type Row = Readonly<Record<string, Measure>>;
export const ROW_FORMATS = ['table', 'csv', 'jsonl'] as const;
export type RowFormat = (typeof ROW_FORMATS)[number];

/** Each species' name stands once, above its measures. */
function tableHeading(names: readonly string[], widths: readonly number[]): string {
  const parts = names.map((name) => (name.includes('.') ? name.split('.') : ['', name]));
  let above = '';
  let offset = 0;
  parts.forEach(([species, measure], i) => {
    if (species !== parts[i - 1]?.[0]) above = `${above.padEnd(offset + widths[i] - measure.length - 1)} ${species}`;
    offset += widths[i] + 2;
  });
  return `${above.trimEnd()}\n${parts.map(([, measure], i) => measure.padStart(widths[i])).join('  ')}\n`;
}

/** One row as a table of its own, with a line for each of the scenario's own measures and for each species. */
function block(row: Row): string {
  const { tick, seed, hash, ...measures } = row;
  const own = Object.keys(measures).filter((name) => !name.includes('.'));
  const ownWidth = Math.max(...own.map(({ length }) => length));
  const ownLines = own.map((name) => `${name.padEnd(ownWidth)}  ${printable(formatMeasure(row[name]))}`);
  const parts = Object.keys(measures).flatMap((name) => (name.includes('.') ? [name.split('.')] : []));
  const [species, columns] = [0, 1].map((i) => [...new Set(parts.map((part) => part[i]))]);
  const cellOf = (one: string, column: string): string =>
    `${one}.${column}` in row ? formatMeasure(row[`${one}.${column}`]) : '';
  const lines = [['', ...columns], ...species.map((one) => [one, ...columns.map((column) => cellOf(one, column))])];
  const widths = lines[0].map((_, i) => Math.max(...lines.map((line) => line[i].length)));
  const padded = lines.map((line) =>
    line
      .map((text, i) => (i ? text.padStart(widths[i]) : text.padEnd(widths[i])))
      .join('  ')
      .trimEnd(),
  );
  return `${[`tick ${tick}  seed ${seed}  hash ${hash}`, ...(species.length > 0 ? padded : []), ...ownLines].join('\n')}\n`;
}

/** The ledger's totals and the causes of death would make a table too wide for a terminal. */
function withoutDetail(row: Row): Row {
  return Object.fromEntries(Object.entries(row).filter(([name]) => !isLedgerTotal(name) && !causeMeasured(name)));
}

/** Gives a function from each row to its text, which for the first row begins with the heading. A table's rows
 * are lines if they fit in `room` characters, and otherwise blocks. */
export function rowFormatter(
  format: RowFormat,
  lastTick: number,
  room = Number.POSITIVE_INFINITY,
): (row: Row) => string {
  if (format === 'jsonl') return (row) => `${JSON.stringify(row)}\n`;
  let widths: number[] | undefined;
  return (whole) => {
    const row = format === 'table' ? withoutDetail(whole) : whole;
    const first = widths === undefined;
    const names = Object.keys(row);
    widths ??= names.map((name) => {
      const measure = name.slice(name.indexOf('.') + 1);
      return Math.max(measure.length, formatMeasure(row[name]).length, name === 'tick' ? String(lastTick).length : 7);
    });
    if (format === 'csv') return (first ? csvLine(names) : '') + csvLine(Object.values(row));
    if (widths.reduce((sum, width) => sum + width + 2, 0) > room) return (first ? '' : '\n') + block(row);
    const line = Object.values(row).map((value, i) => printable(formatMeasure(value)).padStart(widths?.[i] ?? 0));
    return `${first ? tableHeading(names, widths) : ''}${line.join('  ')}\n`;
  };
}
