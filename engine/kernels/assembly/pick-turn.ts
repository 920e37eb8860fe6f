/** systems/deciding/pick-weighted-turn.ts, for two creatures at once. */
import {
  Draws,
  first,
  gather,
  List,
  Numbers,
  own,
  pairOf,
  put,
  second,
  WholeList,
  Wholes,
  wholeAt,
  wholeItem,
} from './arrays';
import { wrapAngles } from './exact';
import { octantHeading } from './space';

/** The angles to turn by. */
function pickTurns(one: Numbers, other: Numbers, draws: v128): v128 {
  const a = gather(one, other);
  const b = f64x2.add(a, gather(one + 8, other + 8));
  const c = f64x2.add(b, gather(one + 16, other + 16));
  const d = f64x2.add(c, gather(one + 24, other + 24));
  const e = f64x2.add(d, gather(one + 32, other + 32));
  const f = f64x2.add(e, gather(one + 40, other + 40));
  const g = f64x2.add(f, gather(one + 48, other + 48));
  const point = f64x2.mul(draws, f64x2.add(g, gather(one + 56, other + 56)));
  // A mask that holds is -1.
  const early = i64x2.add(
    i64x2.add(f64x2.le(a, point), f64x2.le(b, point)),
    i64x2.add(f64x2.le(c, point), f64x2.le(d, point)),
  );
  const passed = i64x2.add(early, i64x2.add(i64x2.add(f64x2.le(e, point), f64x2.le(f, point)), f64x2.le(g, point)));
  return pairOf(octantHeading(-i32x4.extract_lane(passed, 0)), octantHeading(-i32x4.extract_lane(passed, 2)));
}

export function pickWeightedTurn(
  from: i32,
  to: i32,
  _scratch: usize,
  members: WholeList,
  draws: Draws,
  rows: Wholes,
  genes: Numbers,
  heading: Numbers,
  maxThrust: List,
  target: Numbers,
  thrust: Numbers,
): void {
  for (let i = from; i < to; i += 2) {
    // One that is left over goes with itself.
    const j = min(i + 1, to - 1);
    const one = wholeItem(members, i);
    const other = wholeItem(members, j);
    const drawn = gather(draws + 8 + 8 * i, draws + 8 + 8 * j);
    const turns = pickTurns(genes + 64 * wholeAt(rows, one), genes + 64 * wholeAt(rows, other), drawn);
    const targets = wrapAngles(f64x2.add(gather(heading + 8 * one, heading + 8 * other), turns));
    put(target, one, first(targets));
    put(target, other, second(targets));
    put(thrust, one, own(maxThrust, i));
    put(thrust, other, own(maxThrust, j));
  }
}
