/** systems/sensing/cast-feelers.ts */
import {
  first,
  get,
  getBoth,
  getTwo,
  List,
  Numbers,
  own,
  put,
  putTwo,
  second,
  WholeList,
  Wholes,
  whole,
  wholeAt,
  wholeItem,
} from './arrays';
import { aim } from './exact';
import { firstWall } from './lines';
import { FOUND_BYTES, Found, foundAt, gridAt, gridCount, keepIf, search } from './search';
import { useSpace, walls, wraps } from './space';

/** Room for a number for each line, and for one more so that they can be taken in pairs. */
const LINES_BYTES: usize = 8 * 66;

// Where each is in the scratch: the lines' unit vectors, the distances along them, and the search's results.
const LINE_X: usize = 0;
const LINE_Y: usize = LINES_BYTES;
const AHEAD: usize = 2 * LINES_BYTES;
const BEHIND: usize = 3 * LINES_BYTES;
const TO_FOOD: usize = 4 * LINES_BYTES;
const RESULTS: usize = 6 * LINES_BYTES;

function layLines(scratch: usize, lines: i32, heading: f64, stepSine: f64, stepCosine: f64): void {
  const forward = aim(heading);
  let x = first(forward);
  let y = second(forward);
  for (let line = 0; line < lines; line++) {
    store<f64>(scratch + 8 * line, x, LINE_X);
    store<f64>(scratch + 8 * line, y, LINE_Y);
    const turned = x * stepCosine - y * stepSine;
    y = x * stepSine + y * stepCosine;
    x = turned;
  }
}

/** Shortens the distances along a pair of lines to where each enters any of the bodies found, whose sizes have taken the
 * place of their entities. Which they hit cannot be predicted, so all are worked out and the misses masked. */
function shorten(pair: usize, start: usize, end: usize): void {
  const zero = f64x2.splat(0);
  const lineX = v128.load(pair, LINE_X);
  const lineY = v128.load(pair, LINE_Y);
  let ahead = v128.load(pair, AHEAD);
  let behind = v128.load(pair, BEHIND);
  let at = start;
  do {
    const dx = v128.load64_splat(at, 0);
    const dy = v128.load64_splat(at, 8);
    const size = v128.load64_splat(at, offsetof<Found>('entity'));
    const aside = f64x2.sub(f64x2.mul(dx, lineY), f64x2.mul(dy, lineX));
    const along = f64x2.add(f64x2.mul(dx, lineX), f64x2.mul(dy, lineY));
    const depth = f64x2.sqrt(f64x2.abs(f64x2.sub(f64x2.mul(size, size), f64x2.mul(aside, aside))));
    // A miss has all its bits set, which is NaN and so never the less.
    const distance = v128.or(f64x2.pmax(zero, f64x2.sub(f64x2.abs(along), depth)), f64x2.ge(f64x2.abs(aside), size));
    ahead = f64x2.pmin(ahead, v128.or(distance, f64x2.le(along, zero)));
    behind = f64x2.pmin(behind, v128.or(distance, f64x2.ge(along, zero)));
    at += FOUND_BYTES;
  } while (at < end);
  v128.store(pair, ahead, AHEAD);
  v128.store(pair, behind, BEHIND);
}

/** 1 if any line comes near enough to a body that was found, and otherwise 0. */
function anyHits(scratch: usize, lines: i32, at: usize, size: f64): i32 {
  const dx = v128.load64_splat(at, 0);
  const dy = v128.load64_splat(at, 8);
  let least = f64x2.splat(size);
  let pair = scratch;
  do {
    const aside = f64x2.sub(f64x2.mul(dx, v128.load(pair, LINE_Y)), f64x2.mul(dy, v128.load(pair, LINE_X)));
    least = f64x2.pmin(least, f64x2.abs(aside));
    pair += 16;
  } while (pair < scratch + 8 * lines);
  return <i32>v128.any_true(f64x2.lt(least, f64x2.splat(size)));
}

/** Casts the lines at the bodies of some grids. @called */
function cast(scratch: usize, grids: List, from: i32, centre: v128, radius: Numbers, lines: i32, range: f64): void {
  const start = scratch + RESULTS;
  let end = start;
  for (let nth = gridCount(grids) - 1; nth >= 0; nth--) end = search(gridAt(grids, nth), centre, range, end);
  // In a large world each size is far off in memory, and in a short loop the waits for them overlap.
  for (let at = start; at < end; at += FOUND_BYTES) {
    const entity = whole(foundAt(at).entity);
    // Nothing hits what has no size.
    foundAt(at).entity = select<f64>(0, get(radius, entity), entity === from);
  }
  let kept = start;
  for (let at = start; at < end; at += FOUND_BYTES) {
    const size = foundAt(at).entity;
    const hits = anyHits(scratch, lines, at, size) & <i32>(foundAt(at).squared < range * range);
    kept = keepIf(<bool>hits, at, kept);
  }
  if (kept > start) for (let pair = scratch; pair < scratch + 8 * lines; pair += 16) shorten(pair, start, kept);
}

/** Overrules the readings, ahead or behind, that are of something beyond a wall. @called */
function stopAtWalls(
  scratch: usize,
  nearest: Numbers,
  centre: v128,
  reach: f64,
  feels: bool,
  readings: Numbers,
  count: i32,
): void {
  for (let line = 0; line < count; line++) {
    const share = firstWall(
      first(centre),
      second(centre),
      reach * get(scratch + LINE_X, line),
      reach * get(scratch + LINE_Y, line),
    );
    if (share * abs(reach) < get(nearest, line)) put(readings, line, feels ? share - 1 : 1);
  }
}

function reading(nearest: f64, toFood: f64, range: f64): f64 {
  return (nearest < toFood ? nearest - range : toFood) / range;
}

export function castFeelers(
  from: i32,
  to: i32,
  scratch: usize,
  members: WholeList,
  space: List,
  rows: Wholes,
  food: List,
  creatures: List,
  x: Numbers,
  y: Numbers,
  heading: Numbers,
  radius: Numbers,
  ranges: List,
  stopsAtWalls: List,
  feelsWalls: List,
  count: i32,
  lines: i32,
  stepSine: f64,
  stepCosine: f64,
  readings: Numbers,
): void {
  useSpace(space);
  for (let i = from; i < to; i++) {
    const entity = wholeItem(members, i);
    const range = own(ranges, i);
    const centre = getBoth(x, y, entity);
    layLines(scratch, lines, get(heading, entity), stepSine, stepCosine);
    for (let line = 0; line < lines; line += 2) {
      putTwo(scratch + AHEAD, line, f64x2.splat(range));
      putTwo(scratch + BEHIND, line, f64x2.splat(range));
    }
    cast(scratch, food, entity, centre, radius, lines, range);
    for (let line = 0; line < lines; line += 2) {
      putTwo(scratch + TO_FOOD, line, getTwo(scratch + AHEAD, line));
      putTwo(scratch + TO_FOOD + LINES_BYTES, line, getTwo(scratch + BEHIND, line));
    }
    cast(scratch, creatures, entity, centre, radius, lines, range);
    const row = readings + 8 * wholeAt(rows, entity) * count;
    for (let line = 0; line < lines; line++)
      put(row, line, reading(get(scratch + AHEAD, line), get(scratch + TO_FOOD, line), range));
    for (let line = 0; line < count - lines; line++)
      put(row, lines + line, reading(get(scratch + BEHIND, line), get(scratch + TO_FOOD + LINES_BYTES, line), range));
    const feels = own(feelsWalls, i) !== 0;
    if ((walls === 0 && wraps) || !(feels || own(stopsAtWalls, i) !== 0)) continue;
    stopAtWalls(scratch, scratch + AHEAD, centre, range, feels, row, lines);
    stopAtWalls(scratch, scratch + BEHIND, centre, -range, feels, row + 8 * lines, count - lines);
  }
}
