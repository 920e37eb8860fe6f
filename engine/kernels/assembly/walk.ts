/** `step` of systems/movement/walk.ts, along both axes at once. */
import { get, getBoth, List, Numbers, putBoth, WholeList, wholeItem } from './arrays';
import { allowsStep, stepsFreely, usePassage } from './passage';
import { centreOf, columnOf, rowOf, stepTile, tileAt, useSpace, walls, wraps } from './space';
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
  for (let i = from; i < to; i++) {
    const walker = wholeItem(members, i);
    const here = tileAt(getBoth(x, y, walker));
    const there = stepTile(here, facing(ties, walker, get(heading, walker)));
    if (isClear || allowsStep(columnOf(here), rowOf(here), columnOf(there), rowOf(there)))
      putBoth(x, y, walker, centreOf(there));
  }
}
