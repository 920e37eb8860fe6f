/** Finding the runs in a sweep's file, and reading them one at a time, so that a file of any size can be handled. */
import { closeSync, createReadStream, openSync, readSync, statSync } from 'node:fs';
import { InputError } from '../../../engine/base/errors.ts';
import { SWEEP_LIMITS } from '../../experiment/limits.ts';
import { reasonOf } from './files.ts';
import { formatOfLine, parseRows, peek, type TableFormat } from './sweep-table.ts';

/** Where one run's rows lie, in bytes. */
export interface Span {
  readonly path: string;
  readonly start: number;
  readonly end: number;
  readonly failed: boolean;
}

export interface SweepFile {
  readonly path: string;
  /** Both unknown while nothing has been written that tells. */
  format?: TableFormat;
  experiment?: string;
  heading: string;
  /** The whole runs by number, in the order that they lie in. */
  readonly runs: Map<number, Span>;
  /** Anything past this many bytes is a run that was cut off as it was being written. */
  whole: number;
}

const NEWLINE = 10;
/** No row comes near it, so a file without line ends is refused before it fills the memory. */
const LONGEST_LINE = 20_000_000;

/** Gives each line without its end, and the offset after it. A last line that lacks its end has no offset. */
async function* linesIn(path: string): AsyncGenerator<[line: string, end?: number]> {
  let [rest, offset]: [Buffer, number] = [Buffer.alloc(0), 0];
  for await (const chunk of createReadStream(path, { highWaterMark: 1 << 20 })) {
    rest = Buffer.concat([rest, chunk]);
    for (let end = rest.indexOf(NEWLINE); end >= 0; end = rest.indexOf(NEWLINE)) {
      offset += end + 1;
      yield [rest.toString('utf8', 0, end), offset];
      rest = rest.subarray(end + 1);
    }
    if (rest.length > LONGEST_LINE) throw new InputError("it is not a sweep's table");
  }
  if (rest.length > 0) yield [rest.toString()];
}

async function scan(file: SweepFile): Promise<void> {
  let [number, open]: [number, number | undefined] = [0, undefined];
  for await (const [line, end] of linesIn(file.path)) {
    number++;
    file.format ??= formatOfLine(line);
    if (!file.format) throw new InputError("it is not a sweep's table");
    if (end === undefined) return;
    if (number === 1 && file.format === 'csv') {
      [file.heading, file.whole] = [`${line}\n`, end];
      continue;
    }
    const row = peek(line, file.format);
    if (!row) throw new InputError(`line ${number} is not a row as a sweep writes it`);
    file.experiment ??= row.experiment;
    if (row.experiment !== file.experiment) throw new InputError(`line ${number} is from another experiment`);
    if (row.run < 1 || row.run > runsIn(row.experiment)) throw new InputError(`line ${number} has no such run`);
    if (open !== undefined && open !== row.run) throw new InputError(`run ${open} breaks off at line ${number}`);
    if (file.runs.has(row.run)) throw new InputError(`run ${row.run} is there a second time, at line ${number}`);
    open = row.last ? undefined : row.run;
    if (!row.last) continue;
    file.runs.set(row.run, { path: file.path, start: file.whole, end, failed: hasFailed(file.heading, line) });
    file.whole = end;
  }
}

/** Only a line that has the word in it needs to be parsed. */
function hasFailed(heading: string, line: string): boolean {
  return line.includes('failed') && parseRows(heading, line)[0].status === 'failed';
}

export function runsIn(experiment: string): number {
  return Math.min(Number(experiment.split('-')[1]), SWEEP_LIMITS.runs);
}

/** Throws an InputError for anything but an empty file or one that a sweep wrote. */
export async function readSweepFile(path: string): Promise<SweepFile> {
  const file: SweepFile = { path, heading: '', runs: new Map(), whole: 0 };
  try {
    if (!statSync(path).isFile()) throw new InputError('it is not an ordinary file');
    await scan(file);
    return file;
  } catch (error) {
    throw new InputError(`${path}: ${reasonOf(error)}`);
  }
}

export function textOf({ path, start, end }: Omit<Span, 'failed'>): string {
  const [descriptor, bytes] = [openSync(path, 'r'), Buffer.alloc(end - start)];
  try {
    if (readSync(descriptor, bytes, 0, bytes.length, start) < bytes.length)
      throw new Error(`${path} has been cut short`);
    return bytes.toString();
  } finally {
    closeSync(descriptor);
  }
}

/** The text of a table with these runs, in order of number. */
export function* inOrder(heading: string, runs: ReadonlyMap<number, Span>): Generator<string> {
  yield heading;
  for (const [, span] of [...runs].sort(([a], [b]) => a - b)) yield textOf(span);
}
