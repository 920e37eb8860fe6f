import { Intent, limitsOf } from '../../components/steering.ts';
import { Wander } from '../../components/wander.ts';
import { wrapAngle } from '../../engine/math.ts';
import { defineSystem } from '../../engine/system.ts';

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
