/** `Grid.search` of engine/space/grid.ts, which finds the same entities in the same order. */
import { first, get, getTwo, List, lengthOf, pairOf, second, whole, wholeAt } from './arrays';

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

/** One result of a search. They lie end to end. */
@unmanaged
export class Found {
  /** From the point searched from, as x and y. */
  offset: v128;
  entity: f64;
  squaredDistance: f64;
}

export const FOUND_BYTES: usize = 32;

/** Writes from `found` on the entities of some grids that are within `radius` of a point, and gives where they end. */
export function search(grids: List, x: f64, y: f64, radius: f64, found: usize): usize {
  let end = found;
  for (let at = grids + 8; at < grids + 8 + 8 * lengthOf(grids); at += offsetof<Grid>())
    end = searchOne(changetype<Grid>(at), x, y, radius, end);
  return end;
}

function cellAlong(at: f64, perUnit: f64, cells: i32, wraps: bool): i32 {
  const cell = at * perUnit;
  if (wraps) return whole(floor(cell + cells)) - cells;
  return cell < 0 ? 0 : cell < cells ? whole(floor(cell)) : cells - 1;
}

/** Each is written down and only those in range are kept, as a processor could not predict which they are. */
function keepIfWithin(at: usize, offset: v128, entity: f64, limit: f64): usize {
  const squares = f64x2.mul(offset, offset);
  const squaredDistance = first(squares) + second(squares);
  const result = changetype<Found>(at);
  result.offset = offset;
  result.entity = entity;
  result.squaredDistance = squaredDistance;
  return at + FOUND_BYTES * <usize>(squaredDistance <= limit);
}

function searchOne(grid: Grid, x: f64, y: f64, radius: f64, found: usize): usize {
  const wraps = grid.wraps !== 0;
  const reach = radius + (grid.width + grid.height) * 1e-12;
  if (wraps && (2 * reach >= grid.width || 2 * reach >= grid.height)) return searchWide(grid, x, y, radius, found);
  const starts = <usize>whole(grid.starts);
  const slots = <usize>whole(grid.slots);
  const columns = whole(grid.columns);
  const rows = whole(grid.rows);
  const left = cellAlong(x - reach, grid.columnsPerUnit, columns, wraps);
  const right = cellAlong(x + reach, grid.columnsPerUnit, columns, wraps);
  const top = cellAlong(y - reach, grid.rowsPerUnit, rows, wraps);
  const bottom = cellAlong(y + reach, grid.rowsPerUnit, rows, wraps);
  const centre = pairOf(x, y);
  const limit = radius * radius;
  let end = found;
  for (let lapX = left < 0 ? -1 : 0; lapX * columns <= right; lapX++) {
    const from = max(0, left - lapX * columns);
    const to = min(columns, right + 1 - lapX * columns);
    for (let row = top; row <= bottom; row++) {
      const lapY = <i32>(row >= rows) - <i32>(row < 0);
      const shift = pairOf(<f64>lapX * grid.width, <f64>lapY * grid.height);
      const rowStart = (row - lapY * rows) * columns;
      const last = slots + 24 * wholeAt(starts, rowStart + to);
      for (let slot = slots + 24 * wholeAt(starts, rowStart + from); slot < last; slot += 24)
        end = keepIfWithin(end, f64x2.add(f64x2.sub(getTwo(slot, 0), centre), shift), load<f64>(slot, 16), limit);
    }
  }
  return end;
}

function shortWay(offset: f64, size: f64): f64 {
  return offset > size / 2 ? offset - size : offset < -size / 2 ? offset + size : offset;
}

function searchWide(grid: Grid, x: f64, y: f64, radius: f64, found: usize): usize {
  const starts = <usize>whole(grid.starts);
  const slots = <usize>whole(grid.slots);
  const columns = whole(grid.columns);
  const rows = whole(grid.rows);
  const left = <i32>floor((x - radius) * grid.columnsPerUnit) - 1;
  const top = <i32>floor((y - radius) * grid.rowsPerUnit) - 1;
  const across = <i32>min(grid.columns, ceil(2 * radius * grid.columnsPerUnit) + 3);
  const down = <i32>min(grid.rows, ceil(2 * radius * grid.rowsPerUnit) + 3);
  let end = found;
  for (let i = 0; i < down; i++) {
    for (let j = 0; j < across; j++) {
      const row = down === rows ? i : (top + i + rows) % rows;
      const cell = row * columns + (across === columns ? j : (left + j + columns) % columns);
      for (let slot = wholeAt(starts, cell); slot < wholeAt(starts, cell + 1); slot++) {
        const dx = shortWay(get(slots, 3 * slot) - x, grid.width);
        const dy = shortWay(get(slots, 3 * slot + 1) - y, grid.height);
        end = keepIfWithin(end, pairOf(dx, dy), get(slots, 3 * slot + 2), radius * radius);
      }
    }
  }
  return end;
}
