/** engine/space/space.ts. A kernel calls `useSpace` before any of the rest. */
import { bitAt, get, item, List, Wholes, whole } from './arrays';

export const NO_TILE: i32 = -1;
const QUARTER_PI: f64 = Math.PI / 4;

const OCTANT_X = memory.data<i8>([0, 1, 1, 1, 0, -1, -1, -1]);
const OCTANT_Y = memory.data<i8>([-1, -1, 0, 1, 1, 1, 0, -1]);
const OCTANT_STEPS = memory.data<f64>([0, -1, 1, -1, 1, 0, 1, 1, 0, 1, -1, 1, -1, 0, -1, -1]);
const OCTANT_HEADING = memory.data<f64>([
  0, QUARTER_PI, 2 * QUARTER_PI, 3 * QUARTER_PI, 4 * QUARTER_PI, -3 * QUARTER_PI, -2 * QUARTER_PI, -QUARTER_PI,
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

/** Takes what `Space.describe` gives. */
export function useSpace(space: List): void {
  width = item(space, 0);
  height = item(space, 1);
  wraps = item(space, 2) !== 0;
  tileSize = item(space, 3);
  columns = whole(item(space, 4));
  rows = whole(item(space, 5));
  walls = whole(item(space, 6));
}

export function octantX(octant: i32): i32 {
  return load<i8>(OCTANT_X + octant);
}

export function octantY(octant: i32): i32 {
  return load<i8>(OCTANT_Y + octant);
}

/** Both at once. */
export function octantStep(octant: i32): v128 {
  return v128.load(OCTANT_STEPS + 16 * octant);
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

function tileAlong(at: f64, count: i32): i32 {
  let tiles = at;
  if (tileSize !== 1) tiles /= tileSize;
  return min(whole(trunc(tiles)), count - 1);
}

export function columnAt(x: f64): i32 {
  return tileAlong(x, columns);
}

export function rowAt(y: f64): i32 {
  return tileAlong(y, rows);
}

function stepAlong(place: i32, step: i32, count: i32): i32 {
  const next = place + step;
  if (<u32>next < <u32>count) return next;
  return wraps ? next - step * count : NO_TILE;
}

export function stepColumn(column: i32, octant: i32): i32 {
  return stepAlong(column, octantX(octant), columns);
}

export function stepRow(row: i32, octant: i32): i32 {
  return stepAlong(row, octantY(octant), rows);
}

export function isOpen(column: i32, row: i32): bool {
  if ((column | row) < 0) return false;
  return walls === 0 || bitAt(walls, row * columns + column) === 0;
}
