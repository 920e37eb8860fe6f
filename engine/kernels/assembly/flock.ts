/** systems/deciding/flock.ts */
import { get, getBoth, List, Numbers, own, put, putBoth, WholeList, whole, wholeItem } from './arrays';
import { aim, bearing } from './exact';
import { dropBehindWalls } from './lines';
import { FOUND_BYTES, foundAt, gridAt, search } from './search';
import { useSpace } from './space';

export function aimBirds(
  from: i32,
  to: i32,
  _scratch: usize,
  birds: WholeList,
  heading: Numbers,
  forwardX: Numbers,
  forwardY: Numbers,
): void {
  for (let i = from; i < to; i++) {
    const bird = wholeItem(birds, i);
    putBoth(forwardX, forwardY, bird, aim(get(heading, bird)));
  }
}

export function flock(
  from: i32,
  to: i32,
  scratch: usize,
  birds: WholeList,
  space: List,
  grid: List,
  x: Numbers,
  y: Numbers,
  forwardX: Numbers,
  forwardY: Numbers,
  sight: List,
  cohere: List,
  match: List,
  separate: List,
  tooNear: List,
  stopsAtWalls: List,
  maxThrust: List,
  target: Numbers,
  thrust: Numbers,
): void {
  useSpace(space);
  for (let i = from; i < to; i++) {
    const bird = wholeItem(birds, i);
    const centre = getBoth(x, y, bird);
    let end = search(gridAt(grid, 0), centre, own(sight, i), scratch);
    if (own(stopsAtWalls, i) !== 0) end = dropBehindWalls(centre, scratch, end);
    const tooNearSquared = f64x2.splat(own(tooNear, i) * own(tooNear, i));
    const forward = getBoth(forwardX, forwardY, bird);
    let offset = f64x2.splat(0);
    let near = f64x2.splat(0);
    let along = f64x2.neg(forward);
    // It finds itself at least, and V8 keeps constants out of a loop only if that is sure to run.
    let at = scratch;
    do {
      const other = foundAt(at);
      const away = other.offset;
      offset = f64x2.add(offset, away);
      along = f64x2.add(along, getBoth(forwardX, forwardY, whole(other.entity)));
      near = f64x2.add(near, v128.and(away, f64x2.lt(f64x2.splat(other.squared), tooNearSquared)));
      at += FOUND_BYTES;
    } while (at < end);
    const seen = max(1, <i32>((end - scratch) / FOUND_BYTES) - 1);
    const drawn = f64x2.add(
      f64x2.mul(f64x2.splat(own(cohere, i)), offset),
      f64x2.mul(f64x2.splat(own(match, i)), along),
    );
    const pull = f64x2.div(f64x2.sub(drawn, f64x2.mul(f64x2.splat(own(separate, i)), near)), f64x2.splat(<f64>seen));
    putBoth(target, thrust, bird, f64x2.add(forward, pull));
  }
  // An arctangent's steps wait on one another, so in a loop of their own several can be under way at once.
  for (let i = from; i < to; i++) {
    const bird = wholeItem(birds, i);
    put(target, bird, bearing(get(target, bird), get(thrust, bird)));
    put(thrust, bird, own(maxThrust, i));
  }
}
