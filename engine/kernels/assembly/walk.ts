/** `step` of systems/movement/walk.ts, along both axes at once. */
import { first, get, getBoth, List, Numbers, pairOf, putBoth, second, WholeList, whole, wholeItem } from './arrays';
import { allowsStep, stepsFreely, usePassage } from './passage';
import { columns, height, octantStep, rows, tileSize, useSpace, walls, width, wraps } from './space';
import { facing } from './ties';

export function walk(
  from: i32,
  to: i32,
  _scratch: usize,
  members: WholeList,
  space: List,
  passage: WholeList,
  ties: List,
  x: Numbers,
  y: Numbers,
  heading: Numbers,
): void {
  useSpace(space);
  usePassage(passage);
  const isClear = stepsFreely && walls === 0 && wraps;
  const size = f64x2.splat(tileSize);
  const half = f64x2.splat(tileSize / 2);
  const zero = f64x2.splat(0);
  const last = pairOf(columns - 1, rows - 1);
  // The last tile may be partial, and has its centre in the part that exists.
  const lastCentre = f64x2.div(f64x2.add(f64x2.mul(last, size), pairOf(width, height)), f64x2.splat(2));
  const beforeFirst = wraps ? last : f64x2.splat(-1);
  const afterLast = wraps ? zero : f64x2.splat(-1);
  for (let i = from; i < to; i++) {
    const walker = wholeItem(members, i);
    const here = f64x2.pmin(f64x2.floor(f64x2.div(getBoth(x, y, walker), size)), last);
    const next = f64x2.add(here, octantStep(facing(ties, walker, get(heading, walker))));
    const beyond = v128.bitselect(afterLast, next, f64x2.gt(next, last));
    const there = v128.bitselect(beforeFirst, beyond, f64x2.lt(next, zero));
    if (isClear || allowsStep(whole(first(here)), whole(second(here)), whole(first(there)), whole(second(there))))
      putBoth(x, y, walker, v128.bitselect(lastCentre, f64x2.add(f64x2.mul(there, size), half), f64x2.eq(there, last)));
  }
}
