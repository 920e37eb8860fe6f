/** engine/space/space.ts. A kernel calls `useSpace` before any of the rest. */
import { bitAt, first, get, item, List, pairOf, second, Wholes, whole } from './arrays';

export const NO_TILE: i32 = -1;
const QUARTER_PI: f64 = Math.PI / 4;

const OCTANT_X = memory.data<i8>([0, 1, 1, 1, 0, -1, -1, -1]);
const OCTANT_Y = memory.data<i8>([-1, -1, 0, 1, 1, 1, 0, -1]);
const OCTANT_STEPS = memory.data<f64>([0, -1, 1, -1, 1, 0, 1, 1, 0, 1, -1, 1, -1, 0, -1, -1]);
const OCTANT_HEADING = memory.data<f64>([
  0,
  QUARTER_PI,
  2 * QUARTER_PI,
  3 * QUARTER_PI,
  4 * QUARTER_PI,
  -3 * QUARTER_PI,
  -2 * QUARTER_PI,
  -QUARTER_PI,
]);

// Each thread has its own copy of these.
export let width: f64;
export let height: f64;
export let wraps: bool;
export let tileSize: f64;
export let columns: i32;
export let rows: i32;
/** A bit for each tile, or 0 while there are no walls. */
export let walls: Wholes;
// These hold a number for each axis. V8 would work them out again in every turn of a loop that had them as constants.
let tileSizes: v128;
let halfTiles: v128;
let lastTile: v128;
let lastCentre: v128;
let beforeFirst: v128;
let afterLast: v128;

/** Takes what `Space.describe` gives. */
export function useSpace(space: List): void {
  width = item(space, 0);
  height = item(space, 1);
  wraps = item(space, 2) !== 0;
  tileSize = item(space, 3);
  columns = whole(item(space, 4));
  rows = whole(item(space, 5));
  walls = whole(item(space, 6));
  tileSizes = f64x2.splat(tileSize);
  halfTiles = f64x2.splat(tileSize / 2);
  lastTile = pairOf(columns - 1, rows - 1);
  lastCentre = f64x2.div(f64x2.add(f64x2.mul(lastTile, tileSizes), pairOf(width, height)), f64x2.splat(2));
  beforeFirst = wraps ? lastTile : f64x2.splat(NO_TILE);
  afterLast = f64x2.splat(wraps ? 0 : NO_TILE);
}

export function octantX(octant: i32): i32 {
  return load<i8>(OCTANT_X + octant);
}

export function octantY(octant: i32): i32 {
  return load<i8>(OCTANT_Y + octant);
}

export function octantHeading(octant: i32): f64 {
  return get(OCTANT_HEADING, octant);
}

export function octantOf(heading: f64): i32 {
  return whole(trunc(heading * (1 / QUARTER_PI) + 8.5)) & 7;
}

function keep(value: f64, size: f64): f64 {
  if (value > 0 && value < size) return value;
  if (!wraps) return value <= 0 ? 0 : size * (1 - f64.EPSILON);
  const rest = value % size;
  const wrapped = rest < 0 ? rest + size : rest + 0;
  return wrapped < size ? wrapped : 0;
}

export function keepX(x: f64): f64 {
  return keep(x, width);
}

export function keepY(y: f64): f64 {
  return keep(y, height);
}

/** The column and the row of a point. */
export function tileAt(point: v128): v128 {
  return f64x2.pmin(f64x2.floor(f64x2.div(point, tileSizes)), lastTile);
}

export function columnOf(tile: v128): i32 {
  return whole(first(tile));
}

export function rowOf(tile: v128): i32 {
  return whole(second(tile));
}

export function centreOf(tile: v128): v128 {
  return v128.bitselect(lastCentre, f64x2.add(f64x2.mul(tile, tileSizes), halfTiles), f64x2.eq(tile, lastTile));
}

/** `stepColumn` and `stepRow` at once. */
export function stepTile(tile: v128, octant: i32): v128 {
  const next = f64x2.add(tile, v128.load(OCTANT_STEPS + 16 * octant));
  const unlessBefore = v128.bitselect(afterLast, next, f64x2.gt(next, lastTile));
  return v128.bitselect(beforeFirst, unlessBefore, f64x2.lt(next, f64x2.splat(0)));
}

export function isOpen(column: i32, row: i32): bool {
  if ((column | row) < 0) return false;
  return walls === 0 || bitAt(walls, row * columns + column) === 0;
}
