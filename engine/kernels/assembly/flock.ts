/** systems/deciding/flock.ts */
import { first, get, item, List, Numbers, own, pairOf, put, second, whole } from './arrays';
import { aim, bearing } from './exact';
import { FOUND_BYTES, Found, search } from './search';

export function aimBirds(
  from: i32,
  to: i32,
  _scratch: usize,
  birds: List,
  heading: Numbers,
  forwardX: Numbers,
  forwardY: Numbers,
): void {
  for (let i = from; i < to; i++) {
    const bird = whole(item(birds, i));
    const forward = aim(get(heading, bird));
    put(forwardX, bird, first(forward));
    put(forwardY, bird, second(forward));
  }
}

export function flock(
  from: i32,
  to: i32,
  scratch: usize,
  birds: List,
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
  maxThrust: List,
  target: Numbers,
  thrust: Numbers,
): void {
  for (let i = from; i < to; i++) {
    const bird = whole(item(birds, i));
    const end = search(grid, get(x, bird), get(y, bird), own(sight, i), scratch);
    const tooNearSquared = f64x2.splat(own(tooNear, i) * own(tooNear, i));
    const forward = pairOf(get(forwardX, bird), get(forwardY, bird));
    let offset = f64x2.splat(0);
    let near = f64x2.splat(0);
    let along = f64x2.neg(forward);
    for (let at = scratch; at < end; at += FOUND_BYTES) {
      const found = changetype<Found>(at);
      const other = whole(found.entity);
      offset = f64x2.add(offset, found.offset);
      along = f64x2.add(along, pairOf(get(forwardX, other), get(forwardY, other)));
      near = f64x2.add(near, v128.and(found.offset, f64x2.lt(f64x2.splat(found.squaredDistance), tooNearSquared)));
    }
    const seen = max(1, <i32>((end - scratch) / FOUND_BYTES) - 1);
    const drawn = f64x2.add(
      f64x2.mul(f64x2.splat(own(cohere, i)), offset),
      f64x2.mul(f64x2.splat(own(match, i)), along),
    );
    const pull = f64x2.div(f64x2.sub(drawn, f64x2.mul(f64x2.splat(own(separate, i)), near)), f64x2.splat(<f64>seen));
    const wanted = f64x2.add(forward, pull);
    put(target, bird, bearing(first(wanted), second(wanted)));
    put(thrust, bird, own(maxThrust, i));
  }
}
