/** `Grid.search` of engine/space/grid.ts, which goes through the same slots in the same order. */
import { get, List, lengthOf, pairOf, whole, wholeAt } from './arrays';

/** What `Grid.describe` gives. */
@unmanaged
class Grid {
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

/** Some slots that lie end to end. Each holds an x, a y and an entity, and a free one's x is NaN. */
@unmanaged
export class Stretch {
  /** What takes them round the torus to the side of the point searched from, as x and y. */
  shift: v128;
  start: usize;
  end: usize;
}

export const STRETCH_BYTES: usize = 32;
export const SLOT_BYTES: usize = 24;

/** Writes from `room` on the stretches of some grids that hold all within `radius` of a point, and gives where they end.
 * The caller masks out those that are too far, as a processor could not predict which they are. */
export function search(grids: List, x: f64, y: f64, radius: f64, room: usize): usize {
  let end = room;
  for (let at = grids + 8; at < grids + 8 + 8 * lengthOf(grids); at += offsetof<Grid>())
    end = searchOne(changetype<Grid>(at), x, y, radius, end);
  return end;
}

export function offsetTo(slot: usize, centre: v128, shift: v128): v128 {
  return f64x2.add(f64x2.sub(v128.load(slot), centre), shift);
}

/** In both lanes. */
export function squaredLength(offset: v128): v128 {
  const squares = f64x2.mul(offset, offset);
  return f64x2.add(squares, i64x2.shuffle(squares, squares, 1, 0));
}

export function entityIn(slot: usize): i32 {
  return whole(load<f64>(slot, 16));
}

function addStretch(at: usize, start: usize, end: usize, shift: v128): usize {
  const stretch = changetype<Stretch>(at);
  stretch.shift = shift;
  stretch.start = start;
  stretch.end = end;
  return at + STRETCH_BYTES;
}

function cellAlong(at: f64, perUnit: f64, cells: i32, wraps: bool): i32 {
  const cell = at * perUnit;
  if (wraps) return whole(floor(cell + cells)) - cells;
  return cell < 0 ? 0 : cell < cells ? whole(floor(cell)) : cells - 1;
}

function searchOne(grid: Grid, x: f64, y: f64, radius: f64, room: usize): usize {
  const wraps = grid.wraps !== 0;
  const reach = radius + (grid.width + grid.height) * 1e-12;
  if (wraps && (2 * reach >= grid.width || 2 * reach >= grid.height)) return searchWide(grid, x, y, radius, room);
  const starts = <usize>whole(grid.starts);
  const slots = <usize>whole(grid.slots);
  const columns = whole(grid.columns);
  const rows = whole(grid.rows);
  const left = cellAlong(x - reach, grid.columnsPerUnit, columns, wraps);
  const right = cellAlong(x + reach, grid.columnsPerUnit, columns, wraps);
  const top = cellAlong(y - reach, grid.rowsPerUnit, rows, wraps);
  const bottom = cellAlong(y + reach, grid.rowsPerUnit, rows, wraps);
  let end = room;
  for (let lapX = left < 0 ? -1 : 0; lapX * columns <= right; lapX++) {
    const from = max(0, left - lapX * columns);
    const to = min(columns, right + 1 - lapX * columns);
    for (let row = top; row <= bottom; row++) {
      const lapY = <i32>(row >= rows) - <i32>(row < 0);
      const shift = pairOf(<f64>lapX * grid.width, <f64>lapY * grid.height);
      const rowStart = (row - lapY * rows) * columns;
      const start = slots + SLOT_BYTES * wholeAt(starts, rowStart + from);
      end = addStretch(end, start, slots + SLOT_BYTES * wholeAt(starts, rowStart + to), shift);
    }
  }
  return end;
}

function shiftToShortWay(offset: f64, size: f64): f64 {
  return offset > size / 2 ? -size : offset < -size / 2 ? size : 0;
}

/** Each slot is a stretch of its own, as any may be nearer the other way round. */
function searchWide(grid: Grid, x: f64, y: f64, radius: f64, room: usize): usize {
  const starts = <usize>whole(grid.starts);
  const slots = <usize>whole(grid.slots);
  const columns = whole(grid.columns);
  const rows = whole(grid.rows);
  const left = <i32>floor((x - radius) * grid.columnsPerUnit) - 1;
  const top = <i32>floor((y - radius) * grid.rowsPerUnit) - 1;
  const across = <i32>min(grid.columns, ceil(2 * radius * grid.columnsPerUnit) + 3);
  const down = <i32>min(grid.rows, ceil(2 * radius * grid.rowsPerUnit) + 3);
  let end = room;
  for (let i = 0; i < down; i++) {
    for (let j = 0; j < across; j++) {
      const row = down === rows ? i : (top + i + rows) % rows;
      const cell = row * columns + (across === columns ? j : (left + j + columns) % columns);
      for (let place = wholeAt(starts, cell); place < wholeAt(starts, cell + 1); place++) {
        const slot = slots + SLOT_BYTES * place;
        const shift = pairOf(
          shiftToShortWay(get(slot, 0) - x, grid.width),
          shiftToShortWay(get(slot, 1) - y, grid.height),
        );
        end = addStretch(end, slot, slot + SLOT_BYTES, shift);
      }
    }
  }
  return end;
}
