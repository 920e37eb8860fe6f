import { Thrust } from '../../components/motion/thrust.ts';
import { Intent, Mind } from '../../components/seams/steering.ts';
import { turnTowards } from '../../engine/math/exact.ts';
import { defineSystem } from '../../engine/run/define-system.ts';

export const swivel = defineSystem({
  name: 'swivel',
  phase: 'turning',
  about: "A thruster's heading and thrust angle each move the shorter way towards their targets.",
  trait: Thrust,
  also: [Mind],
  run(world, { members, params: { maxTurn } }): void {
    const { heading } = world.body;
    const { target, targetAngle } = world.columns(Intent);
    const { thrustAngle } = world.columns(Thrust);
    for (const puck of members) {
      heading[puck] = turnTowards(heading[puck], target[puck], maxTurn);
      thrustAngle[puck] = turnTowards(thrustAngle[puck], targetAngle[puck], maxTurn);
    }
  },
});
