/** A CSV table that grows on disk, in rows and in columns. */
import { appendFileSync, closeSync, openSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { csvLine, csvLines } from '../../../sandbox/csv.ts';
import { realTarget } from '../files.ts';
import { ownSideFile, removeIfAllowed } from '../side-files.ts';
import { recordsIn } from './csv-records.ts';

/** Values by the name of their column. */
export type Cells = Iterable<readonly [string, unknown]>;

const ROWS_AT_A_TIME = 1000;

export class SpooledTable {
  private readonly columns = new Map<string, number>();
  /** For each stretch of the rows on disk, how many there are, and how many cells each has. */
  private readonly stretches: { rows: number; width: number }[] = [];
  private readonly spoolPath: string;
  private spool: number | undefined;
  private waiting: string[] = [];
  /** A failure to write does not stop the run. It is thrown when the table is asked for. */
  private failure: unknown;

  /** The rows wait on the disk that `path` is on, in a file without a name, which no kill can leave behind. */
  constructor(path: string, columns: readonly string[]) {
    const isDevice = statSync(path, { throwIfNoEntry: false })?.isFile() === false;
    this.spoolPath = ownSideFile(isDevice ? join(tmpdir(), basename(path)) : realTarget(path), 'tmp');
    this.addColumns(columns);
  }

  addColumns(names: readonly string[]): void {
    for (const name of names) this.placeOf(name);
  }

  add(rows: Iterable<Cells>): void {
    for (const { text, count } of this.textOf(rows)) {
      this.count(count);
      this.write(text);
    }
  }

  /** Adds a row that is CSV already, with a cell for each column so far. */
  addText(record: string): void {
    this.count(1);
    if (this.waiting.push(`${record}\n`) >= ROWS_AT_A_TIME) this.write('');
  }

  /** The heading, the rows so far, and then some that are not kept. `last` is gone through twice. */
  *content(last: () => Iterable<Cells>): Generator<string> {
    this.write('');
    if (this.failure) throw this.failure;
    for (const cells of last()) for (const [name] of cells) this.placeOf(name);
    yield csvLine([...this.columns.keys()]);
    let [stretch, left, ending] = [0, 0, ''];
    for (const records of this.spool === undefined ? [] : recordsIn(this.spool)) {
      let text = '';
      for (const record of records) {
        if (left === 0) {
          const { rows, width } = this.stretches[stretch++];
          [left, ending] = [rows, `${','.repeat(this.columns.size - width)}\n`];
        }
        left--;
        text += record + ending;
      }
      yield text;
    }
    for (const { text } of this.textOf(last())) yield text;
  }

  /** Gives the disk its room back. */
  close(): void {
    if (this.spool !== undefined) closeSync(this.spool);
    this.spool = undefined;
  }

  private placeOf(name: string): number {
    return this.columns.get(name) ?? this.columns.set(name, this.columns.size).size - 1;
  }

  private *textOf(rows: Iterable<Cells>): Generator<{ text: string; count: number }> {
    let batch: unknown[][] = [];
    const written = (): { text: string; count: number } => {
      for (const values of batch) values.length = this.columns.size;
      return { text: csvLines(batch), count: batch.length };
    };
    for (const cells of rows) {
      const values: unknown[] = [];
      for (const [name, value] of cells) values[this.placeOf(name)] = value;
      if (batch.push(values) < ROWS_AT_A_TIME) continue;
      yield written();
      batch = [];
    }
    if (batch.length > 0) yield written();
  }

  private count(rows: number): void {
    const last = this.stretches.at(-1);
    if (last?.width === this.columns.size) last.rows += rows;
    else this.stretches.push({ rows, width: this.columns.size });
  }

  private write(more: string): void {
    const text = this.waiting.join('') + more;
    this.waiting = [];
    if (!text || this.failure) return;
    try {
      if (this.spool === undefined) {
        removeIfAllowed(this.spoolPath);
        this.spool = openSync(this.spoolPath, 'ax+', 0o600);
        removeIfAllowed(this.spoolPath);
      }
      appendFileSync(this.spool, text);
    } catch (error) {
      this.failure = error;
      this.close();
    }
  }
}
