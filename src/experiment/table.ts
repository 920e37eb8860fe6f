/**
 * A sweep's rows as text. Every row is one line and names its experiment, and only a run's last row has a reason. So
 * a file says by itself whose it is and which runs in it are whole, and needs no record beside it.
 */
import { parse } from 'csv-parse/sync';
import type { Json } from '../../engine/base/json.ts';
import type { Measure } from '../../engine/define/trait.ts';
import { csvLine } from '../sandbox/csv.ts';
import { inColumns } from '../sandbox/queries/measures.ts';
import { printable } from '../scenario/problems.ts';
import type { RunResult, RunStatus } from './perform.ts';
import { plannedRun, type Sweep } from './plan.ts';

export type TableFormat = 'csv' | 'jsonl';
type Row = Readonly<Record<string, Json>>;
/** A row as it is spelt, with nothing for a null. */
export type Cells = Readonly<Record<string, string>>;

export interface Table {
  readonly sweep: Sweep;
  readonly format: TableFormat;
  /** A digest of all that decides the rows, a hyphen, and the number of runs. */
  readonly experiment: string;
}

export function formatOfName(path: string): TableFormat | undefined {
  if (/\.(jsonl|ndjson)$/i.test(path)) return 'jsonl';
  return /\.csv$/i.test(path) ? 'csv' : undefined;
}

const BEFORE_VALUES = ['run', 'replicate', 'seed'];
const AFTER_MEASURES = ['hash', 'reason', 'experiment'];

/** A knob that has the name of one of a table's own columns goes under "set.name". */
export function variedColumns({ axes }: Sweep, own: readonly string[]): string[] {
  return axes.flatMap(({ names }) => names.map((name) => (own.includes(name) ? `set.${name}` : name)));
}

/** A measure that has the name of one of a table's own columns goes under "measure.name". */
function measureColumn(name: string): string {
  return [...BEFORE_VALUES, 'status', ...AFTER_MEASURES].includes(name) ? `measure.${name}` : name;
}

function columnsOf(sweep: Sweep): string[] {
  const after = ['status', 'tick', ...sweep.measures.map(measureColumn), ...AFTER_MEASURES];
  return [...BEFORE_VALUES, ...variedColumns(sweep, [...BEFORE_VALUES, ...after]), ...after];
}

export function headingOf({ sweep, format }: Table): string {
  return format === 'csv' ? csvLine(columnsOf(sweep)) : '';
}

export function linesOf({ sweep, format, experiment }: Table, { run, status, reason, samples }: RunResult): string {
  const { replicate, seed, values } = plannedRun(sweep, run);
  const columns = columnsOf(sweep);
  const lines = samples.map(({ measures, hash }, i) => {
    const row = inColumns(sweep.measures, measures);
    const measured = ['tick', ...sweep.measures].map((name) => row[name]);
    const ending = [hash, i === samples.length - 1 ? reason : null, experiment];
    const cells = [run, replicate, seed, ...Object.values(values), status, ...measured, ...ending];
    if (format === 'csv') return csvLine(cells.map((cell) => (typeof cell === 'string' ? printable(cell) : cell)));
    return `${JSON.stringify(Object.fromEntries(columns.map((name, column) => [name, cells[column]])))}\n`;
  });
  return lines.join('');
}

const PATTERNS = {
  csv: { start: /^(\d+),\d+,\d+,/, end: /(,?),([0-9a-f]{16}-\d+)$/ },
  jsonl: { start: /^\{"run":(\d+),"replicate":/, end: /(:null)?,"experiment":"([0-9a-f]{16}-\d+)"\}$/ },
};

/** The form of the table that begins with this line, which may be cut short, if it is one of a sweep's. */
export function formatOfLine(line: string): TableFormat | undefined {
  if (line.startsWith(`${BEFORE_VALUES.join()},`)) return 'csv';
  return PATTERNS.jsonl.start.test(line) ? 'jsonl' : undefined;
}

export function isWholeHeading(line: string): boolean {
  return line.endsWith(`,${AFTER_MEASURES.join()}`);
}

export interface RowLabel {
  readonly run: number;
  readonly last: boolean;
  readonly experiment: string;
}

/** Reads just the two ends of a row, which is many times faster than parsing it. */
export function rowLabel(line: string, format: TableFormat): RowLabel | undefined {
  const [start, end] = [PATTERNS[format].start.exec(line), PATTERNS[format].end.exec(line.slice(-80))];
  return start && end ? { run: Number(start[1]), last: !end[1], experiment: end[2] } : undefined;
}

/** Of the measures that are sure to be numbers. A plugin's may be text that only looks like one. */
export function isNumericMeasure(column: string): boolean {
  return /\.(count|births|deaths|entered|taken|given|left|meanEnergy|meanLifespan|straightnessGap|alignment)$/.test(
    column,
  );
}

/** A hash and a genome are text even if they are all digits, and so is whatever no number would be written as. */
function cellValue(column: string, cell: string): Measure {
  if (cell === '') return null;
  if (column === 'hash' || column.endsWith('.dominantGenome')) return cell;
  const number = Number(cell);
  return String(number) === cell || (isNumericMeasure(column) && Number.isFinite(number)) ? number : cell;
}

function parseJsonLines(lines: string): Row[] {
  const objects = lines.trimEnd().split('\n');
  return objects.map((line) => JSON.parse(line));
}

export function parseCells(heading: string, lines: string): Cells[] {
  if (heading !== '') return parse(heading + lines, { columns: true });
  const spelt = (value: Json): string => (value === null ? '' : String(value));
  return parseJsonLines(lines).map((row) =>
    Object.fromEntries(Object.entries(row).map(([name, value]) => [name, spelt(value)])),
  );
}

/** `heading` is a CSV file's first line, and empty for JSON Lines. */
export function parseRows(heading: string, lines: string): Row[] {
  if (heading === '') return parseJsonLines(lines);
  const [names, ...rows]: string[][] = parse(heading + lines);
  return rows.map((row) => Object.fromEntries(names.map((name, i) => [name, cellValue(name, row[i])])));
}

/** A table may hold 0 as the mean lifespan where nothing has died, which is no value to count. */
function measureIn(row: Row, name: string): Measure {
  const isMeanOfNothing = name.endsWith('.meanLifespan') && row[name.replace(/meanLifespan$/, 'deaths')] === 0;
  return isMeanOfNothing ? null : (row[measureColumn(name)] as Measure);
}

/** One run, from its rows. */
export function resultOf(sweep: Sweep, rows: readonly Row[]): RunResult {
  const { run, status, reason } = rows[rows.length - 1];
  const samples = rows.map((row) => ({
    measures: {
      ...Object.fromEntries(sweep.measures.map((name) => [name, measureIn(row, name)])),
      tick: Number(row.tick),
    },
    hash: row.hash as string | null,
  }));
  return { run: Number(run), status: status as RunStatus, reason: String(reason), samples, notices: [] };
}

export function endOf(result: RunResult): RunResult {
  return { ...result, samples: result.samples.slice(-1) };
}
