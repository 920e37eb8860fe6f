/** systems/pheromone/spread-fields.ts, for a field that covers the world. The items of each job are rows of tiles. */
import { get, getTwo, List, Numbers, own, put, putTwo, Wholes, wholeAt } from './arrays';

const OCTANT_X = memory.data<i32>([0, 1, 1, 1, 0, -1, -1, -1]);
const OCTANT_Y = memory.data<i32>([-1, -1, 0, 1, 1, 1, 0, -1]);

/** `walls` has a bit for each tile, or is 0 if there are none. */
function isOpen(walls: Wholes, tile: i32): bool {
  return walls === 0 || ((wholeAt(walls, tile >> 5) >> tile) & 1) === 0;
}

/** The next column or row, or -1 past an edge. */
function step(from: i32, by: i32, count: i32, wraps: bool): i32 {
  const next = from + by;
  return next >= 0 && next < count ? next : wraps ? next - by * count : -1;
}

function exchange(gifts: Numbers, walls: Wholes, column: i32, row: i32, columns: i32, rows: i32, wraps: bool): f64 {
  let gain: f64 = 0;
  for (let octant = 0; octant < 8; octant++) {
    const across = step(column, wholeAt(OCTANT_X, octant), columns, wraps);
    const down = step(row, wholeAt(OCTANT_Y, octant), rows, wraps);
    if (across < 0 || down < 0 || !isOpen(walls, down * columns + across)) continue;
    if (isOpen(walls, row * columns + across) || isOpen(walls, down * columns + column))
      gain += get(gifts, down * columns + across) - get(gifts, row * columns + column);
  }
  return gain;
}

function plusGain(sum: v128, gifts: Numbers, from: i32, given: v128): v128 {
  return f64x2.add(sum, f64x2.sub(getTwo(gifts, from), given));
}

/** For that tile and the next, both with open neighbours all round and none over an edge. */
function exchangeInside(gifts: Numbers, tile: i32, columns: i32): v128 {
  const given = getTwo(gifts, tile);
  let gain = f64x2.sub(getTwo(gifts, tile - columns), given);
  gain = plusGain(gain, gifts, tile - columns + 1, given);
  gain = plusGain(gain, gifts, tile + 1, given);
  gain = plusGain(gain, gifts, tile + columns + 1, given);
  gain = plusGain(gain, gifts, tile + columns, given);
  gain = plusGain(gain, gifts, tile + columns - 1, given);
  gain = plusGain(gain, gifts, tile - 1, given);
  return plusGain(gain, gifts, tile - columns - 1, given);
}

export function giveShares(
  from: i32,
  to: i32,
  _scratch: usize,
  columns: i32,
  values: Numbers,
  shares: List,
  gifts: Numbers,
): void {
  for (let tile = from * columns; tile < to * columns; tile++)
    put(gifts, tile, get(values, tile) * (own(shares, tile) / 8));
}

export function diffuse(
  from: i32,
  to: i32,
  _scratch: usize,
  columns: i32,
  rows: i32,
  wraps: bool,
  walls: Wholes,
  gifts: Numbers,
  values: Numbers,
): void {
  for (let row = from; row < to; row++) {
    const isInnerRow = walls === 0 && row > 0 && row < rows - 1;
    for (let column = 0; column < columns; column++) {
      const tile = row * columns + column;
      if (isInnerRow && column > 0 && column < columns - 2) {
        putTwo(values, tile, f64x2.add(getTwo(values, tile), exchangeInside(gifts, tile, columns)));
        column++;
      } else if (isOpen(walls, tile))
        put(values, tile, get(values, tile) + exchange(gifts, walls, column, row, columns, rows, wraps));
    }
  }
}

/** `least` and `most` must be finite. */
export function decay(
  from: i32,
  to: i32,
  _scratch: usize,
  columns: i32,
  walls: Wholes,
  shares: List,
  least: f64,
  most: f64,
  values: Numbers,
): void {
  for (let tile = from * columns; tile < to * columns; tile++) {
    if (!isOpen(walls, tile)) continue;
    const kept = get(values, tile) * (1 - own(shares, tile));
    const known = F64.isNaN(kept) ? 0 : kept;
    put(values, tile, (known < least ? least : known > most ? most : known) + 0);
  }
}
