/** systems/sensing/cast-feelers.ts, in a world where no wall is in the way. */
import { first, get, getTwo, item, List, Numbers, own, put, putTwo, second, Wholes, whole, wholeAt } from './arrays';
import { aim } from './exact';
import { FOUND_BYTES, Found, search } from './search';

/** Room for a number for each line, and for one more so that they can be taken in pairs. */
const LINES_BYTES: usize = 8 * 66;

// Where each is in the scratch: the lines' unit vectors, the distances along them, and the search's results.
const LINE_X: usize = 0;
const LINE_Y: usize = LINES_BYTES;
const AHEAD: usize = 2 * LINES_BYTES;
const BEHIND: usize = 3 * LINES_BYTES;
const TO_FOOD: usize = 4 * LINES_BYTES;
const FOUND: usize = 6 * LINES_BYTES;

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

/** Shortens the distance along each line to where it enters one of the bodies found. */
function cast(scratch: usize, end: usize, from: i32, radius: Numbers, lines: i32, range: f64): void {
  const zero = f64x2.splat(0);
  const never = f64x2.splat(f64.POSITIVE_INFINITY);
  for (let at = scratch + FOUND; at < end; at += FOUND_BYTES) {
    const found = changetype<Found>(at);
    const entity = whole(found.entity);
    if (entity === from || found.squaredDistance >= range * range) continue;
    const dx = v128.load64_splat(at, 0);
    const dy = v128.load64_splat(at, 8);
    const size = v128.load64_splat(radius + 8 * entity);
    for (let pair = scratch; pair < scratch + 8 * lines; pair += 16) {
      const lineX = v128.load(pair, LINE_X);
      const lineY = v128.load(pair, LINE_Y);
      const aside = f64x2.sub(f64x2.mul(dx, lineY), f64x2.mul(dy, lineX));
      const hits = f64x2.lt(f64x2.abs(aside), size);
      if (!v128.any_true(hits)) continue;
      const along = f64x2.add(f64x2.mul(dx, lineX), f64x2.mul(dy, lineY));
      const depth = f64x2.sqrt(f64x2.sub(f64x2.mul(size, size), f64x2.mul(aside, aside)));
      const distance = v128.bitselect(f64x2.pmax(zero, f64x2.sub(f64x2.abs(along), depth)), never, hits);
      v128.store(
        pair,
        f64x2.pmin(v128.load(pair, AHEAD), v128.bitselect(distance, never, f64x2.gt(along, zero))),
        AHEAD,
      );
      v128.store(
        pair,
        f64x2.pmin(v128.load(pair, BEHIND), v128.bitselect(distance, never, f64x2.lt(along, zero))),
        BEHIND,
      );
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
    const atX = get(x, entity);
    const atY = get(y, entity);
    layLines(scratch, lines, get(heading, entity), stepSine, stepCosine);
    for (let line = 0; line < lines; line += 2) {
      putTwo(scratch + AHEAD, line, f64x2.splat(range));
      putTwo(scratch + BEHIND, line, f64x2.splat(range));
    }
    cast(scratch, search(food, atX, atY, range, scratch + FOUND), entity, radius, lines, range);
    for (let line = 0; line < lines; line += 2) {
      putTwo(scratch + TO_FOOD, line, getTwo(scratch + AHEAD, line));
      putTwo(scratch + TO_FOOD + LINES_BYTES, line, getTwo(scratch + BEHIND, line));
    }
    cast(scratch, search(creatures, atX, atY, range, scratch + FOUND), entity, radius, lines, range);
    const row = readings + 8 * wholeAt(rows, entity) * count;
    for (let line = 0; line < lines; line++)
      put(row, line, reading(get(scratch + AHEAD, line), get(scratch + TO_FOOD, line), range));
    for (let line = 0; line < count - lines; line++)
      put(row, lines + line, reading(get(scratch + BEHIND, line), get(scratch + TO_FOOD + LINES_BYTES, line), range));
  }
}
