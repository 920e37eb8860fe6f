/** systems/sensing/cast-feelers.ts, in a world where no wall is in the way. */
import {
  first,
  get,
  getTwo,
  item,
  List,
  Numbers,
  own,
  pairOf,
  put,
  putTwo,
  second,
  Wholes,
  whole,
  wholeAt,
} from './arrays';
import { aim } from './exact';
import { entityIn, offsetTo, SLOT_BYTES, STRETCH_BYTES, Stretch, search, squaredLength } from './search';

/** Room for a number for each line, and for one more so that they can be taken in pairs. */
const LINES_BYTES: usize = 8 * 66;

// Where each is in the scratch: the lines' unit vectors, the distances along them, and the search's results.
const LINE_X: usize = 0;
const LINE_Y: usize = LINES_BYTES;
const AHEAD: usize = 2 * LINES_BYTES;
const BEHIND: usize = 3 * LINES_BYTES;
const TO_FOOD: usize = 4 * LINES_BYTES;
const STRETCHES: usize = 6 * LINES_BYTES;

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

/** Shortens the distance along each of a pair of lines to where it enters a body, if it `hits` it. */
function shorten(pair: usize, dx: v128, dy: v128, size: v128, aside: v128, hits: v128): void {
  const zero = f64x2.splat(0);
  const never = f64x2.splat(f64.POSITIVE_INFINITY);
  const along = f64x2.add(f64x2.mul(dx, v128.load(pair, LINE_X)), f64x2.mul(dy, v128.load(pair, LINE_Y)));
  const depth = f64x2.sqrt(f64x2.sub(f64x2.mul(size, size), f64x2.mul(aside, aside)));
  const distance = v128.bitselect(f64x2.pmax(zero, f64x2.sub(f64x2.abs(along), depth)), never, hits);
  const ahead = v128.bitselect(distance, never, f64x2.gt(along, zero));
  const behind = v128.bitselect(distance, never, f64x2.lt(along, zero));
  v128.store(pair, f64x2.pmin(v128.load(pair, AHEAD), ahead), AHEAD);
  v128.store(pair, f64x2.pmin(v128.load(pair, BEHIND), behind), BEHIND);
}

/** Casts the lines at the bodies of some grids. */
function cast(scratch: usize, grids: List, from: i32, centre: v128, radius: Numbers, lines: i32, range: f64): void {
  const end = search(grids, first(centre), second(centre), range, scratch + STRETCHES);
  const rangeSquared = f64x2.splat(range * range);
  for (let at = scratch + STRETCHES; at < end; at += STRETCH_BYTES) {
    const stretch = changetype<Stretch>(at);
    const shift = stretch.shift;
    for (let slot = stretch.start, last = stretch.end; slot < last; slot += SLOT_BYTES) {
      const away = offsetTo(slot, centre, shift);
      const entity = entityIn(slot);
      // What is out of range has no size, so nothing hits it.
      const size = v128.and(v128.load64_splat(radius + 8 * entity), f64x2.lt(squaredLength(away), rangeSquared));
      const dx = i64x2.shuffle(away, away, 0, 0);
      const dy = i64x2.shuffle(away, away, 1, 1);
      for (let pair = scratch; pair < scratch + 8 * lines; pair += 16) {
        const aside = f64x2.sub(f64x2.mul(dx, v128.load(pair, LINE_Y)), f64x2.mul(dy, v128.load(pair, LINE_X)));
        const hits = f64x2.lt(f64x2.abs(aside), size);
        if (v128.any_true(hits) && entity !== from) shorten(pair, dx, dy, size, aside, hits);
      }
    }
  }
}

function reading(nearest: f64, toFood: f64, range: f64): f64 {
  return (nearest < toFood ? nearest - range : toFood) / range;
}

export function castFeelers(
  from: i32,
  to: i32,
  scratch: usize,
  members: List,
  rows: Wholes,
  food: List,
  creatures: List,
  x: Numbers,
  y: Numbers,
  heading: Numbers,
  radius: Numbers,
  ranges: List,
  count: i32,
  lines: i32,
  stepSine: f64,
  stepCosine: f64,
  readings: Numbers,
): void {
  for (let i = from; i < to; i++) {
    const entity = whole(item(members, i));
    const range = own(ranges, i);
    const centre = pairOf(get(x, entity), get(y, entity));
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
  }
}
