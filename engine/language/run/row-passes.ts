/** The loops over one row of tiles. */

export type Row = Float64Array;

type Pass = (out: Row, a: Row, b: Row) => void;

// Each loop is written out, since one that called a function for each tile would be several times slower.
// biome-ignore format: a loop a line
export const PASSES: Readonly<Record<string, Pass>> = {
  '+': (out, a, b) => { for (let i = 0; i < out.length; i++) out[i] = a[i] + b[i]; },
  '-': (out, a, b) => { for (let i = 0; i < out.length; i++) out[i] = a[i] - b[i]; },
  '*': (out, a, b) => { for (let i = 0; i < out.length; i++) out[i] = a[i] * b[i]; },
  '/': (out, a, b) => { for (let i = 0; i < out.length; i++) out[i] = a[i] / b[i]; },
  '==': (out, a, b) => { for (let i = 0; i < out.length; i++) out[i] = +(a[i] === b[i]); },
  '!=': (out, a, b) => { for (let i = 0; i < out.length; i++) out[i] = +(a[i] !== b[i]); },
  '<': (out, a, b) => { for (let i = 0; i < out.length; i++) out[i] = +(a[i] < b[i]); },
  '<=': (out, a, b) => { for (let i = 0; i < out.length; i++) out[i] = +(a[i] <= b[i]); },
  '>': (out, a, b) => { for (let i = 0; i < out.length; i++) out[i] = +(a[i] > b[i]); },
  '>=': (out, a, b) => { for (let i = 0; i < out.length; i++) out[i] = +(a[i] >= b[i]); },
  min: (out, a, b) => { for (let i = 0; i < out.length; i++) out[i] = Math.min(a[i], b[i]); },
  max: (out, a, b) => { for (let i = 0; i < out.length; i++) out[i] = Math.max(a[i], b[i]); },
  '&&': (out, a, b) => { for (let i = 0; i < out.length; i++) out[i] = a[i] && b[i]; },
  '||': (out, a, b) => { for (let i = 0; i < out.length; i++) out[i] = a[i] || b[i]; },
};

/** Fills `out` with the tiles of a mask at which a row has a value, or if `differs` is 1 has not. Says whether there are any. */
export function narrow(out: Row, mask: Row, values: Row, value: number, differs: number): boolean {
  let count = 0;
  for (let i = 0; i < out.length; i++) {
    const kept = mask[i] * (+(values[i] === value) ^ differs);
    out[i] = kept;
    count += kept;
  }
  return count > 0;
}

export function addFour(out: Row, start: Row, [a, b, c, d]: readonly Row[]): void {
  for (let i = 0; i < out.length; i++) out[i] = start[i] + a[i] + b[i] + c[i] + d[i];
}

export function addEight(out: Row, start: Row, [a, b, c, d, e, f, g, h]: readonly Row[]): void {
  for (let i = 0; i < out.length; i++) out[i] = start[i] + a[i] + b[i] + c[i] + d[i] + e[i] + f[i] + g[i] + h[i];
}

export function both(out: Row, a: Row, first: number, b: Row, second: number): void {
  for (let i = 0; i < out.length; i++) out[i] = +(a[i] === first) & +(b[i] === second);
}

export function either(out: Row, a: Row, first: number, b: Row, second: number): void {
  for (let i = 0; i < out.length; i++) out[i] = +(a[i] === first) | +(b[i] === second);
}
