import { Walk } from '../../components/motion/walk.ts';
import { Outflow, spend, spendEach } from '../../engine/ecs/ledger.ts';
import type { World } from '../../engine/ecs/world.ts';
import { defineSystem } from '../../engine/run/define-system.ts';
import { OCTANT_X, OCTANT_Y } from '../../engine/space/space.ts';
import { Passage } from '../shared/passage.ts';
import { facing } from '../shared/ties.ts';

function isDueToPay(world: World, walker: number, every: number): boolean {
  // The remainder of a number that may not be whole takes ten times as long as dividing it.
  return every === 1 || Number.isInteger(world.ageOf(walker) / every);
}

export const walk = defineSystem({
  name: 'walk',
  phase: 'movement',
  about: 'Steps one tile along the heading, and pays for it.',
  trait: Walk,
  perCreature: true,
  run(world, { species, members, params, own }): void {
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
      if (passage.allowsStep(fromRow * space.columns + fromColumn, column, row, walker))
        passage.step(walker, column, row);
    }
    const { cost, payEvery } = params;
    if (own.varies) {
      for (const walker of members) {
        const { cost, payEvery } = own.of(walker);
        if (isDueToPay(world, walker, payEvery)) spend(world, walker, cost, Outflow.movement);
      }
      return;
    }
    const paying = payEvery === 1 ? members : members.filter((walker) => isDueToPay(world, walker, payEvery));
    spendEach(world, species, paying, cost, Outflow.movement);
  },
});
