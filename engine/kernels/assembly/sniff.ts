/** systems/sensing/sniff.ts */
import {
  bitAt,
  get,
  getBoth,
  getTwo,
  List,
  lengthOf,
  Numbers,
  own,
  putTwo,
  WholeList,
  Wholes,
  wholeAt,
  wholeItem,
} from './arrays';
import { allowsStepPast, stepsFreely, usePassage } from './passage';
import { placesOf, scentOn, withinPatches } from './scent';
import { columnOf, columns, NO_TILE, rowOf, rows, tileAt, useSpace, walls, wraps } from './space';
import { facing } from './ties';

const SPOTS: i32 = 4;
// The channels.
const WALL: i32 = 0;
const FOOD: i32 = 1;
const HOME: i32 = 2;
const FIRST_SCENT: i32 = 3;

// A vector has a whole number for each spot: here, left, ahead and right. A set of spots is a number with a bit for each.
// These have the octants' steps, from the last to the first and on to the second.
const STEPS_ACROSS = memory.data<i32>([-1, 0, 1, 1, 1, 0, -1, -1, -1, 0]);
const STEPS_DOWN = memory.data<i32>([-1, -1, -1, 0, 1, 1, 1, 0, -1, -1]);

/** The spots' columns or rows, or NO_TILE beyond a walled edge. */
function spotsAlong(place: i32, steps: Wholes, ahead: i32, count: i32): v128 {
  const next = i32x4.add(i32x4.splat(place), i32x4.replace_lane(v128.load(steps + 4 * ahead - 4), 0, 0));
  if (place > 0 && place < count - 1) return next;
  const unlessBefore = v128.bitselect(i32x4.splat(wraps ? 0 : NO_TILE), next, i32x4.eq(next, i32x4.splat(count)));
  return v128.bitselect(i32x4.splat(wraps ? count - 1 : NO_TILE), unlessBefore, i32x4.eq(next, i32x4.splat(-1)));
}

/** `bits` has one for each tile. */
function spotsIn(bits: Wholes, tiles: v128): i32 {
  const firstTwo = bitAt(bits, i32x4.extract_lane(tiles, 0)) | (bitAt(bits, i32x4.extract_lane(tiles, 1)) << 1);
  return firstTwo | (bitAt(bits, i32x4.extract_lane(tiles, 2)) << 2) | (bitAt(bits, i32x4.extract_lane(tiles, 3)) << 3);
}

/** `grids` has the address of each one's occupied tiles. */
function spotsHeldBy(grids: WholeList, tiles: v128): i32 {
  let spots = 0;
  for (let i = lengthOf(grids) - 1; i >= 0; i--) spots |= spotsIn(wholeItem(grids, i), tiles);
  return spots;
}

/** Its own, and those that it may step to. */
function spotsInReach(column: i32, row: i32, across: v128, down: v128): i32 {
  const left = <i32>allowsStepPast(column, row, i32x4.extract_lane(across, 1), i32x4.extract_lane(down, 1));
  const ahead = <i32>allowsStepPast(column, row, i32x4.extract_lane(across, 2), i32x4.extract_lane(down, 2));
  const right = <i32>allowsStepPast(column, row, i32x4.extract_lane(across, 3), i32x4.extract_lane(down, 3));
  return 1 | (left << 1) | (ahead << 2) | (right << 3);
}

/** For each set of two spots, a 1 for each that is in it. */
const ONES = memory.data<f64>([0, 0, 1, 0, 0, 1, 1, 1]);

/** Gives a channel these four readings, but 0 for each spot that is not in a set. */
function read(readings: Numbers, channel: i32, spots: i32, firstTwo: v128, lastTwo: v128): void {
  putTwo(readings, channel * SPOTS, f64x2.mul(firstTwo, getTwo(ONES, 2 * (spots & 3))));
  putTwo(readings, channel * SPOTS + 2, f64x2.mul(lastTwo, getTwo(ONES, 2 * ((spots >> 2) & 3))));
}

function readScent(readings: Numbers, channel: i32, spots: i32, strengths: v128): void {
  const perStrength = f64x2.splat(1 / 256);
  const lastTwo = f64x2.convert_low_i32x4_s(i64x2.shuffle(strengths, strengths, 1, 1));
  read(
    readings,
    channel,
    spots,
    f64x2.mul(f64x2.convert_low_i32x4_s(strengths), perStrength),
    f64x2.mul(lastTwo, perStrength),
  );
}

export function sniff(
  from: i32,
  to: i32,
  _scratch: usize,
  members: WholeList,
  space: List,
  passage: WholeList,
  ties: List,
  food: WholeList,
  home: WholeList,
  scents: WholeList,
  smells: List,
  blockRows: Wholes,
  x: Numbers,
  y: Numbers,
  heading: Numbers,
  readings: Numbers,
): void {
  useSpace(space);
  usePassage(passage);
  const channels = FIRST_SCENT + (lengthOf(scents) >> 1);
  for (let i = from; i < to; i++) {
    const entity = wholeItem(members, i);
    const ahead = facing(ties, entity, get(heading, entity));
    const tile = tileAt(getBoth(x, y, entity));
    const column = columnOf(tile);
    const row = rowOf(tile);
    const across = spotsAlong(column, STEPS_ACROSS, ahead, columns);
    const down = spotsAlong(row, STEPS_DOWN, ahead, rows);
    // The first tile stands in for any outside the world.
    const outside = i32x4.shr_s(v128.or(across, down), 31);
    const keptAcross = v128.andnot(across, outside);
    const keptDown = v128.andnot(down, outside);
    const tiles = i32x4.add(i32x4.mul(keptDown, i32x4.splat(columns)), keptAcross);
    let open = ~i32x4.bitmask(outside);
    if (walls !== 0) open &= ~spotsIn(walls, tiles);
    if (!stepsFreely) open &= spotsInReach(column, row, across, down);
    const at = readings + 8 * wholeAt(blockRows, entity) * channels * SPOTS;
    const ones = f64x2.splat(1);
    read(at, WALL, ~open, ones, ones);
    read(at, FOOD, open & spotsHeldBy(food, tiles), ones, ones);
    read(at, HOME, open & spotsHeldBy(home, tiles), ones, ones);
    const smelt = own(smells, i) !== 0 ? open : 0;
    const places = placesOf(keptAcross, keptDown);
    const within = withinPatches(keptAcross, keptDown);
    for (let channel = FIRST_SCENT; channel < channels; channel++)
      readScent(at, channel, smelt, scentOn(scents, channel - FIRST_SCENT, places, within));
  }
}
