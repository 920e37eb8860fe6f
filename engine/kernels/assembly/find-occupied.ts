/** `queueOnTiles` of systems/eating/claims.ts */
import { bitAt, getBoth, List, Numbers, put, WholeList, Wholes, wholeItem } from './arrays';
import { columnOf, columns, rowOf, tileAt, useSpace } from './space';

/** Gives each entity's tile if that is occupied, and otherwise NO_TILE. */
export function findOccupied(
  from: i32,
  to: i32,
  _scratch: usize,
  entities: WholeList,
  space: List,
  x: Numbers,
  y: Numbers,
  occupied: Wholes,
  found: Numbers,
): void {
  useSpace(space);
  for (let i = from; i < to; i++) {
    const here = tileAt(getBoth(x, y, wholeItem(entities, i)));
    const tile = rowOf(here) * columns + columnOf(here);
    put(found, i, tile | (bitAt(occupied, tile) - 1));
  }
}
