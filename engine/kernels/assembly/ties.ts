/** `facing` of systems/shared/ties.ts, and the lots that it draws. */
import { get, item, List, lengthOf, Numbers, whole } from './arrays';
import { octantOf } from './space';

const HAIR: f64 = 1e-9;

/** As in engine/math/hasher.ts. */
function scramble(word: u32): u32 {
  const once = (word ^ (word >>> 16)) * 0x7feb352d;
  const twice = (once ^ (once >>> 15)) * 0x846ca68b;
  return twice ^ (twice >>> 16);
}

function fold(key: u32, value: i64): u32 {
  return scramble(scramble(key ^ <u32>value) + <u32>(value / 4294967296) + 0x3c6ef372);
}

/** @called */
function winsToss(ties: List, entity: i32): bool {
  const key = fold(whole(item(ties, 2)), <i64>get(<Numbers>whole(item(ties, 3)), entity));
  const tick = fold(fold(0, <i64>item(ties, 0)), <i64>item(ties, 1));
  return fold(fold(tick, <i32>key), whole(item(ties, 4))) < 0x80000000;
}

/** `ties` is what `describeFacing` gives. */
export function facing(ties: List, entity: i32, heading: f64): i32 {
  if (lengthOf(ties) === 0) return octantOf(heading);
  const before = octantOf(heading - HAIR);
  const after = octantOf(heading + HAIR);
  return before === after || winsToss(ties, entity) ? before : after;
}
