import { Walk } from '../../components/motion/walk.ts';
import { Outflow, spendEach } from '../../engine/ecs/ledger.ts';
import type { World } from '../../engine/ecs/world.ts';
import type { Job } from '../../engine/kernels/job.ts';
import type { Group } from '../../engine/run/define-system.ts';
import { defineSystem } from '../../engine/run/define-system.ts';
import { OCTANT_X, OCTANT_Y } from '../../engine/space/space.ts';
import { Passage } from '../shared/passage.ts';
import { describeFacing, facing } from '../shared/ties.ts';

type Walkers = Group<typeof Walk.params>;

function step(world: World, { species, members }: Walkers, passage: Passage): void {
  const { space } = world;
  const { x, y } = world.body;
  const { fairTies } = species.makeup;
  for (const walker of passage.inTurn(members)) {
    const octant = facing(world, walker, fairTies);
    const fromColumn = space.columnAt(x[walker]);
    const fromRow = space.rowAt(y[walker]);
    const column = space.stepColumn(fromColumn, OCTANT_X[octant]);
    const row = space.stepRow(fromRow, OCTANT_Y[octant]);
    if (!passage.allowsStep(fromRow * space.columns + fromColumn, column, row, walker)) continue;
    if (passage.blocksItself) passage.step(walker, column, row);
    else {
      x[walker] = space.centreX(column);
      y[walker] = space.centreY(row);
    }
  }
}

function stepJob(world: World, { species, members }: Walkers, way: Passage): Job {
  const { x, y, heading } = world.body;
  const ties = describeFacing(world, species);
  const values = { members, space: world.space.describe(), passage: way.describe(), ties, x, y, heading };
  return { kernel: 'walk', count: members.length, cost: 5, values };
}

function isDueToPay(age: number, every: number): boolean {
  // The remainder of a number that may not be whole takes ten times as long as dividing it.
  return every === 1 || Number.isInteger(age / every);
}

function pay(world: World, { species, members, own }: Walkers): void {
  const [{ clock }, { born }] = [species, world.identity];
  const allPay = !own.column('payEvery') && own.values.payEvery === 1;
  const paying = allPay ? members : members.filter((one) => isDueToPay(clock - born[one], own.of(one).payEvery));
  spendEach(world, species, paying, own.column('cost') ?? own.values.cost, Outflow.movement);
}

export const walk = defineSystem({
  name: 'walk',
  phase: 'movement',
  about: 'Steps one tile along the heading, and pays for it.',
  trait: Walk,
  perCreature: true,
  runsJobs: true,
  run(world, walkers): void {
    const passage = new Passage(world, walkers.species);
    if (passage.blocksItself || !world.kernels.run(stepJob(world, walkers, passage))) step(world, walkers, passage);
    pay(world, walkers);
  },
});
