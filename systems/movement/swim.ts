import { Swim } from '../../components/motion/swim.ts';
import { Velocity } from '../../components/motion/velocity.ts';
import { Intent } from '../../components/seams/steering.ts';
import { Outflow, spend } from '../../engine/ecs/ledger.ts';
import { clamp, Direction } from '../../engine/math/exact.ts';
import { defineSystem } from '../../engine/run/define-system.ts';
import { glide } from '../shared/glide.ts';
import { Passage } from '../shared/passage.ts';

export const swim = defineSystem({
  name: 'swim',
  phase: 'movement',
  reads: ['swim.maxThrust', 'swim.friction', 'swim.density'],
  about: 'Pays for its thrust, speeds up along its heading, is slowed by drag, and moves.',
  trait: Swim,
  perCreature: true,
  run(world, { species, members, own }): void {
    const { heading, radius } = world.body;
    const { thrust } = world.columns(Intent);
    const velocity = world.columns(Velocity);
    const passage = new Passage(world, species);
    const forward = new Direction();
    const swimmers = passage.inTurn(members);
    for (let i = 0; i < swimmers.length; i++) {
      const swimmer = swimmers[i];
      const { maxThrust, friction, density } = own.of(swimmer);
      const push = clamp(thrust[swimmer], -maxThrust, maxThrust);
      spend(world, swimmer, density * radius[swimmer] * radius[swimmer] * Math.abs(push), Outflow.movement);
      forward.aim(heading[swimmer]);
      const vx = velocity.vx[swimmer] + push * forward.x;
      const vy = velocity.vy[swimmer] + push * forward.y;
      const kept = Math.max(0, 1 - friction * radius[swimmer] * (vx * vx + vy * vy));
      velocity.vx[swimmer] = vx * kept;
      velocity.vy[swimmer] = vy * kept;
      glide(world, passage, swimmer, velocity);
    }
  },
});
