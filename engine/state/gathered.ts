import { ARRAY_TYPES, type NumericArray, type NumericType } from '../base/arrays.ts';

/** About so many numbers are gathered at a time. */
const PART_LENGTH = 65_536;

/** A column's or a block's numbers for some entities, in their order. They are copied out of the world only when asked
 * for, so that a large world can be saved or hashed a part at a time. It holds good until the world next changes. */
export class Gathered {
  readonly type: NumericType;
  private readonly values: NumericArray;
  private readonly rows: readonly number[];
  private readonly rowLength: number;

  constructor(type: NumericType, values: NumericArray, rows: readonly number[], rowLength = 1) {
    this.type = type;
    this.values = values;
    this.rows = rows;
    this.rowLength = rowLength;
  }

  get byteLength(): number {
    return this.rows.length * this.rowLength * this.values.BYTES_PER_ELEMENT;
  }

  whole(): NumericArray {
    return this.copy(0, this.rows.length);
  }

  /** Each but the last is a multiple of four bytes long. */
  *parts(): Generator<NumericArray> {
    const rowsAtOnce = 4 * Math.ceil(PART_LENGTH / 4 / Math.max(1, this.rowLength));
    for (let from = 0; from < this.rows.length; from += rowsAtOnce)
      yield this.copy(from, Math.min(this.rows.length, from + rowsAtOnce));
  }

  private copy(from: number, to: number): NumericArray {
    const { values, rows, rowLength } = this;
    const copy = new ARRAY_TYPES[this.type]((to - from) * rowLength);
    for (let i = from, next = 0; i < to; i++)
      for (let at = rows[i] * rowLength, end = at + rowLength; at < end; at++) copy[next++] = values[at];
    return copy;
  }
}
