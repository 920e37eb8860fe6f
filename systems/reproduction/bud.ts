import { Budding } from '../../components/breeding/budding.ts';
import { bear, hasRoom } from '../../engine/ecs/births-and-deaths.ts';
import { Outflow, spend, transfer } from '../../engine/ecs/ledger.ts';
import { defineSystem } from '../../engine/run/define-system.ts';
import { atLeast } from '../shared/at-least.ts';
import { BirthSpot } from '../shared/birth-spot.ts';

export const bud = defineSystem({
  name: 'bud',
  phase: 'reproduction',
  reads: ['budding', 'fertility'],
  about: 'Whoever has enough energy splits off a clone with half of it.',
  trait: Budding,
  perCreature: true,
  run(world, { species, members, own, random }): void {
    const { body } = world;
    const spot = new BirthSpot(world, species);
    const parents = spot.inTurn(atLeast(members, body.energy, own.column('at') ?? own.values.at));
    // The youngest bud first, so of two children born in one tick the older parent's is the younger.
    for (let i = parents.length - 1; i >= 0; i--) {
      const parent = parents[i];
      const { chance, roundDown } = own.of(parent);
      const energy = body.energy[parent];
      if (!random.chance(chance) || !spot.find(body.x[parent], body.y[parent])) continue;
      if (!hasRoom(world, species)) return;
      const child = bear(world, parent, spot.x, spot.y);
      const half = roundDown ? Math.floor(energy / 2) : energy / 2;
      body.heading[child] = body.heading[parent];
      spend(world, parent, energy - 2 * half, Outflow.breeding);
      transfer(world, parent, child, half);
    }
  },
});
