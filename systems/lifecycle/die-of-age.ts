import { Lifespan, OLD_AGE } from '../../components/body/lifespan.ts';
import { defineSystem } from '../../engine/run/define-system.ts';
import { die } from '../shared/dying.ts';

export const dieOfAge = defineSystem({
  name: 'dieOfAge',
  phase: 'lifecycle',
  about: 'Whoever has reached its lifespan dies.',
  trait: Lifespan,
  perCreature: true,
  run(world, { members, own }): void {
    for (const entity of members) if (world.ageOf(entity) >= own.of(entity).ticks) die(world, entity, OLD_AGE);
  },
});
