import { Wander } from '../../components/minds/wander.ts';
import { Intent, limitsOf } from '../../components/seams/steering.ts';
import { wrapAngle } from '../../engine/math/exact.ts';
import { defineSystem } from '../../engine/run/define-system.ts';

export const wander = defineSystem({
  name: 'wander',
  phase: 'deciding',
  about: 'Picks a turn at random.',
  trait: Wander,
  run(world, { species, members, params: { turn }, random }): void {
    const { target, thrust } = world.columns(Intent);
    const { maxThrust } = limitsOf(species);
    for (const entity of members) {
      target[entity] = wrapAngle(world.body.heading[entity] + random.between(-turn, turn));
      thrust[entity] = maxThrust;
    }
  },
});
