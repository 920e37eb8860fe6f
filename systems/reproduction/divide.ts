import { Division } from '../../components/breeding/division.ts';
import { bear, hasRoom, kill } from '../../engine/ecs/births-and-deaths.ts';
import { transfer } from '../../engine/ecs/ledger.ts';
import type { Species } from '../../engine/ecs/species.ts';
import type { World } from '../../engine/ecs/world.ts';
import { defineSystem } from '../../engine/run/define-system.ts';
import { isTaken } from '../../engine/run/placer.ts';
import { BirthSpot } from '../shared/birth-spot.ts';
import { spotNear } from '../shared/glide.ts';
import { Tie, winsToss } from '../shared/ties.ts';

/** Up and to the right, or with fair ties along any of the four diagonals. */
function firstOffset(world: World, { makeup }: Species, parent: number, offset: number): [dx: number, dy: number] {
  const flips = (tie: number): boolean => makeup.fairTies && winsToss(world, parent, tie);
  return [flips(Tie.side) ? -offset : offset, flips(Tie.diagonal) ? offset : -offset];
}

export const divide = defineSystem({
  name: 'divide',
  phase: 'reproduction',
  reads: ['division', 'fertility', 'energy.start'],
  about: 'Whoever has grown past the bar is replaced by two daughters.',
  trait: Division,
  perCreature: true,
  run(world, { species, members, own }): void {
    const spot = new BirthSpot(world, species);
    for (const parent of spot.inTurn(members)) {
      const { above, offset } = own.of(parent);
      if (world.body.energy[parent] <= above) continue;
      if (!hasRoom(world, species, 2)) return;
      const [x, y] = [world.body.x[parent], world.body.y[parent]];
      const [dx, dy] = firstOffset(world, species, parent, offset);
      if (!spot.find(...spotNear(world, species, x, y, dx, dy, parent))) continue;
      transfer(world, parent, bear(world, parent, spot.x, spot.y), species.startEnergyOf(parent));
      const second = spotNear(world, species, x, y, -dx, -dy, parent);
      // The parent is about to leave its own tile free.
      const [secondX, secondY] = isTaken(world, species, ...second) ? [x, y] : second;
      transfer(world, parent, bear(world, parent, secondX, secondY), species.startEnergyOf(parent));
      kill(world, parent, species.newborns.at(-1), 'division');
    }
  },
});
