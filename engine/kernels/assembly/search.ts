/** `Grid.search` of engine/space/grid.ts, which finds the same in the same order. */
import { first, List, lengthOf, pairOf, second, whole, wholeAt } from './arrays';

/** What `Grid.describe` gives. */
@unmanaged
export class Grid {
  starts: f64;
  slots: f64;
  columns: f64;
  rows: f64;
  columnsPerUnit: f64;
  rowsPerUnit: f64;
  width: f64;
  height: f64;
  wraps: f64;
}

/** One result of a search. They lie end to end. */
@unmanaged
export class Found {
  /** From the point searched from, as x and y. */
  offset: v128;
  /** The square of that offset's length. */
  squared: f64;
  entity: f64;
}

export const FOUND_BYTES: usize = 32;
/** A slot holds an x, a y and an entity, and a free one's x is NaN. */
const SLOT_BYTES: usize = 24;

export function foundAt(at: usize): Found {
  return changetype<Found>(at);
}

export function gridCount(grids: List): i32 {
  return lengthOf(grids) / (offsetof<Grid>() >> 3);
}

export function gridAt(grids: List, nth: i32): Grid {
  return changetype<Grid>(grids + 8 + nth * offsetof<Grid>());
}

/** Copies a result to the end of a list, and gives the list's new end, which has moved only if it is to be kept. Which
 * are kept cannot be predicted, so this takes no branch. */
export function keepIf(isKept: bool, at: usize, end: usize): usize {
  v128.store(end, v128.load(at));
  v128.store(end, v128.load(at, 16), 16);
  return end + FOUND_BYTES * <usize>isKept;
}

function note(slot: usize, offset: v128, squared: f64, at: usize): void {
  foundAt(at).offset = offset;
  foundAt(at).squared = squared;
  store<i64>(at, load<i64>(slot, 16), offsetof<Found>('entity'));
}

/** Takes some slots two at a time. `shift` brings them round the torus to the side of the centre. */
function considerAll(start: usize, last: usize, centre: v128, shift: v128, limit: v128, room: usize): usize {
  let end = room;
  if (start >= last) return end;
  let slot = start;
  do {
    const one = f64x2.add(f64x2.sub(v128.load(slot), centre), shift);
    const next = f64x2.add(f64x2.sub(v128.load(slot, SLOT_BYTES), centre), shift);
    const ones = f64x2.mul(one, one);
    const nexts = f64x2.mul(next, next);
    const squared = f64x2.add(i64x2.shuffle(ones, nexts, 0, 2), i64x2.shuffle(ones, nexts, 1, 3));
    const within = i64x2.bitmask(f64x2.le(squared, limit));
    note(slot, one, first(squared), end);
    end += (within & 1) * FOUND_BYTES;
    note(slot + SLOT_BYTES, next, second(squared), end);
    slot += 2 * SLOT_BYTES;
    end += ((within >> 1) & <i32>(slot <= last)) * FOUND_BYTES;
  } while (slot < last);
  return end;
}

/** Writes from `room` on what a grid has within `radius` of a point, and gives where that ends. */
export function search(grid: Grid, centre: v128, radius: f64, room: usize): usize {
  return searchPart(grid, centre, radius, f64x2.splat(-radius), f64x2.splat(radius), room);
}

/** The columns and rows of a point that may lie outside the world, though on a torus by less than its size. */
function cellAt(grid: Grid, point: v128): v128 {
  const cells = v128.load(changetype<usize>(grid), offsetof<Grid>('columns'));
  const cell = f64x2.mul(point, v128.load(changetype<usize>(grid), offsetof<Grid>('columnsPerUnit')));
  if (grid.wraps !== 0) return f64x2.sub(f64x2.floor(f64x2.add(cell, cells)), cells);
  return f64x2.pmin(f64x2.pmax(f64x2.floor(cell), f64x2.splat(0)), f64x2.sub(cells, f64x2.splat(1)));
}

/** The same, but it may leave out those whose offsets are not between `least` and `most`. @called */
export function searchPart(grid: Grid, centre: v128, radius: f64, least: v128, most: v128, room: usize): usize {
  const hair = (grid.width + grid.height) * 1e-12;
  if (grid.wraps !== 0 && (2 * (radius + hair) >= grid.width || 2 * (radius + hair) >= grid.height))
    return searchWide(grid, centre, radius, room);
  const starts = <usize>whole(grid.starts);
  const slots = <usize>whole(grid.slots);
  const columns = whole(grid.columns);
  const rows = whole(grid.rows);
  const low = cellAt(grid, f64x2.add(centre, f64x2.sub(least, f64x2.splat(hair))));
  const high = cellAt(grid, f64x2.add(centre, f64x2.add(most, f64x2.splat(hair))));
  const left = whole(first(low));
  const right = whole(first(high));
  const top = whole(second(low));
  const bottom = whole(second(high));
  const limit = f64x2.splat(radius * radius);
  let end = room;
  for (let lapX = left < 0 ? -1 : 0; lapX * columns <= right; lapX++) {
    const from = max(0, left - lapX * columns);
    const to = min(columns, right + 1 - lapX * columns);
    if (from >= to) continue;
    for (let row = top; row <= bottom; row++) {
      const lapY = <i32>(row >= rows) - <i32>(row < 0);
      const shift = pairOf(<f64>lapX * grid.width, <f64>lapY * grid.height);
      const rowStart = (row - lapY * rows) * columns;
      const start = slots + SLOT_BYTES * wholeAt(starts, rowStart + from);
      end = considerAll(start, slots + SLOT_BYTES * wholeAt(starts, rowStart + to), centre, shift, limit, end);
    }
  }
  return end;
}

function shortWay(offset: f64, size: f64): f64 {
  return offset > size / 2 ? offset - size : offset < -size / 2 ? offset + size : offset;
}

/** @called */
function searchWide(grid: Grid, centre: v128, radius: f64, room: usize): usize {
  const starts = <usize>whole(grid.starts);
  const slots = <usize>whole(grid.slots);
  const columns = whole(grid.columns);
  const rows = whole(grid.rows);
  const left = <i32>floor((first(centre) - radius) * grid.columnsPerUnit) - 1;
  const top = <i32>floor((second(centre) - radius) * grid.rowsPerUnit) - 1;
  const across = <i32>min(grid.columns, ceil(2 * radius * grid.columnsPerUnit) + 3);
  const down = <i32>min(grid.rows, ceil(2 * radius * grid.rowsPerUnit) + 3);
  let end = room;
  for (let i = 0; i < down; i++) {
    for (let j = 0; j < across; j++) {
      const row = down === rows ? i : (top + i + rows) % rows;
      const cell = row * columns + (across === columns ? j : (left + j + columns) % columns);
      for (let place = wholeAt(starts, cell); place < wholeAt(starts, cell + 1); place++) {
        const slot = slots + SLOT_BYTES * place;
        const offset = f64x2.sub(v128.load(slot), centre);
        const short = pairOf(shortWay(first(offset), grid.width), shortWay(second(offset), grid.height));
        const squared = first(short) * first(short) + second(short) * second(short);
        note(slot, short, squared, end);
        if (squared <= radius * radius) end += FOUND_BYTES;
      }
    }
  }
  return end;
}
