import { Intent, Mind } from '../../components/steering.ts';
import { Thrust } from '../../components/thrust.ts';
import { turnTowards } from '../../engine/math.ts';
import { defineSystem } from '../../engine/system.ts';

export const swivel = defineSystem({
  name: 'swivel',
  phase: 'turning',
  about: "A thruster's heading and thrust angle each move the shorter way towards their targets.",
  trait: Thrust,
  only: (_params, makeup) => makeup.has(Mind),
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
