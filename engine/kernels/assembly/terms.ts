/** The terms of a rule (engine/language/bulk), worked out two numbers at a time. Their list has four numbers for each: an
 * operation, and what it works on, which may be terms that come before it. */
import { getTwo, item, List, Numbers, putTwo, whole } from './arrays';

/** In the order of OPERATIONS in engine/language/bulk/terms.ts. */
export enum Operation {
  Value,
  Grid,
  Own,
  Squared,
  Around,
  Square,
  Cross,
  Store,
  Check,
  Select,
  Add,
  Subtract,
  Multiply,
  Divide,
  Equal,
  Unequal,
  Less,
  AtMost,
  Min,
  Max,
  Negate,
  Abs,
  Floor,
  Ceil,
  Sqrt,
}

/** Tiles or neighbours are taken so many at a time, so that every term's results stay in the nearest cache. */
export const PART: i32 = 128;
/** Each term has room for its results, and then for their address, which for a grid is in the grid itself. */
export const TERM_BYTES: usize = 8 * PART + 64;

export function resultsOf(scratch: usize, term: f64): Numbers {
  return load<usize>(scratch + TERM_BYTES * whole(term), 8 * PART);
}

function asNumber(mask: v128): v128 {
  return v128.and(mask, f64x2.splat(1));
}

/** Neither 0 nor NaN. */
export function isTrue(values: v128): v128 {
  return f64x2.gt(f64x2.abs(values), f64x2.splat(0));
}

// biome-ignore format: a loop a line
function calculate(operation: i32, out: Numbers, a: Numbers, b: Numbers, c: Numbers, n: i32): void {
  switch (operation) {
    case Operation.Select: for (let i = 0; i < n; i += 2) putTwo(out, i, v128.bitselect(getTwo(b, i), getTwo(c, i), isTrue(getTwo(a, i)))); break;
    case Operation.Add: for (let i = 0; i < n; i += 2) putTwo(out, i, f64x2.add(getTwo(a, i), getTwo(b, i))); break;
    case Operation.Subtract: for (let i = 0; i < n; i += 2) putTwo(out, i, f64x2.sub(getTwo(a, i), getTwo(b, i))); break;
    case Operation.Multiply: for (let i = 0; i < n; i += 2) putTwo(out, i, f64x2.mul(getTwo(a, i), getTwo(b, i))); break;
    case Operation.Divide: for (let i = 0; i < n; i += 2) putTwo(out, i, f64x2.div(getTwo(a, i), getTwo(b, i))); break;
    case Operation.Equal: for (let i = 0; i < n; i += 2) putTwo(out, i, asNumber(f64x2.eq(getTwo(a, i), getTwo(b, i)))); break;
    case Operation.Unequal: for (let i = 0; i < n; i += 2) putTwo(out, i, asNumber(f64x2.ne(getTwo(a, i), getTwo(b, i)))); break;
    case Operation.Less: for (let i = 0; i < n; i += 2) putTwo(out, i, asNumber(f64x2.lt(getTwo(a, i), getTwo(b, i)))); break;
    case Operation.AtMost: for (let i = 0; i < n; i += 2) putTwo(out, i, asNumber(f64x2.le(getTwo(a, i), getTwo(b, i)))); break;
    case Operation.Min: for (let i = 0; i < n; i += 2) putTwo(out, i, f64x2.min(getTwo(a, i), getTwo(b, i))); break;
    case Operation.Max: for (let i = 0; i < n; i += 2) putTwo(out, i, f64x2.max(getTwo(a, i), getTwo(b, i))); break;
    case Operation.Negate: for (let i = 0; i < n; i += 2) putTwo(out, i, f64x2.neg(getTwo(a, i))); break;
    case Operation.Abs: for (let i = 0; i < n; i += 2) putTwo(out, i, f64x2.abs(getTwo(a, i))); break;
    case Operation.Floor: for (let i = 0; i < n; i += 2) putTwo(out, i, f64x2.floor(getTwo(a, i))); break;
    case Operation.Ceil: for (let i = 0; i < n; i += 2) putTwo(out, i, f64x2.ceil(getTwo(a, i))); break;
    default: for (let i = 0; i < n; i += 2) putTwo(out, i, f64x2.sqrt(getTwo(a, i)));
  }
}

export function fill(out: Numbers, value: f64, n: i32): void {
  for (let i = 0; i < n; i += 2) putTwo(out, i, f64x2.splat(value));
}

/** Works out the term that is `at` a place in the list, from earlier ones. @called */
export function calculateTerm(terms: List, at: i32, scratch: usize, out: Numbers, n: i32): void {
  const a = resultsOf(scratch, item(terms, at + 1));
  const b = resultsOf(scratch, item(terms, at + 2));
  calculate(whole(item(terms, at)), out, a, b, resultsOf(scratch, item(terms, at + 3)), n);
}
