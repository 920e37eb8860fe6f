import { Walk } from '../../components/motion/walk.ts';
import { Outflow, spend, spendEach } from '../../engine/ecs/ledger.ts';
import type { World } from '../../engine/ecs/world.ts';
import type { Group } from '../../engine/run/define-system.ts';
import { defineSystem } from '../../engine/run/define-system.ts';
import { OCTANT_X, OCTANT_Y } from '../../engine/space/space.ts';
import { Passage } from '../shared/passage.ts';
import { facing } from '../shared/ties.ts';

type Walkers = Group<typeof Walk.params>;

function step(world: World, { species, members }: Walkers): void {
  const { space } = world;
  const { x, y } = world.body;
  const { fairTies } = species.makeup;
  const passage = new Passage(world, species);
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

function isDueToPay(age: number, every: number): boolean {
  // The remainder of a number that may not be whole takes ten times as long as dividing it.
  return every === 1 || Number.isInteger(age / every);
}

function pay(world: World, { species, members, own }: Walkers): void {
  const [{ clock }, { born }] = [species, world.identity];
  if (!own.varies) {
    const { cost, payEvery } = own.values;
    const paying = payEvery === 1 ? members : members.filter((walker) => isDueToPay(clock - born[walker], payEvery));
    spendEach(world, species, paying, cost, Outflow.movement);
    return;
  }
  for (const walker of members) {
    const { cost, payEvery } = own.of(walker);
    if (isDueToPay(clock - born[walker], payEvery)) spend(world, walker, cost, Outflow.movement);
  }
}

export const walk = defineSystem({
  name: 'walk',
  phase: 'movement',
  about: 'Steps one tile along the heading, and pays for it.',
  trait: Walk,
  perCreature: true,
  run(world, walkers): void {
    step(world, walkers);
    pay(world, walkers);
  },
});
