/** A table's lines with their places in the file, whatever line ends and byte-order mark an editor has given it. */
import { open } from 'node:fs/promises';
import { InputError } from '../../../engine/base/errors.ts';
import { readBytes } from './files.ts';

export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be';

export interface Line {
  /** Without its end or a byte-order mark. */
  readonly text: string;
  /** The offset of the byte after it. */
  readonly end: number;
  /** False only for a last line. */
  readonly hasNewline: boolean;
  /** It is in UTF-8, ends in a bare line feed and has no byte-order mark. */
  readonly clean: boolean;
}

const NEWLINES: Readonly<Record<Encoding, Buffer>> = {
  'utf-8': Buffer.from([10]),
  'utf-16le': Buffer.from([10, 0]),
  'utf-16be': Buffer.from([0, 10]),
};
const CHUNK_BYTES = 1 << 20;
/** No row comes near it, so a file without line ends is refused before it fills the memory. */
const LONGEST_LINE = 20_000_000;

/** Windows PowerShell's `>` writes UTF-16, with a byte-order mark. */
export function encodingOf(path: string, size: number): Encoding {
  const mark = readBytes(path, 0, Math.min(2, size)).toString('hex');
  return mark === 'fffe' ? 'utf-16le' : mark === 'feff' ? 'utf-16be' : 'utf-8';
}

export function decode(bytes: Buffer, encoding: Encoding): string {
  return encoding === 'utf-8' ? bytes.toString() : new TextDecoder(encoding).decode(bytes);
}

/** An empty row of a spreadsheet's is as good as an empty line. */
export function trimLine(line: string): string {
  if (/^[\s,]*$/.test(line)) return '';
  return line.startsWith('\ufeff') || line.endsWith('\r') ? line.replace(/^\ufeff+|\r+$/g, '') : line;
}

function indexOfNewline(bytes: Buffer, newline: Buffer): number {
  let index = bytes.indexOf(newline);
  while (index > 0 && index % newline.length !== 0) index = bytes.indexOf(newline, index + 1);
  return index;
}

export async function* linesIn(path: string, encoding: Encoding): AsyncGenerator<Line> {
  const newline = NEWLINES[encoding];
  let [rest, end]: [Buffer, number] = [Buffer.alloc(0), 0];
  const file = await open(path);
  try {
    for await (const chunk of file.createReadStream({ highWaterMark: CHUNK_BYTES, autoClose: false })) {
      rest = Buffer.concat([rest, chunk]);
      for (let index = indexOfNewline(rest, newline); index >= 0; index = indexOfNewline(rest, newline)) {
        const written = decode(rest.subarray(0, index), encoding);
        const text = trimLine(written);
        end += index + newline.length;
        yield { text, end, hasNewline: true, clean: encoding === 'utf-8' && text === written };
        rest = rest.subarray(index + newline.length);
      }
      if (rest.length > LONGEST_LINE) throw new InputError("it is not a sweep's table");
    }
  } finally {
    // Windows cannot replace a file that is still open.
    await file.close();
  }
  if (rest.length > 0)
    yield { text: trimLine(decode(rest, encoding)), end: end + rest.length, hasNewline: false, clean: false };
}
