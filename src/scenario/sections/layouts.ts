/** The `grid`, `deal` and `runs` fields of a placement. */

import { canonicalJson, isRecord } from '../../../engine/base/json.ts';
import { grouped, LIMITS } from '../../../engine/base/limits.ts';
import { choice, optional, quantity, type Timing, wholeNumber } from '../../../engine/define/params.ts';
import type { Axis, Layout } from '../../../engine/run/layout.ts';
import { stepsIn } from '../../../engine/run/layout.ts';
import type { CompileContext } from '../compile-context.ts';
import type { Field } from '../field.ts';
import type { Extent } from './world.ts';

export const AXIS = {
  from: quantity({ about: 'The first' }),
  to: optional(
    quantity({ about: "The last, which may lie beyond a wrapping edge; up to the world's edge if left out" }),
  ),
  step: quantity({ min: 0.001, about: 'The gap between them' }),
};

export const RUNS = {
  along: choice(['rows', 'columns'], { about: 'Which way the runs go' }),
  apart: quantity({ min: 0.001, about: 'The gap between one row or column and the next' }),
  step: quantity({ min: 0.001, about: 'The gap between spots in a run' }),
  shortest: wholeNumber({ min: 0, about: "A run's least length" }),
  longest: wholeNumber({ min: 0, about: "A run's greatest length" }),
};

export const DEAL = wholeNumber({ min: 0, about: 'How many spots of the grid to take, at random' });

export class Layouts {
  private readonly context: CompileContext;
  /** How many spots of each grid have been dealt, by entries read so far. */
  private readonly dealt = new Map<string, number>();

  constructor(context: CompileContext) {
    this.context = context;
  }

  read(entry: Field, world: Extent, timing: Timing): Layout | undefined {
    const { context } = this;
    const [grid, deal, runs] = [entry.get('grid'), entry.get('deal'), entry.get('runs')];
    if (!deal.isAbsent && grid.isAbsent) return context.complain(deal, 'deal needs a grid to deal from');
    if (!runs.isAbsent) return this.runs(runs, world, timing);
    const fields = grid.isAbsent ? undefined : context.fields(grid, 'x and y, each a number or { from, to, step }');
    if (!fields || !context.refuseOthers(fields, ['x', 'y'])) return undefined;
    const wraps = world.edges === 'wrap';
    const [x, y] = [
      this.axis(grid.get('x'), world.width, wraps, timing),
      this.axis(grid.get('y'), world.height, wraps, timing),
    ];
    if (!x || !y || !this.fits(grid, x.count * y.count)) return undefined;
    const count = deal.isAbsent ? undefined : context.value(deal, DEAL, timing);
    if (count === undefined) return { kind: 'grid', x, y };
    const pack = entry.prefix + canonicalJson([x, y]);
    // Only founders share a pack, since they are the ones that are placed together.
    const skip = timing === 'founders' ? (this.dealt.get(pack) ?? 0) : 0;
    if (timing === 'founders') this.dealt.set(pack, skip + count);
    if (skip + count <= x.count * y.count) return { kind: 'grid', x, y, deal: { pack, skip, count } };
    return context.complain(deal, `${skip + count} spots are dealt from a grid that has only ${x.count * y.count}`);
  }

  private fits(field: Field, spots: number): boolean {
    if (spots > LIMITS.entities) this.context.complain(field, `over the limit of ${grouped(LIMITS.entities)} entities`);
    return spots <= LIMITS.entities;
  }

  private axis(field: Field, size: number, wraps: boolean, timing: Timing): Axis | undefined {
    const { context } = this;
    if (!isRecord(field.value)) {
      const from = context.value(field, { ...AXIS.from, expects: 'a number, or { from, to, step }' }, timing);
      return from === undefined ? undefined : { from, step: 0, count: 1 };
    }
    const values = context.record(context.fields(field), AXIS, { timing: () => timing });
    if (!values) return undefined;
    const { from, to, step } = values;
    if (to !== undefined && to < from)
      return context.complain(field, `expected to be ${from} or more, but found ${to}`);
    const count = to === undefined ? stepsIn(size - from, step) : Math.floor((to - from) / step + 1e-9) + 1;
    // Steps that divide a torus evenly come round to the first spot again.
    const lap = stepsIn(size, step);
    const repeats = wraps && field.conventions.exactPlacing && Math.abs(lap * step - size) < 1e-9 * size;
    return { from, step, count: repeats ? Math.min(count, lap) : count };
  }

  private runs(field: Field, { width, height }: Extent, timing: Timing): Layout | undefined {
    const values = this.context.record(this.context.fields(field), RUNS, { timing: () => timing });
    if (!values) return undefined;
    if (values.longest < values.shortest) return this.context.complain(field, 'longest is less than shortest');
    const most = (Math.max(width, height) / values.apart) * (values.longest / values.step + 1);
    return this.fits(field, most) ? { kind: 'runs', within: { x: 0, y: 0, width, height }, ...values } : undefined;
  }
}
