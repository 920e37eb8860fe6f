import { Division } from '../../components/breeding/division.ts';
import { bear, hasRoom, kill } from '../../engine/ecs/births-and-deaths.ts';
import { transfer } from '../../engine/ecs/ledger.ts';
import { defineSystem } from '../../engine/run/define-system.ts';
import { spotNear } from '../shared/glide.ts';

export const divide = defineSystem({
  name: 'divide',
  phase: 'reproduction',
  about: 'Whoever has grown past the bar is replaced by two daughters.',
  trait: Division,
  run(world, { species, members, params: { above, offset } }): void {
    for (const parent of members) {
      if (world.body.energy[parent] <= above) continue;
      if (!hasRoom(world, species, 2)) return;
      for (const shift of [offset, -offset]) {
        const spot = spotNear(world, species, world.body.x[parent], world.body.y[parent], shift, -shift);
        transfer(world, parent, bear(world, parent, ...spot), species.startEnergy);
      }
      kill(world, parent, species.newborns.at(-1));
    }
  },
});
