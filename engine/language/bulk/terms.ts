/** A term has a number for every tile, or for every entity. A simple rule is turned into terms, which a kernel works out in bulk. */

import type { World } from '../../ecs/world.ts';

/** In the order of `Operation` in engine/kernels/assembly/tile-terms.ts. Those from `select` on take other terms. */
// biome-ignore format: a kind a line
const OPERATIONS = [
  'value', 'grid', 'around', 'square', 'cross', 'store', 'check',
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

/** Gives what works out some terms, and all that they rest on, for every tile. That says whether it could. */
export function passOver({ kernels }: World, layout: Layout, wanted: readonly Term[]): () => boolean {
  const places = new Map<Term, number>();
  const place = (one: Term): void => {
    if (places.has(one)) return;
    one.args.forEach(place);
    places.set(one, places.size);
  };
  wanted.forEach(place);
  return () => {
    const { columns, rows, wraps } = layout;
    const size = { count: rows, cost: (columns * places.size) / 2, scratchBytes: TERM_BYTES * places.size };
    const terms: number[] = [];
    for (const { operation, args, grid, number } of places.keys()) {
      const end = terms.push(OPERATIONS.indexOf(operation)) + 3;
      if (grid) terms.push(grid().byteOffset);
      if (number) terms.push(number());
      for (const arg of args) terms.push(places.get(arg) as number);
      while (terms.length < end) terms.push(0);
    }
    return kernels.run({ kernel: 'workOutTerms', ...size, values: { terms, columns, rows, wraps: +wraps } });
  };
}
