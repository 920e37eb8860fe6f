/** systems/deciding/flock.ts */
import { first, get, item, List, Numbers, own, pairOf, put, second, whole } from './arrays';
import { aim, bearing } from './exact';
import { entityIn, offsetTo, SLOT_BYTES, STRETCH_BYTES, Stretch, search, squaredLength } from './search';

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
    const centre = pairOf(get(x, bird), get(y, bird));
    const sightSquared = f64x2.splat(own(sight, i) * own(sight, i));
    const tooNearSquared = f64x2.splat(own(tooNear, i) * own(tooNear, i));
    const forward = pairOf(get(forwardX, bird), get(forwardY, bird));
    let offset = f64x2.splat(0);
    let near = f64x2.splat(0);
    let along = f64x2.neg(forward);
    let found = i64x2.splat(0);
    for (let at = scratch; at < end; at += STRETCH_BYTES) {
      const stretch = changetype<Stretch>(at);
      const shift = stretch.shift;
      for (let slot = stretch.start, last = stretch.end; slot < last; slot += SLOT_BYTES) {
        const away = offsetTo(slot, centre, shift);
        const squared = squaredLength(away);
        const isSeen = f64x2.le(squared, sightSquared);
        const seenAway = v128.and(away, isSeen);
        const other = entityIn(slot);
        offset = f64x2.add(offset, seenAway);
        along = f64x2.add(along, v128.and(pairOf(get(forwardX, other), get(forwardY, other)), isSeen));
        near = f64x2.add(near, v128.and(seenAway, f64x2.lt(squared, tooNearSquared)));
        // A mask that holds is -1.
        found = i64x2.sub(found, isSeen);
      }
    }
    const seen = max(1, i32x4.extract_lane(found, 0) - 1);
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
