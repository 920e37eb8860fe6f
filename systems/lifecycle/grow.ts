import { resize, Size } from '../../components/body/size.ts';
import { defineSystem } from '../../engine/run/define-system.ts';

export const grow = defineSystem({
  name: 'grow',
  phase: 'lifecycle',
  about: 'Sets each radius from the energy, for the whole of the next tick.',
  trait: Size,
  only: ({ growsWithEnergy }) => growsWithEnergy,
  run(world, { members, newborns, params }): void {
    for (const entity of members) resize(world, entity, params);
    for (const entity of newborns) resize(world, entity, params);
  },
});
