/** systems/pheromone/spread-scent.ts */
import { Bytes, List, Numbers, put, WholeList, Wholes, wholeAt, wholeItem } from './arrays';
import { PATCH_SIDE } from './scent';
import { columns, isOpen, octantX, octantY, rows, useSpace, walls } from './space';

const PATCH_TILES: usize = 1024;

function admitsScent(cores: Wholes, column: i32, row: i32): bool {
  return isOpen(column, row) && (cores === 0 || wholeAt(cores, row * columns + column) === 0);
}

/** `share`, for a tile whose neighbours are all in its own patch. `strength` and `change` are the addresses of its own.
 * @called */
function share(strength: Bytes, change: Bytes, cores: Wholes, barriersHold: bool, column: i32, row: i32): void {
  store<i8>(change, load<i8>(change) - 7);
  for (let octant = 0; octant < 8; octant++) {
    const toColumn = column + octantX(octant);
    const toRow = row + octantY(octant);
    if (!admitsScent(cores, toColumn, toRow)) continue;
    if (barriersHold && octant & 1 && !admitsScent(cores, toColumn, row) && !admitsScent(cores, column, toRow))
      continue;
    const step = octantY(octant) * PATCH_SIDE + octantX(octant);
    store<i8>(change + step, load<i8>(change + step) + <i8>(load<u8>(strength + step) <= load<u8>(strength)));
  }
}

function isBesideWall(column: i32, row: i32): bool {
  const left = row * columns + column - 1;
  return walls !== 0 && (threeWalls(left - columns) | threeWalls(left) | threeWalls(left + columns)) !== 0;
}

function threeWalls(firstTile: i32): i32 {
  return (<i32>load<u16>(walls + (firstTile >> 3)) >> (firstTile & 7)) & 7;
}

function give(strength: Bytes, change: Bytes, step: i32, own: u8): void {
  store<i8>(change + step, load<i8>(change + step) + <i8>(load<u8>(strength + step) <= own));
}

function giveToRow(strength: Bytes, change: Bytes, middle: i32, own: u8): void {
  give(strength, change, middle - 1, own);
  give(strength, change, middle, own);
  give(strength, change, middle + 1, own);
}

/** The same where all its neighbours are open. It gives 1 to itself too, so it loses 1 more. */
function shareFreely(strength: Bytes, change: Bytes): void {
  const own = load<u8>(strength);
  store<i8>(change, load<i8>(change) - 8);
  giveToRow(strength, change, -PATCH_SIDE, own);
  giveToRow(strength, change, 0, own);
  giveToRow(strength, change, PATCH_SIDE, own);
}

/** Has the strong tiles of each patch share, but for those at its edge, which would write to other patches. Each patch
 * has a row of `atEdges` for them: how many there are, and then their places within it. */
export function shareScent(
  from: i32,
  to: i32,
  _scratch: usize,
  patches: WholeList,
  space: List,
  starts: Wholes,
  lefts: Wholes,
  tops: Wholes,
  strengths: Bytes,
  changes: Bytes,
  cores: Wholes,
  spreadsFrom: i32,
  barriersHold: i32,
  atEdges: Numbers,
): void {
  useSpace(space);
  for (let i = from; i < to; i++) {
    const patch = wholeItem(patches, i);
    const left = wholeAt(lefts, patch);
    const top = wholeAt(tops, patch);
    const start = wholeAt(starts, patch);
    const lastAcross = min(PATCH_SIDE, columns - left) - 1;
    const lastDown = min(PATCH_SIDE, rows - top) - 1;
    const edges = atEdges + 8 * 4 * PATCH_SIDE * i;
    const least = i8x16.splat(<i8>spreadsFrom);
    let leftOver = 0;
    for (let down = 0; down <= lastDown; down++) {
      const first = start + down * PATCH_SIDE;
      const near = i8x16.bitmask(i8x16.ge_u(v128.load(strengths + first), least));
      const far = i8x16.bitmask(i8x16.ge_u(v128.load(strengths + first, 16), least));
      for (let strong = near | (far << 16); strong !== 0; strong &= strong - 1) {
        const across = ctz(strong);
        const tile = first + across;
        if (across === 0 || down === 0 || across === lastAcross || down === lastDown)
          put(edges, ++leftOver, tile - start);
        else if (cores === 0 && !isBesideWall(left + across, top + down)) shareFreely(strengths + tile, changes + tile);
        else share(strengths + tile, changes + tile, cores, barriersHold !== 0, left + across, top + down);
      }
    }
    put(edges, 0, leftOver);
  }
}

/** `applyChanges`, sixteen tiles at a time. */
export function fadeScent(
  from: i32,
  to: i32,
  _scratch: usize,
  patches: WholeList,
  starts: Wholes,
  strengths: Bytes,
  changes: Bytes,
  faded: Bytes,
): void {
  const zero = i8x16.splat(0);
  for (let i = from; i < to; i++) {
    const patch = wholeItem(patches, i);
    const start = <usize>wholeAt(starts, patch);
    let left = zero;
    for (let tile = start; tile < start + PATCH_TILES; tile += 16) {
      const change = v128.load(changes + tile);
      const weaker = i8x16.sub_sat_u(v128.load(strengths + tile), i8x16.splat(1));
      const strength = i8x16.add(i8x16.add_sat_u(weaker, i8x16.max_s(change, zero)), i8x16.min_s(change, zero));
      v128.store(strengths + tile, strength);
      v128.store(changes + tile, zero);
      left = v128.or(left, strength);
    }
    store<u8>(faded + patch, <u8>!v128.any_true(left));
  }
}
