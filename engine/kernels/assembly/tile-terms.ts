/** Works out a rule's terms for rows of tiles, or of entities. */
import { get, getTwo, item, List, lengthOf, Numbers, put, putTwo, whole } from './arrays';
import { calculateTerm, fill, isTrue, Operation, PART, resultsOf, TERM_BYTES } from './terms';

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
  fill(out, 0, n);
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
        if (operation >= Operation.Select) calculateTerm(terms, at, scratch, out, n);
        else if (operation === Operation.Store) copy(whole(a) + offset, resultsOf(scratch, b), n);
        else if (operation === Operation.Check) {
          if (anyTrue(resultsOf(scratch, b), n)) put(whole(a), 0, 1);
        } else if (operation >= Operation.Around)
          sumNeighbours(out, whole(a), operation, whole(b), first, n, row, columns, rows, wraps);
        else if (operation === Operation.Value && row === from && first === 0) fill(out, a, PART);
      }
    }
  }
}
