/** The operators and the functions of numbers alone, with the same bits on every engine. */

import { atan2, clamp, cos, exp, log, sin } from '../math/exact.ts';

const LARGEST_MULTIPLIED_POWER = 1024;

export function power(base: number, exponent: number): number {
  if (exponent === 0.5) return Math.sqrt(base);
  if (Number.isInteger(exponent) && Math.abs(exponent) <= LARGEST_MULTIPLIED_POWER) {
    let result = 1;
    for (let left = Math.abs(exponent), square = base; left > 0; left >>= 1, square *= square)
      if (left & 1) result *= square;
    return exponent < 0 ? 1 / result : result;
  }
  if (base < 0 && !Number.isInteger(exponent)) return Number.NaN;
  const size = exp(exponent * log(Math.abs(base)));
  return base < 0 && exponent % 2 !== 0 ? -size : size;
}

export type Arithmetic = (a: number, b: number, c: number) => number;

export const ARITHMETIC: ReadonlyMap<string, Arithmetic> = new Map(
  Object.entries<Arithmetic>({
    '+': (a, b) => a + b,
    '-': (a, b) => a - b,
    '*': (a, b) => a * b,
    '/': (a, b) => a / b,
    '%': (a, b) => a % b,
    '**': power,
    '==': (a, b) => +(a === b),
    '!=': (a, b) => +(a !== b),
    '<': (a, b) => +(a < b),
    '<=': (a, b) => +(a <= b),
    '>': (a, b) => +(a > b),
    '>=': (a, b) => +(a >= b),
    negate: (a) => -a,
    '!': (a) => +!a,
    abs: (a) => Math.abs(a),
    min: (a, b) => Math.min(a, b),
    max: (a, b) => Math.max(a, b),
    clamp,
    floor: (a) => Math.floor(a),
    ceil: (a) => Math.ceil(a),
    round: (a) => Math.round(a),
    sign: (a) => Math.sign(a),
    sqrt: (a) => Math.sqrt(a),
    exp,
    log,
    sin,
    cos,
    atan2,
  }),
);
