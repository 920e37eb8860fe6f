import { Walk } from '../../components/motion/walk.ts';
import { Outflow, spendEach } from '../../engine/ecs/ledger.ts';
import type { World } from '../../engine/ecs/world.ts';
import { defineSystem } from '../../engine/run/define-system.ts';
import { OCTANT_X, OCTANT_Y, octantOf } from '../../engine/space/space.ts';
import { Passage } from '../shared/passage.ts';

function dueToPay({ identity: { born } }: World, members: readonly number[], clock: number, every: number): number[] {
  // The remainder of a number that may not be whole takes ten times as long as dividing it.
  return members.filter((walker) => Number.isInteger((clock - born[walker]) / every));
}

export const walk = defineSystem({
  name: 'walk',
  phase: 'movement',
  about: 'Steps one tile along the heading, and pays for it.',
  trait: Walk,
  run(world, { species, members, params: { cost, payEvery } }): void {
    const { space } = world;
    const { x, y, heading } = world.body;
    const passage = new Passage(world, species);
    for (const walker of members) {
      const octant = octantOf(heading[walker]);
      const fromColumn = space.columnAt(x[walker]);
      const fromRow = space.rowAt(y[walker]);
      const column = space.stepColumn(fromColumn, OCTANT_X[octant]);
      const row = space.stepRow(fromRow, OCTANT_Y[octant]);
      if (passage.allowsStep(fromRow * space.columns + fromColumn, column, row)) {
        x[walker] = space.centreX(column);
        y[walker] = space.centreY(row);
      }
    }
    const paying = payEvery === 1 ? members : dueToPay(world, members, species.clock, payEvery);
    spendEach(world, species, paying, cost, Outflow.movement);
  },
});
