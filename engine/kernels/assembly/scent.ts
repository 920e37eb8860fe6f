/** engine/space/scent.ts. It needs `useSpace`. */
import { WholeList, wholeAt, wholeItem } from './arrays';
import { columns } from './space';

const SHIFT: i32 = 5;
export const PATCH_SIDE: i32 = 1 << SHIFT;

/** For four tiles, the places of their patches among all that there could be. */
export function placesOf(across: v128, down: v128): v128 {
  const patchesAcross = i32x4.splat((columns + PATCH_SIDE - 1) >> SHIFT);
  return i32x4.add(i32x4.mul(i32x4.shr_s(down, SHIFT), patchesAcross), i32x4.shr_s(across, SHIFT));
}

export function withinPatches(across: v128, down: v128): v128 {
  const last = i32x4.splat(PATCH_SIDE - 1);
  return i32x4.add(i32x4.shl(v128.and(down, last), SHIFT), v128.and(across, last));
}

/** The strengths on four tiles of one of some scents, each as `Scent.describe` gives it. */
export function scentOn(scents: WholeList, nth: i32, places: v128, within: v128): v128 {
  const starts = wholeItem(scents, 2 * nth);
  const strengths = wholeItem(scents, 2 * nth + 1);
  return i32x4(
    load<u8>(strengths + wholeAt(starts, i32x4.extract_lane(places, 0)) + i32x4.extract_lane(within, 0)),
    load<u8>(strengths + wholeAt(starts, i32x4.extract_lane(places, 1)) + i32x4.extract_lane(within, 1)),
    load<u8>(strengths + wholeAt(starts, i32x4.extract_lane(places, 2)) + i32x4.extract_lane(within, 2)),
    load<u8>(strengths + wholeAt(starts, i32x4.extract_lane(places, 3)) + i32x4.extract_lane(within, 3)),
  );
}
