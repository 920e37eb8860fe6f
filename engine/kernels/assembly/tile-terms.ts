/** Works out a tile rule's terms (engine/language/bulk) for rows of tiles, two tiles at a time. */
import { get, getTwo, item, List, lengthOf, Numbers, put, putTwo, whole } from './arrays';

/** In the order of OPERATIONS in engine/language/bulk/terms.ts. */
enum Operation {
  Value,
  Grid,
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

/** A row is taken so many tiles at a time, so that every term's results stay in the nearest cache. */
const PART: i32 = 128;
/** Each term has room for its results, and then for their address, which for a grid is in the grid itself. */
const TERM_BYTES: usize = 8 * PART + 64;

function resultsOf(scratch: usize, term: f64): Numbers {
  return load<usize>(scratch + TERM_BYTES * whole(term), 8 * PART);
}

function asNumber(mask: v128): v128 {
  return v128.and(mask, f64x2.splat(1));
}

/** Neither 0 nor NaN. */
function isTrue(values: v128): v128 {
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

function isNeighbour(shape: i32, dx: i32, dy: i32): bool {
  return dx === 0 && dy === 0 ? shape === Operation.Square : shape !== Operation.Cross || dx === 0 || dy === 0;
}

/** A column or a row that may be less than a lap outside the world, or -1 if it is past an edge. */
function inside(at: i32, count: i32, wraps: bool): i32 {
  return at >= 0 && at < count ? at : wraps ? at + (at < 0 ? count : -count) : -1;
}

/** For `n` tiles from a column on. Each sum goes row by row, as a list of neighbours does, so that it has the same bits. */
function sumNeighbours(
  out: Numbers,
  grid: Numbers,
  shape: i32,
  radius: i32,
  first: i32,
  n: i32,
  row: i32,
  columns: i32,
  rows: i32,
  wraps: bool,
): void {
  for (let i = 0; i < n; i += 2) putTwo(out, i, f64x2.splat(0));
  for (let dy = -radius; dy <= radius; dy++) {
    const down = inside(row + dy, rows, wraps);
    for (let dx = -radius; down >= 0 && dx <= radius; dx++) {
      if (!isNeighbour(shape, dx, dy)) continue;
      const line = grid + 8 * down * columns;
      const from = min(n, max(0, -dx - first));
      const to = min(n, columns - dx - first);
      const shifted = line + 8 * (first + dx);
      let i = from;
      for (; i + 2 <= to; i += 2) putTwo(out, i, f64x2.add(getTwo(out, i), getTwo(shifted, i)));
      for (let rest = from > 0 ? 0 : i; rest < n; rest = rest + 1 === from ? i : rest + 1) {
        const across = inside(first + rest + dx, columns, wraps);
        if (across >= 0) put(out, rest, get(out, rest) + get(line, across));
      }
    }
  }
}

/** It writes nothing past the last, which may be another thread's. */
function copy(to: Numbers, from: Numbers, n: i32): void {
  for (let i = 0; i + 2 <= n; i += 2) putTwo(to, i, getTwo(from, i));
  put(to, n - 1, get(from, n - 1));
}

function anyTrue(values: Numbers, n: i32): bool {
  let any = isTrue(v128.load64_splat(values + 8 * (n - 1)));
  for (let i = 0; i + 2 <= n; i += 2) any = v128.or(any, isTrue(getTwo(values, i)));
  return v128.any_true(any);
}

/** `terms` has four numbers for each: an operation, and what it works on, which may be terms that come before it. */
export function workOutTerms(
  from: i32,
  to: i32,
  scratch: usize,
  terms: List,
  columns: i32,
  rows: i32,
  wraps: bool,
): void {
  for (let row = from; row < to; row++) {
    for (let first = 0; first < columns; first += PART) {
      const n = min(PART, columns - first);
      const offset = 8 * (row * columns + first);
      for (let at = 0, out = scratch; at < lengthOf(terms); at += 4, out += TERM_BYTES) {
        const operation = whole(item(terms, at));
        const a = item(terms, at + 1);
        const b = item(terms, at + 2);
        store<usize>(out, operation === Operation.Grid ? whole(a) + offset : out, 8 * PART);
        if (operation >= Operation.Select)
          calculate(
            operation,
            out,
            resultsOf(scratch, a),
            resultsOf(scratch, b),
            resultsOf(scratch, item(terms, at + 3)),
            n,
          );
        else if (operation === Operation.Store) copy(whole(a) + offset, resultsOf(scratch, b), n);
        else if (operation === Operation.Check) {
          if (anyTrue(resultsOf(scratch, b), n)) put(whole(a), 0, 1);
        } else if (operation >= Operation.Around)
          sumNeighbours(out, whole(a), operation, whole(b), first, n, row, columns, rows, wraps);
        else if (operation === Operation.Value && row === from && first === 0)
          for (let i = 0; i < PART; i += 2) putTwo(out, i, f64x2.splat(a));
      }
    }
  }
}
