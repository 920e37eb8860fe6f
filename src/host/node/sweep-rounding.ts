/**
 * Finding numbers that another program has rounded. A table has no checksum, so the signs are in the rows: spellings
 * that a sweep never uses, means that narrowly miss the totals beside them, and fractions that stop short. Each sign
 * errs towards trusting the file.
 */

import { type Cells, isNumericMeasure, parseCells } from '../../experiment/table.ts';
import { type SweepFile, textOf } from './sweep-file.ts';

/** A program rounds a whole file, so its beginning is enough. */
const MOST_ROWS = 2000;
/** Spreadsheets and R keep this many digits. Nine in ten inexact results need more. */
const KEPT_DIGITS = 15;
/** A fraction with this many digits is taken for an inexact result, and so many of them cannot all be short by chance. */
const [LONG_FRACTION, ENOUGH_FRACTIONS] = [9, 6];
/** The share of its turnover by which a ledger's sums can drift, and by which they can if all of them came out short. */
const [DRIFT, SHORT_DRIFT] = [1e-8, 1e-13];
/** The largest share of a total that is put down to rounding. */
const WIDEST_ROUNDING = 0.005;

/** One measure of one row. */
interface Cell {
  readonly row: Cells;
  readonly column: string;
  readonly value: number;
}

/** Another measure of the same species. */
const beside = ({ row, column }: Cell, measure: string): number => Number(row[column.replace(/[^.]+$/, measure)]);

/** From the first to the last that is not 0. */
function digitsOf(value: number): number {
  return Math.abs(value).toExponential().split('e')[0].replace('.', '').length;
}

/** A unit in its last place, which is the most that rounding or cutting it there can have moved it. */
function lastPlaceOf(value: number): number {
  const exponent = Number(value.toExponential().split('e')[1]);
  return Math.min(1, 10 ** (exponent - digitsOf(value) + 1));
}

function isMisspelt({ row, column, value }: Cell): boolean {
  if (column === 'hash') return !/^[0-9a-f]{16}$/.test(row[column]);
  if (column.endsWith('.dominantGenome')) return !/^\d+$/.test(row[column]);
  return isNumericMeasure(column) && String(value) !== row[column];
}

/** Ages are whole ticks. */
function isRoundedLifespan(cell: Cell): boolean {
  const deaths = beside(cell, 'deaths');
  return cell.column.endsWith('.meanLifespan') && deaths > 0 && cell.value !== Math.round(cell.value * deaths) / deaths;
}

/** It is a square root, unless all the birds lie along one line. */
function isRoundedAlignment(cell: Cell): boolean {
  const length = Number((cell.value * beside(cell, 'count')).toPrecision(12));
  return cell.column.endsWith('.alignment') && digitsOf(cell.value) <= 12 && !Number.isInteger(length);
}

/** Such as 1.001 or 2/3. */
function isSimpleRatio(ratio: number): boolean {
  return [1, 3, 7, 9, 11].some((factor) => digitsOf(Number((ratio * factor).toPrecision(13))) <= 5);
}

/** A species' energy times its worth is what its ledger says, unless its corpses hold some. The table does not give
 * the worth, which is taken to be a round number. */
function balanceOf(cell: Cell, isShortened: boolean): 'sound' | 'rounded' | 'unrelated' {
  const [mean, count] = [cell.value, beside(cell, 'count')];
  const flows = ['entered', 'taken', 'given', 'left'].map((measure) => beside(cell, measure));
  const total = flows[0] + flows[1] - flows[2] - flows[3];
  const ratio = total / (mean * count);
  if (!(ratio > 0 && Number.isFinite(ratio))) return 'sound';
  const worth = Number(ratio.toPrecision(2));
  const gap = Math.abs(mean * count * worth - total);
  if (gap <= (isShortened ? SHORT_DRIFT : DRIFT) * (Math.abs(flows[0]) + Math.abs(flows[1]))) {
    const isCutShort = digitsOf(mean) === KEPT_DIGITS && flows.every(Number.isInteger) && mean !== total / count;
    return isShortened && worth === 1 && isCutShort ? 'rounded' : 'sound';
  }
  const fractions = flows.filter((flow) => !Number.isInteger(flow));
  const reach = fractions.reduce((sum, flow) => sum + lastPlaceOf(flow), lastPlaceOf(mean) * count * worth);
  if (gap > reach) return 'unrelated';
  const mayBeExact = digitsOf(mean) > KEPT_DIGITS || (beside(cell, 'deaths') > 0 && Number.isInteger(mean));
  return gap > WIDEST_ROUNDING * Math.abs(total) || isSimpleRatio(ratio) || mayBeExact ? 'sound' : 'rounded';
}

function roundedEnergy(cells: readonly Cell[], isShortened: boolean): Cell | undefined {
  const means = cells.filter(({ column }) => column.endsWith('.meanEnergy'));
  const balances = means.map((cell) => balanceOf(cell, isShortened));
  const unrelated = new Set(means.filter((_, i) => balances[i] === 'unrelated').map(({ column }) => column));
  return means.find(({ column }, i) => balances[i] === 'rounded' && !unrelated.has(column));
}

function shortenedFraction(cells: readonly Cell[]): Cell | undefined {
  // Halving gives long fractions that are exact, in a total or in a mean's numerator.
  const isExact = (cell: Cell): boolean =>
    [1, beside(cell, 'count')].some((factor) => Number.isInteger(cell.value * factor * 2 ** 24));
  const long = cells.filter((cell) => digitsOf(cell.value) >= LONG_FRACTION && !isExact(cell));
  return new Set(long.map(({ value }) => value)).size >= ENOUGH_FRACTIONS ? long[0] : undefined;
}

function firstMeasures({ heading, runs }: SweepFile): Cell[] {
  const rows: Cells[] = [];
  for (const span of runs.values()) {
    const lines = textOf(span).split('\n', MOST_ROWS - rows.length);
    rows.push(...parseCells(heading, lines.join('\n')));
    if (rows.length >= MOST_ROWS) break;
  }
  const names = Object.keys(rows[0] ?? {});
  // A varied path before them may end like a measure.
  const columns = names.slice(names.indexOf('tick') + 1);
  return rows.flatMap((row) =>
    columns.flatMap((column) => (row[column] ? { row, column, value: Number(row[column]) } : [])),
  );
}

function roundedNumber(numbers: readonly Cell[]): Cell | undefined {
  if (numbers.some(({ value }) => digitsOf(value) > KEPT_DIGITS))
    return numbers.find(isRoundedLifespan) ?? roundedEnergy(numbers, false);
  return (
    numbers.find((cell) => isRoundedLifespan(cell) || isRoundedAlignment(cell)) ??
    roundedEnergy(numbers, true) ??
    shortenedFraction(numbers)
  );
}

/** The place of a number that has been rounded, such as "run 3 has 33.33 for animal.meanEnergy". */
export function roundingIn(file: SweepFile): string | undefined {
  const cells = firstMeasures(file);
  const found = cells.find(isMisspelt) ?? roundedNumber(cells.filter(({ column }) => isNumericMeasure(column)));
  return found && `run ${found.row.run} has ${found.row[found.column]} for ${found.column}`;
}
