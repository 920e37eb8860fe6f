import { Swim } from '../../components/motion/swim.ts';
import { Intent, Mind } from '../../components/seams/steering.ts';
import { clamp, wrapAngle } from '../../engine/math/exact.ts';
import { defineSystem } from '../../engine/run/define-system.ts';
import { leaning } from '../shared/ties.ts';

export const steer = defineSystem({
  name: 'steer',
  phase: 'turning',
  reads: ['swim.maxTurn', 'swim.angularMomentum'],
  about: 'A swimmer turns towards the heading that its mind wants, within its limit and against its spin.',
  trait: Swim,
  perCreature: true,
  also: [Mind],
  run(world, { species, members, own }): void {
    const { heading } = world.body;
    const { target } = world.columns(Intent);
    const { spin } = world.columns(Swim);
    const { fairTies } = species.makeup;
    for (const swimmer of members) {
      const { maxTurn, angularMomentum } = own.of(swimmer);
      const aim = fairTies ? leaning(world, swimmer, heading[swimmer], target[swimmer]) : target[swimmer];
      const wanted = clamp(wrapAngle(aim - heading[swimmer]), -maxTurn, maxTurn);
      spin[swimmer] = angularMomentum * spin[swimmer] + (1 - angularMomentum) * wanted;
      heading[swimmer] = wrapAngle(heading[swimmer] + spin[swimmer]);
    }
  },
});
