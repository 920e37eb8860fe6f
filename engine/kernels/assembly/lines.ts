/** engine/space/lines.ts. It needs `useSpace`. */
import { first, pairOf, second, whole } from './arrays';
import { FOUND_BYTES, foundAt, keepIf } from './search';
import {
  columnOf,
  columns,
  height,
  isOpen,
  keepX,
  keepY,
  NO_TILE,
  rowOf,
  rows,
  tileAt,
  tileSize,
  walls,
  width,
  wraps,
} from './space';

/** The cell in which a line ends, counted on past a wrapping edge. `kept` is its end brought into the world. */
function lastCell(to: f64, kept: f64, keptCell: i32, size: f64, cells: i32): i32 {
  return keptCell + (wraps ? whole((to - kept) / size) * cells : <i32>(to >= size) - <i32>(to < 0));
}

function lapOf(cell: i32, cells: i32): i32 {
  return <u32>cell < <u32>cells ? 0 : whole(floor(<f64>cell / <f64>cells));
}

/** The share of a line at which it leaves a cell. */
function exitFrom(cell: i32, last: i32, from: f64, to: f64, size: f64, cells: i32): f64 {
  if (cell === last) return f64.POSITIVE_INFINITY;
  const edge = cell + <i32>(last > cell);
  const lap = lapOf(edge, cells);
  return (<f64>lap * size + <f64>(edge - lap * cells) * tileSize - from) / (to - from);
}

function inWorld(cell: i32, cells: i32): i32 {
  const lap = lapOf(cell, cells);
  return wraps || lap === 0 ? cell - lap * cells : NO_TILE;
}

function opens(column: i32, row: i32): bool {
  return isOpen(inWorld(column, columns), inWorld(row, rows));
}

/** @called */
export function firstWall(x: f64, y: f64, dx: f64, dy: f64): f64 {
  const toX = x + dx;
  const toY = y + dy;
  const kept = pairOf(keepX(toX), keepY(toY));
  const lastColumn = lastCell(toX, first(kept), columnOf(tileAt(kept)), width, columns);
  const lastRow = lastCell(toY, second(kept), rowOf(tileAt(kept)), height, rows);
  let column = columnOf(tileAt(pairOf(x, y)));
  let row = rowOf(tileAt(pairOf(x, y)));
  const right = <i32>(lastColumn > column) - <i32>(lastColumn < column);
  const below = <i32>(lastRow > row) - <i32>(lastRow < row);
  while (column !== lastColumn || row !== lastRow) {
    const exitX = exitFrom(column, lastColumn, x, toX, width, columns);
    const exitY = exitFrom(row, lastRow, y, toY, height, rows);
    const share = min(exitX, exitY);
    if (share === f64.POSITIVE_INFINITY) return share;
    if (exitX === exitY && !opens(column + right, row) && !opens(column, row + below)) return share;
    if (exitX === share) column += right;
    if (exitY === share) row += below;
    if (!opens(column, row)) return share;
  }
  return f64.POSITIVE_INFINITY;
}

/** Takes those that are behind a wall out of the results of a search from a point, and gives where the rest end. @called */
export function dropBehindWalls(centre: v128, start: usize, end: usize): usize {
  if (walls === 0) return end;
  let kept = start;
  for (let at = start; at < end; at += FOUND_BYTES) {
    const offset = foundAt(at).offset;
    const share = firstWall(first(centre), second(centre), first(offset), second(offset));
    kept = keepIf(share === f64.POSITIVE_INFINITY, at, kept);
  }
  return kept;
}
