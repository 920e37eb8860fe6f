import { Brood } from '../../components/brood.ts';
import { Forager } from '../../components/forager.ts';
import { transfer } from '../../engine/ledger.ts';
import { bear, hasRoom } from '../../engine/life.ts';
import { defineSystem } from '../../engine/system.ts';

export const raise = defineSystem({
  name: 'raise',
  phase: 'reproduction',
  about: 'Each forager that has just delivered pays for a newborn at the nest, while the colony has room.',
  trait: Brood,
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
