/** engine/space/scent.ts. It needs `useSpace`. */
import { WholeList, wholeAt, wholeItem } from './arrays';
import { columns } from './space';

const SHIFT: i32 = 5;
export const PATCH_SIDE: i32 = 1 << SHIFT;

/** The strength on a tile of one of some scents, each as `Scent.describe` gives it. */
export function scentAt(scents: WholeList, nth: i32, column: i32, row: i32): i32 {
  const place = (row >> SHIFT) * ((columns + PATCH_SIDE - 1) >> SHIFT) + (column >> SHIFT);
  const within = ((row & (PATCH_SIDE - 1)) << SHIFT) + (column & (PATCH_SIDE - 1));
  return load<u8>(wholeItem(scents, 2 * nth + 1) + wholeAt(wholeItem(scents, 2 * nth), place) + within);
}
