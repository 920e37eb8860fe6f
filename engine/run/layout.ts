/** Patterns of spots for a placement. */

import { Random } from '../math/random.ts';
import type { Box } from '../space/area.ts';

export type Spot = readonly [x: number, y: number];

/** `from`, `from + step` and so on, `count` times. */
export interface Axis {
  readonly from: number;
  readonly step: number;
  readonly count: number;
}

export type Layout =
  | {
      readonly kind: 'grid';
      readonly x: Axis;
      readonly y: Axis;
      /** In a placed world that wraps when alone: the box that its spots wrap within. */
      readonly within?: Box;
      /** Takes only `count` spots, from a shuffle that all entries with this `pack` share, after the first `skip`. */
      readonly deal?: { readonly pack: string; readonly skip: number; readonly count: number };
    }
  | {
      /** On each of some evenly spaced rows or columns, one run of spots with a random start and length. */
      readonly kind: 'runs';
      readonly along: 'rows' | 'columns';
      readonly within: Box;
      readonly apart: number;
      readonly step: number;
      readonly shortest: number;
      readonly longest: number;
    };

/** How many steps from 0 stay short of a length. The slack keeps a rounding from adding one. */
export function stepsIn(length: number, step: number): number {
  return Math.max(0, Math.ceil(length / step - 1e-9));
}

/** From a start, up to but without an end. Adding a fraction again and again drifts, so exact ones are multiplied. */
function steps(start: number, end: number, step: number, exact: boolean): number[] {
  if (exact) return Array.from({ length: stepsIn(end - start, step) }, (_, i) => start + i * step);
  const values: number[] = [];
  for (let at = start; at < end; at += step) values.push(at);
  return values;
}

/** Spots may lie beyond the world's edge. */
export function spotsOf(layout: Layout, seed: number, random: Random, exact: boolean): Spot[] {
  const spots: Spot[] = [];
  if (layout.kind === 'runs') {
    const { x, y, width, height } = layout.within;
    const [length, breadth] = layout.along === 'rows' ? [width, height] : [height, width];
    for (const line of steps(0, breadth, layout.apart, exact)) {
      const start = random.below(length);
      const end = start + random.whole(layout.shortest, layout.longest);
      for (const at of steps(start, end, layout.step, exact)) {
        spots.push(layout.along === 'rows' ? [x + (at % length), y + line] : [x + line, y + (at % length)]);
      }
    }
    return spots;
  }
  const { x, y, deal, within } = layout;
  const wrap = (at: number, start: number, size: number): number => start + ((((at - start) % size) + size) % size);
  const spot = (across: number, down: number): Spot =>
    within ? [wrap(across, within.x, within.width), wrap(down, within.y, within.height)] : [across, down];
  for (let row = 0; row < y.count; row++) {
    for (let column = 0; column < x.count; column++) spots.push(spot(x.from + column * x.step, y.from + row * y.step));
  }
  if (!deal) return spots;
  const dealer = new Random(seed, `deal ${deal.pack}`);
  for (let i = 0; i < deal.skip + deal.count; i++) {
    const pick = i + dealer.below(spots.length - i);
    [spots[i], spots[pick]] = [spots[pick], spots[i]];
  }
  return spots.slice(deal.skip, deal.skip + deal.count);
}
