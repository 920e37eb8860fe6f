import { CHANCE, Mortality } from '../../components/body/mortality.ts';
import { defineSystem } from '../../engine/run/define-system.ts';
import { die } from '../shared/dying.ts';

export const dieByChance = defineSystem({
  name: 'dieByChance',
  phase: 'lifecycle',
  about: 'Each dies with its chance of death.',
  trait: Mortality,
  perCreature: true,
  run(world, { members, own, random }): void {
    for (const entity of members) if (random.chance(own.of(entity).chance)) die(world, entity, CHANCE);
  },
});
