import { Budding } from '../../components/breeding/budding.ts';
import { bear, hasRoom } from '../../engine/ecs/births-and-deaths.ts';
import { Outflow, spend, transfer } from '../../engine/ecs/ledger.ts';
import { defineSystem } from '../../engine/run/define-system.ts';

export const bud = defineSystem({
  name: 'bud',
  phase: 'reproduction',
  about: 'Whoever has enough energy splits off a clone with half of it.',
  trait: Budding,
  run(world, { species, members, params: { at, chance, roundDown }, random }): void {
    const { body } = world;
    // The youngest bud first, so of two children born in one tick the older parent's is the younger.
    for (let i = members.length - 1; i >= 0; i--) {
      const parent = members[i];
      const energy = body.energy[parent];
      if (energy < at || !random.chance(chance)) continue;
      if (!hasRoom(world, species)) return;
      const child = bear(world, parent, body.x[parent], body.y[parent]);
      const half = roundDown ? Math.floor(energy / 2) : energy / 2;
      body.heading[child] = body.heading[parent];
      spend(world, parent, energy - 2 * half, Outflow.breeding);
      transfer(world, parent, child, half);
    }
  },
});
