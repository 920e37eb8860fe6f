/** Sums a term over each creature's neighbours, as `near` of engine/language/run/places.ts lists them. */
import { Bytes, get, getBoth, item, List, lengthOf, Numbers, put, whole } from './arrays';
import { FOUND_BYTES, Found, foundAt, gridAt, gridCount, keepIf, search } from './search';
import { calculateTerm, fill, Operation, PART, TERM_BYTES } from './terms';

/** As in engine/define/core.ts. */
const ALIVE: u8 = 1;

function uidAt(uid: Numbers, at: usize): f64 {
  return get(uid, whole(foundAt(at).entity));
}

/** Shell's sort. It moves only each one's entity and squared distance. */
function sortOldestFirst(start: usize, count: i32, uid: Numbers): void {
  for (let gap = count; gap > 1; ) {
    gap = gap < 16 ? 1 : (gap / 3) | 1;
    const step = gap * FOUND_BYTES;
    for (let next = start + step; next < start + count * FOUND_BYTES; next += FOUND_BYTES) {
      const moved = v128.load(next, offsetof<Found>('squared'));
      const key = uidAt(uid, next);
      let at = next;
      for (; at >= start + step && uidAt(uid, at - step) > key; at -= step)
        v128.store(at, v128.load(at - step, offsetof<Found>('squared')), offsetof<Found>('squared'));
      v128.store(at, moved, offsetof<Found>('squared'));
    }
  }
}

/** Works out every term for `n` neighbours, and gives the last one's results. Here a grid is read at the neighbour. */
function workOutFor(self: i32, neighbours: usize, n: i32, terms: List, scratch: usize): Numbers {
  let out = scratch;
  for (let at = 0; at < lengthOf(terms); at += 4, out += TERM_BYTES) {
    const operation = whole(item(terms, at));
    const grid = whole(item(terms, at + 1));
    if (operation >= Operation.Select) calculateTerm(terms, at, scratch, out, n);
    else if (operation === Operation.Own) fill(out, get(grid, self), n);
    else if (operation === Operation.Grid)
      for (let i = 0; i < n; i++) put(out, i, get(grid, whole(foundAt(neighbours + i * FOUND_BYTES).entity)));
    else if (operation === Operation.Squared)
      for (let i = 0; i < n; i++) put(out, i, foundAt(neighbours + i * FOUND_BYTES).squared);
  }
  return out - TERM_BYTES;
}

/** An entity whose reach is negative or NaN has no neighbours. `met` counts all that a search comes upon, the dead and the
 * searcher too. If that is over `most` it is infinite, and the rest are not worked out. */
export function sumNear(
  from: i32,
  to: i32,
  scratch: usize,
  terms: List,
  grids: List,
  reach: Numbers,
  x: Numbers,
  y: Numbers,
  state: Bytes,
  uid: Numbers,
  inOrder: bool,
  most: i32,
  sums: Numbers,
  counts: Numbers,
  met: Numbers,
): void {
  let start = scratch;
  for (let at = 0; at < lengthOf(terms); at += 4, start += TERM_BYTES) {
    store<usize>(start, start, 8 * PART);
    if (whole(item(terms, at)) === Operation.Value) fill(start, item(terms, at + 1), PART);
  }
  for (let self = from; self < to; self++) {
    let found = start;
    if (get(reach, self) >= 0)
      for (let nth = 0; nth < gridCount(grids); nth++)
        found = search(gridAt(grids, nth), getBoth(x, y, self), get(reach, self), found);
    const all = <i32>((found - start) / FOUND_BYTES);
    put(met, self, all > most ? f64.POSITIVE_INFINITY : all);
    if (all > most) return;
    let end = start;
    for (let at = start; at < found; at += FOUND_BYTES) {
      const other = whole(foundAt(at).entity);
      end = keepIf(<bool>(<i32>(other !== self) & <i32>(load<u8>(state + other) === ALIVE)), at, end);
    }
    const count = <i32>((end - start) / FOUND_BYTES);
    if (inOrder) sortOldestFirst(start, count, uid);
    let sum: f64 = 0;
    for (let first = 0; first < count; first += PART) {
      const n = min(PART, count - first);
      const values = workOutFor(self, start + first * FOUND_BYTES, n, terms, scratch);
      for (let i = 0; i < n; i++) sum += get(values, i);
    }
    put(sums, self, sum);
    put(counts, self, count);
  }
}
