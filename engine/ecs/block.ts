import { type Allocation, Allocator } from '../memory/allocator.ts';

export interface BlockSpec {
  readonly name: string;
  readonly length: number;
}

/**
 * A run of numbers for each member of one species, such as a genome. It is indexed by the entity's row in its species
 * and not by the entity, so a brain's weights cost nothing for the food around it.
 */
export class Block {
  readonly length: number;
  /** An entity's numbers start at `row * length`. A birth may replace the array. */
  values = new Float64Array(0);
  private views: (Float64Array | undefined)[] = [];
  private readonly allocation: Allocation;

  constructor(length: number);
  /** @internal */
  constructor(length: number, allocator: Allocator);
  constructor(length: number, allocator = new Allocator()) {
    // A checked parameter may be held as a float, which would make every index worked out from it one too.
    this.length = length | 0;
    this.allocation = allocator.allocate(Float64Array, 0, (values) => {
      this.values = values;
      this.views = [];
    });
  }

  /** A view of one row. It allocates, so hot loops index `values` instead. */
  row(row: number): Float64Array {
    return this.values.subarray(row * this.length, (row + 1) * this.length);
  }

  /** The same view, kept for the next time. That is worth its memory only for wide rows that are read every tick. */
  keptRow(row: number): Float64Array {
    while (this.views.length <= row) this.views.push(undefined);
    this.views[row] ??= this.row(row);
    return this.views[row];
  }

  copy(from: number, to: number): void {
    this.values.copyWithin(to * this.length, from * this.length, (from + 1) * this.length);
  }

  reset(row: number): void {
    const end = (row + 1) * this.length;
    this.expect(row + 1);
    this.values.fill(0, end - this.length, end);
  }

  /** @internal Makes room for at least so many rows. */
  expect(rows: number): void {
    if (rows * this.length > this.values.length) this.allocation.resize(Math.ceil(1.5 * (rows + 7)) * this.length);
  }

  /** @internal For when its species no longer has it. */
  discard(): void {
    this.allocation.release();
  }
}
