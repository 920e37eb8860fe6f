/** Reading a CSV file of any length, a piece at a time. */
import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { StringDecoder } from 'node:string_decoder';
import { parse } from 'csv-parse/sync';

const PIECE_BYTES = 1 << 18;

/** Lists of whole records, as they are written but for their line ends. A quoted cell may have line ends of its own. */
export function* recordsIn(descriptor: number): Generator<string[]> {
  const [buffer, decoder] = [Buffer.alloc(PIECE_BYTES), new StringDecoder()];
  let [position, rest] = [0, ''];
  for (;;) {
    const length = readSync(descriptor, buffer, 0, PIECE_BYTES, position);
    if (length === 0) break;
    position += length;
    const text = rest + decoder.write(buffer.subarray(0, length));
    const records: string[] = [];
    let [start, isQuoted] = [0, false];
    for (const { 0: mark, index } of text.matchAll(/["\n]/g)) {
      if (mark === '"') isQuoted = !isQuoted;
      else if (!isQuoted) {
        records.push(text.slice(start, index));
        start = index + 1;
      }
    }
    rest = text.slice(start);
    yield records;
  }
  if (rest) throw new Error('its last row is unfinished');
}

export interface CsvRow {
  readonly text: string;
  readonly cells: readonly string[];
}

/** The heading and then each row. Throws if there is no such file, or it is not CSV. */
export function* rowsOfFile(path: string): Generator<CsvRow> {
  // Opening a pipe may never return.
  if (!statSync(path).isFile()) throw new Error('it is not an ordinary file');
  const descriptor = openSync(path, 'r');
  try {
    for (const records of recordsIn(descriptor)) {
      const rows: string[][] = parse(records.join('\n'), { record_delimiter: '\n' });
      for (const [i, text] of records.entries()) yield { text, cells: rows[i] };
    }
  } finally {
    closeSync(descriptor);
  }
}
