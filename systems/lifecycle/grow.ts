import { resize, Size } from '../../components/body/size.ts';
import { defineSystem } from '../../engine/run/define-system.ts';

export const grow = defineSystem({
  name: 'grow',
  phase: 'lifecycle',
  about: 'Sets each radius from the energy, for the whole of the next tick.',
  trait: Size,
  perCreature: true,
  only: ({ growsWithEnergy }) => growsWithEnergy,
  run(world, { members, newborns, own }): void {
    for (const entity of members) if (own.of(entity).growsWithEnergy) resize(world, entity, own.values);
    for (const entity of newborns) if (own.of(entity).growsWithEnergy) resize(world, entity, own.values);
  },
});
