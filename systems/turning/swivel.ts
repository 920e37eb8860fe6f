import { Thrust } from '../../components/motion/thrust.ts';
import { Intent, Mind } from '../../components/seams/steering.ts';
import { PI, turnTowards } from '../../engine/math/exact.ts';
import { defineSystem } from '../../engine/run/define-system.ts';
import { leaning } from '../shared/ties.ts';

export const swivel = defineSystem({
  name: 'swivel',
  phase: 'turning',
  reads: ['thrust.maxTurn'],
  about: "A thruster's heading and thrust angle each move the shorter way towards their targets.",
  trait: Thrust,
  perCreature: true,
  also: [Mind],
  run(world, { species, members, own }): void {
    const { heading } = world.body;
    const { target, targetAngle } = world.columns(Intent);
    const { thrustAngle } = world.columns(Thrust);
    const turned = (puck: number, angle: number, wanted: number, maxTurn: number): number =>
      turnTowards(
        angle,
        species.makeup.fairTies && maxTurn < PI ? leaning(world, puck, angle, wanted) : wanted,
        maxTurn,
      );
    for (const puck of members) {
      const { maxTurn } = own.of(puck);
      heading[puck] = turned(puck, heading[puck], target[puck], maxTurn);
      thrustAngle[puck] = turned(puck, thrustAngle[puck], targetAngle[puck], maxTurn);
    }
  },
});
