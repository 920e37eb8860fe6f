/** systems/sensing/sniff.ts */
import { bitAt, get, List, countOf, Numbers, own, put, Wholes, WholeList, wholeAt, wholeItem } from './arrays';
import { allowsStep, usePassage } from './passage';
import { scentAt } from './scent';
import { columnAt, columns, isOpen, rowAt, stepColumn, stepRow, useSpace } from './space';
import { facing } from './ties';

const SPOTS: i32 = 4;
const AHEAD: i32 = 2;
// The channels.
const WALL: i32 = 0;
const FOOD: i32 = 1;
const HOME: i32 = 2;
const FIRST_SCENT: i32 = 3;

/** `grids` has the address of each one's occupied tiles. */
function anyOnTile(grids: WholeList, tile: i32): i32 {
  let any = 0;
  for (let i = countOf(grids) - 1; i >= 0; i--) any |= bitAt(wholeItem(grids, i), tile);
  return any;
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
  rows: Wholes,
  x: Numbers,
  y: Numbers,
  heading: Numbers,
  readings: Numbers,
): void {
  useSpace(space);
  usePassage(passage);
  const channels = FIRST_SCENT + (countOf(scents) >> 1);
  for (let i = from; i < to; i++) {
    const entity = wholeItem(members, i);
    const ahead = facing(ties, entity, get(heading, entity));
    const ownColumn = columnAt(get(x, entity));
    const ownRow = rowAt(get(y, entity));
    const perStrength = own(smells, i) / 256;
    for (let spot = 0; spot < SPOTS; spot++) {
      const at = readings + 8 * (wholeAt(rows, entity) * channels * SPOTS + spot);
      const octant = (ahead + spot - AHEAD) & 7;
      const column = spot === 0 ? ownColumn : stepColumn(ownColumn, octant);
      const row = spot === 0 ? ownRow : stepRow(ownRow, octant);
      if (spot === 0 ? isOpen(column, row) : allowsStep(ownColumn, ownRow, column, row)) {
        put(at, WALL * SPOTS, 0);
        put(at, FOOD * SPOTS, anyOnTile(food, row * columns + column));
        put(at, HOME * SPOTS, anyOnTile(home, row * columns + column));
        for (let channel = FIRST_SCENT; channel < channels; channel++)
          put(at, channel * SPOTS, perStrength * scentAt(scents, channel - FIRST_SCENT, column, row));
      } else for (let channel = 0; channel < channels; channel++) put(at, channel * SPOTS, <i32>(channel === WALL));
    }
  }
}
