import { Brood } from '../../components/breeding/brood.ts';
import { Forager } from '../../components/minds/forager.ts';
import { bear, hasRoom } from '../../engine/ecs/births-and-deaths.ts';
import { transfer } from '../../engine/ecs/ledger.ts';
import { defineSystem } from '../../engine/run/define-system.ts';
import { BirthSpot } from '../shared/birth-spot.ts';
import { oldestFirst } from '../shared/ties.ts';

export const raise = defineSystem({
  name: 'raise',
  phase: 'reproduction',
  reads: ['brood', 'fertility'],
  about: 'Each forager that has just delivered pays for a newborn at the nest, while the colony has room.',
  trait: Brood,
  perCreature: true,
  also: [Forager],
  run(world, { species, members, own }): void {
    const { body } = world;
    const { delivered } = world.columns(Forager);
    const home = members.filter((ant) => delivered[ant]);
    if (home.length === 0) return;
    const spot = new BirthSpot(world, species);
    for (const ant of oldestFirst(world, species, home)) {
      const { cost, limit } = own.of(ant);
      if (species.count >= limit || body.energy[ant] <= cost || !spot.find(body.x[ant], body.y[ant])) continue;
      if (!hasRoom(world, species)) return;
      transfer(world, ant, bear(world, ant, spot.x, spot.y), cost);
    }
  },
});
