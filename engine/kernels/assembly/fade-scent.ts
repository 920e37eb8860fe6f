/** `applyChanges` of systems/pheromone/spread-scent.ts, sixteen tiles at a time. */
import { Bytes, Wholes, WholeList, wholeItem, wholeAt } from './arrays';

const PATCH_TILES: usize = 1024;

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
