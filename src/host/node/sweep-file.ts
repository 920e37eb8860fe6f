/** Finding the runs in a sweep's file, and reading them one at a time, so that a file of any size can be handled. */
import { statSync } from 'node:fs';
import { InputError } from '../../../engine/base/errors.ts';
import { SWEEP_LIMITS } from '../../experiment/limits.ts';
import {
  formatOfLine,
  isWholeHeading,
  parseRows,
  type RowLabel,
  rowLabel,
  type TableFormat,
} from '../../experiment/table.ts';
import { readBytes, reasonOf } from './files.ts';
import { rewritingOf } from './sweep-damage.ts';
import { decode, type Encoding, encodingOf, type Line, linesIn, trimLine } from './sweep-lines.ts';

/** Where one run's rows lie, in bytes. */
export interface Span {
  readonly file: SweepFile;
  readonly start: number;
  readonly end: number;
  readonly failed: boolean;
  /** Gives the rows in place of those in the file. */
  text?(): string;
}

export interface SweepFile {
  readonly path: string;
  readonly encoding: Encoding;
  /** Both unknown while nothing has been written that tells. */
  format?: TableFormat;
  experiment?: string;
  heading: string;
  /** The whole runs by number, in the order that they lie in. */
  readonly runs: Map<number, Span>;
  /** Anything past this many bytes is a run that was cut off as it was being written. */
  whole: number;
  /** A last line that is neither whole nor ended. */
  fragment?: string;
  /** Its rows are byte for byte as a sweep writes them, with nothing between them. */
  clean: boolean;
  /** How many rows were left out for being there already. */
  repeats: number;
}

export function emptySweepFile(path: string, encoding: Encoding = 'utf-8'): SweepFile {
  return { path, encoding, heading: '', runs: new Map(), whole: 0, clean: true, repeats: 0 };
}

export function runsIn(experiment: string): number {
  return Math.min(Number(experiment.split('-')[1]), SWEEP_LIMITS.runs);
}

/** Only a line that has the word in it needs to be parsed. */
function hasFailed(heading: string, line: string): boolean {
  return line.includes('failed') && parseRows(heading, line)[0].status === 'failed';
}

function linesOfSpan({ file, start, end }: Span): Set<string> {
  const lines = new Set(
    decode(readBytes(file.path, start, end), file.encoding)
      .split('\n')
      .map(trimLine),
  );
  for (const other of ['', file.heading.trimEnd()]) lines.delete(other);
  return lines;
}

/** A run's rows as a sweep writes them. */
export function textOf(span: Span): string {
  if (span.text) return span.text();
  const { file, start, end } = span;
  return file.clean ? readBytes(file.path, start, end).toString() : `${[...linesOfSpan(span)].join('\n')}\n`;
}

class Scanner {
  private readonly file: SweepFile;
  private readonly expected: string | undefined;
  private number = 0;
  /** The run whose last row is still to come. */
  private open: { readonly run: number; readonly start: number; readonly lines: Set<string> } | undefined;
  /** The whole run whose rows were last met again. */
  private repeated: { readonly run: number; readonly lines: Set<string> } | undefined;
  private start = 0;

  constructor(file: SweepFile, expected: string | undefined) {
    this.file = file;
    this.expected = expected;
  }

  take(line: Line): void {
    this.number++;
    if (this.isFragment(line)) this.file.fragment = line.text;
    else {
      const isNew = line.text !== '' && this.takeText(line);
      if (!isNew || !line.clean) this.file.clean = false;
    }
    this.start = line.end;
  }

  /** A row may have been cut in the number that ends it, and then it reads as another experiment's. */
  private isFragment({ text, hasNewline }: Line): boolean {
    const { file } = this;
    const format = file.format ?? formatOfLine(text);
    if (hasNewline || text === '' || !format) return false;
    // With a carriage return for every line end, the whole table comes as one line.
    if (text.includes('\r')) return false;
    if (format === 'csv' && !file.heading) return !isWholeHeading(text);
    const experiment = rowLabel(text, format)?.experiment;
    const known = file.experiment ?? this.expected ?? '';
    return experiment === undefined || (known !== experiment && known.startsWith(experiment));
  }

  /** Says whether the line adds anything. */
  private takeText({ text, end }: Line): boolean {
    const { file, number } = this;
    file.format ??= text.includes('\r') ? undefined : formatOfLine(text);
    if (!file.format)
      throw new InputError(rewritingOf(text) ?? "it is not a sweep's table, or its first line has been changed");
    if (file.format === 'csv' && !file.heading) {
      [file.heading, file.whole] = [`${text}\n`, end];
      return true;
    }
    const row = rowLabel(text, file.format);
    if (row) return this.takeRow(row, text, end);
    if (`${text}\n` === file.heading) return false;
    const cause = rewritingOf(text);
    throw new InputError(`line ${number} is not a row as a sweep writes it${cause ? `: ${cause}` : ''}`);
  }

  private takeRow({ run, last, experiment }: RowLabel, text: string, end: number): boolean {
    const { file, number } = this;
    file.experiment ??= experiment;
    if (experiment !== file.experiment) throw new InputError(`line ${number} is from another experiment`);
    if (run < 1 || run > runsIn(experiment)) throw new InputError(`line ${number} has no such run`);
    if (this.isRepeat(run, text)) {
      file.repeats++;
      return false;
    }
    this.open ??= { run, start: this.start, lines: new Set() };
    if (this.open.run !== run) throw new InputError(`run ${this.open.run} breaks off at line ${number}`);
    this.open.lines.add(text);
    if (!last) return true;
    file.runs.set(run, { file, start: this.open.start, end, failed: hasFailed(file.heading, text) });
    [file.whole, this.open] = [end, undefined];
    return true;
  }

  private isRepeat(run: number, text: string): boolean {
    const span = this.file.runs.get(run);
    if (!span) return this.open?.lines.has(text) ?? false;
    if (this.open) throw new InputError(`run ${this.open.run} breaks off at line ${this.number}`);
    if (this.repeated?.run !== run) this.repeated = { run, lines: linesOfSpan(span) };
    if (this.repeated.lines.has(text)) return true;
    throw new InputError(
      `run ${run} is there a second time with other values, at line ${this.number}; delete one copy`,
    );
  }
}

/** Throws an InputError for anything but an empty file or one that a sweep wrote. `expected` is the experiment that it
 * should hold, if that is known. */
export async function readSweepFile(path: string, expected?: string): Promise<SweepFile> {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) throw new InputError('it is not an ordinary file');
    const file = emptySweepFile(path, encodingOf(path, stats.size));
    const scanner = new Scanner(file, expected);
    for await (const line of linesIn(path, file.encoding)) scanner.take(line);
    return file;
  } catch (error) {
    throw new InputError(`${path}: ${reasonOf(error)}`);
  }
}

export function spansInOrder(runs: ReadonlyMap<number, Span>): Span[] {
  return [...runs].sort(([a], [b]) => a - b).map(([, span]) => span);
}

/** The text of a table with these runs, in order of number. */
export function* inOrder(heading: string, runs: ReadonlyMap<number, Span>): Generator<string> {
  yield heading;
  for (const span of spansInOrder(runs)) yield textOf(span);
}
