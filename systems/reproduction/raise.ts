import { Brood } from '../../components/breeding/brood.ts';
import { Forager } from '../../components/minds/forager.ts';
import { bear, hasRoom } from '../../engine/ecs/births-and-deaths.ts';
import { transfer } from '../../engine/ecs/ledger.ts';
import { defineSystem } from '../../engine/run/define-system.ts';

export const raise = defineSystem({
  name: 'raise',
  phase: 'reproduction',
  about: 'Each forager that has just delivered pays for a newborn at the nest, while the colony has room.',
  trait: Brood,
  also: [Forager],
  run(world, { species, members, params: { cost, limit } }): void {
    const { body } = world;
    const foragers = world.columns(Forager);
    for (const ant of members) {
      if (species.count >= limit) return;
      if (!foragers.delivered[ant] || body.energy[ant] <= cost) continue;
      if (!hasRoom(world, species)) return;
      transfer(world, ant, bear(world, ant, body.x[ant], body.y[ant]), cost);
    }
  },
});
