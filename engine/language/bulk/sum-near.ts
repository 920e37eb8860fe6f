/** `count`, `any`, `sum` and `mean` of `near`, for all creatures at once. */

import { byDistance } from '../../space/lookup.ts';
import { factsOf } from '../facts.ts';
import type { Node } from '../program.ts';
import type { Frame } from '../run/frame.ts';
import type { Steps } from './steps.ts';
import { constant, read, select, type Term, TermList, term } from './terms.ts';

/** A crowd is left to the plain version, which stops as soon as the rule's budget is spent. */
const MOST_MET = 2000;

export interface NearSum {
  /** The list function, and its `near`. */
  readonly summary: Node;
  readonly near: Node;
  /** 1 for those that ask. */
  readonly reached: Term;
  /** What is summed, for a creature and one neighbour. */
  readonly each: Term;
  /** The sum's last bit may depend on its order. */
  readonly inOrder: boolean;
}

/** Each creature's sum, and how many neighbours it has. */
export type NearSums = Readonly<Record<'total' | 'count', Term>>;

/** Adds the step that works them out. */
export function sumNear(frame: Frame, steps: Steps, radius: Term, sum: NearSum): NearSums {
  const { world } = frame;
  const { summary, near, reached, each, inOrder } = sum;
  const kinds = (near.kinds ?? []).map((name) => world.speciesNamed(name));
  const farthest = constant(world.space.width + world.space.height);
  const scaled = term('min', term('*', radius, constant(frame.program.scope.scale)), farthest);
  const reach = steps.gridOf(select(reached, scaled, constant(-1)));
  const [sums, counts, met] = [steps.newGrid(), steps.newGrid(), steps.newGrid()];
  const terms = new TermList([each]);
  steps.addAttempt(() => {
    const count = steps.length;
    const first = reach().find((one, entity) => one >= 0 && entity < count);
    const grids = first === undefined ? [] : kinds.map((kind) => byDistance(world, kind, first));
    const values = {
      terms: terms.describe(),
      grids: grids.flatMap((grid) => grid.describe()),
      reach: reach(),
      x: world.body.x,
      y: world.body.y,
      state: world.identity.state,
      uid: world.identity.uid,
      inOrder: +inOrder,
      most: MOST_MET,
      sums: sums(),
      counts: counts(),
      met: met(),
    };
    const scratchBytes = grids.reduce((bytes, grid) => bytes + grid.searchBytes, terms.scratchBytes);
    if (!world.kernels.run({ kernel: 'sumNear', count, cost: 100, scratchBytes, values })) return false;
    let items = count * kinds.length;
    for (let entity = 0; entity < count; entity++) items += values.met[entity];
    if (!Number.isFinite(items)) return false;
    // It is never less than the plain version would spend, so that has the last word on the budget.
    frame.spend(items * factsOf(summary).size, summary);
    return true;
  });
  return { total: read(sums), count: read(counts) };
}
