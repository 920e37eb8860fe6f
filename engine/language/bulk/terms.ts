/** A term has a number for every tile, or for every entity. A simple rule is turned into terms, which a kernel works out in bulk. */

import type { World } from '../../ecs/world.ts';

/** In the order of `Operation` in engine/kernels/assembly/terms.ts. Those from `select` on take other terms. In a
 * sum over a creature's neighbours, a `grid` is read at the neighbour and an `own` at the creature, and `squared` is the
 * square of the distance between them. */
// biome-ignore format: a kind a line
const OPERATIONS = [
  'value', 'grid', 'own', 'squared', 'around', 'square', 'cross', 'store', 'check',
  'select', '+', '-', '*', '/', '==', '!=', '<', '<=', 'min', 'max', 'negate', 'abs', 'floor', 'ceil', 'sqrt',
] as const;
export type Operation = (typeof OPERATIONS)[number];
const TERM_BYTES = 8 * 128 + 64;

/** How the numbers of a grid lie. Entities lie in rows by their numbers, and then count as tiles here. */
export interface Layout {
  readonly columns: number;
  rows: number;
  readonly wraps: boolean;
}

/** An array with a number for each tile. It is asked for at each use, since the world may have replaced it. */
export type Grid = () => Float64Array;

export interface Term {
  readonly operation: Operation;
  readonly args: readonly Term[];
  /** What is read, summed over or stored in. A check sets its first number if its argument holds anywhere. */
  readonly grid?: Grid;
  /** The one value, or the radius of a sum. */
  readonly number?: () => number;
}

export const term = (operation: Operation, ...args: Term[]): Term => ({ operation, args });
export const shared = (number: () => number): Term => ({ operation: 'value', args: [], number });
export const constant = (value: number): Term => shared(() => value);
export const read = (grid: Grid): Term => ({ operation: 'grid', args: [], grid });
export const store = (grid: Grid, value: Term): Term => ({ operation: 'store', args: [value], grid });
export const [ZERO, ONE] = [constant(0), constant(1)];

/** `yes` where the test is neither 0 nor NaN. */
export function select(test: Term, yes: Term, no: Term): Term {
  return test === ONE ? yes : test === ZERO ? no : term('select', test, yes, no);
}

export function isCalculation(name: string): name is Operation {
  return OPERATIONS.indexOf(name as Operation) > OPERATIONS.indexOf('select');
}

/** Some terms and all that they rest on, each after its arguments. */
export class TermList {
  private readonly places = new Map<Term, number>();

  constructor(wanted: readonly Term[]) {
    for (const one of wanted) this.add(one);
  }

  get length(): number {
    return this.places.size;
  }

  get scratchBytes(): number {
    return TERM_BYTES * this.length;
  }

  /** As a kernel takes it, with the values and the addresses of this moment. */
  describe(): number[] {
    const list: number[] = [];
    for (const { operation, args, grid, number } of this.places.keys()) {
      const end = list.push(OPERATIONS.indexOf(operation)) + 3;
      if (grid) list.push(grid().byteOffset);
      if (number) list.push(number());
      for (const arg of args) list.push(this.places.get(arg) as number);
      while (list.length < end) list.push(0);
    }
    return list;
  }

  private add(one: Term): void {
    if (this.places.has(one)) return;
    for (const arg of one.args) this.add(arg);
    this.places.set(one, this.places.size);
  }
}

/** Gives what works out some terms for every tile. That says whether it could. */
export function passOver({ kernels }: World, layout: Layout, wanted: readonly Term[]): () => boolean {
  const terms = new TermList(wanted);
  return () => {
    const { columns, rows, wraps } = layout;
    const size = { count: rows, cost: (columns * terms.length) / 2, scratchBytes: terms.scratchBytes };
    const values = { terms: terms.describe(), columns, rows, wraps: +wraps };
    return kernels.run({ kernel: 'workOutTerms', ...size, values });
  };
}
