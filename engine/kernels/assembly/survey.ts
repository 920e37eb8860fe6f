/** engine/space/survey.ts */
import {
  first,
  get,
  getBoth,
  item,
  List,
  Numbers,
  put,
  putTwo,
  second,
  WholeList,
  Wholes,
  whole,
  wholeItem,
} from './arrays';
import { aim } from './exact';
import { dropBehindWalls } from './lines';
import { FOUND_BYTES, foundAt, gridAt, gridCount, keepIf, searchPart } from './search';
import { useSpace } from './space';

/** Nearer than this to dead abeam, it takes angles or a lot to tell whether something is ahead. */
const ABEAM: f64 = 1e-6;
const LEFT_TO_PLAIN: f64 = -1;

/** How far the half of a unit disc that faces this way stretches along each axis. */
function extentOfHalf(forward: v128): v128 {
  const sideways = f64x2.abs(i64x2.shuffle(forward, forward, 1, 0));
  return v128.bitselect(f64x2.splat(1), sideways, f64x2.ge(forward, f64x2.splat(0)));
}

/** Writes the results in order of uid, by counting for four at a time how many come before each. `uids` is room for those. */
function writeOldestFirst(start: usize, count: i32, uid: Numbers, uids: Wholes, results: Numbers): void {
  for (let i = 0; i < count; i++)
    store<i32>(uids + 4 * i, whole(get(uid, whole(foundAt(start + i * FOUND_BYTES).entity))));
  // What fills up the last four comes after all the rest.
  v128.store(uids + 4 * count, i32x4.splat(i32.MAX_VALUE));
  for (let i = 0; i < count; i += 4) {
    const four = v128.load(uids + 4 * i);
    let before = i32x4.splat(0);
    for (let at = uids; at < uids + 4 * count; at += 16) {
      // A mask that holds is -1.
      const firstTwo = i32x4.add(i32x4.lt_s(v128.load32_splat(at), four), i32x4.lt_s(v128.load32_splat(at, 4), four));
      const lastTwo = i32x4.add(
        i32x4.lt_s(v128.load32_splat(at, 8), four),
        i32x4.lt_s(v128.load32_splat(at, 12), four),
      );
      before = i32x4.sub(before, i32x4.add(firstTwo, lastTwo));
    }
    write(start + i * FOUND_BYTES, results, i32x4.extract_lane(before, 0));
    write(start + (i + 1) * FOUND_BYTES, results, i32x4.extract_lane(before, 1));
    write(start + (i + 2) * FOUND_BYTES, results, i32x4.extract_lane(before, 2));
    write(start + (i + 3) * FOUND_BYTES, results, i32x4.extract_lane(before, 3));
  }
  put(results, 0, count);
}

function write(at: usize, results: Numbers, place: i32): void {
  put(results, 1 + 3 * place, foundAt(at).entity);
  putTwo(results, 2 + 3 * place, foundAt(at).offset);
}

export function survey(
  from: i32,
  to: i32,
  scratch: usize,
  members: WholeList,
  space: List,
  grids: List,
  largest: List,
  x: Numbers,
  y: Numbers,
  heading: Numbers,
  radius: Numbers,
  uid: Numbers,
  range: f64,
  ownShare: f64,
  share: f64,
  limit: f64,
  aheadOnly: i32,
  stopsAtWalls: i32,
  most: i32,
  rowLength: i32,
  results: Numbers,
): void {
  useSpace(space);
  const start = scratch + 8 * rowLength;
  const gridsToSearch = gridCount(grids);
  for (let i = from; i < to; i++) {
    const self = wholeItem(members, i);
    const centre = getBoth(x, y, self);
    const reach = range + ownShare * get(radius, self);
    const forward = aheadOnly ? aim(get(heading, self)) : f64x2.splat(0);
    const onwards = aheadOnly ? extentOfHalf(forward) : f64x2.splat(1);
    const back = aheadOnly ? extentOfHalf(f64x2.neg(forward)) : f64x2.splat(1);
    let found = start;
    for (let nth = 0; nth < gridsToSearch; nth++) {
      const farthest = min(limit, reach + share * item(largest, nth));
      const slack = f64x2.splat(2 * ABEAM + 1e-9 * farthest);
      const least = f64x2.neg(f64x2.add(f64x2.mul(back, f64x2.splat(farthest)), slack));
      const greatest = f64x2.add(f64x2.mul(onwards, f64x2.splat(farthest)), slack);
      found = searchPart(gridAt(grids, nth), centre, farthest, least, greatest, found);
    }
    let end = start;
    let abeam = 0;
    for (let at = start; at < found; at += FOUND_BYTES) {
      const other = whole(foundAt(at).entity);
      const within = reach + share * get(radius, other);
      const parts = f64x2.mul(foundAt(at).offset, forward);
      const along = first(parts) + second(parts);
      const isNear = <i32>(other !== self) & <i32>(foundAt(at).squared <= within * within);
      abeam += isNear & <i32>(abs(along) <= ABEAM);
      end = keepIf(<bool>(isNear & <i32>(along >= 0)), at, end);
    }
    if (stopsAtWalls) end = dropBehindWalls(centre, start, end);
    const count = <i32>((end - start) / FOUND_BYTES);
    const row = results + 8 * rowLength * i;
    if (count > most || (aheadOnly && abeam > 0)) put(row, 0, LEFT_TO_PLAIN);
    else writeOldestFirst(start, count, uid, scratch, row);
  }
}
