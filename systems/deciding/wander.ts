import { Wander } from '../../components/minds/wander.ts';
import { Intent, ownLimits } from '../../components/seams/steering.ts';
import { wrapAngle } from '../../engine/math/exact.ts';
import { defineSystem } from '../../engine/run/define-system.ts';

export const wander = defineSystem({
  name: 'wander',
  phase: 'deciding',
  about: 'Picks a turn at random.',
  trait: Wander,
  perCreature: true,
  run(world, { species, members, own, random }): void {
    const { target, thrust } = world.columns(Intent);
    const limits = ownLimits(world, species);
    for (let i = 0; i < members.length; i++) {
      const entity = members[i];
      const { turn } = own.of(entity);
      target[entity] = wrapAngle(world.body.heading[entity] + random.between(-turn, turn));
      thrust[entity] = limits.of(entity).maxThrust;
    }
  },
});
