import { Energy } from '../../components/energy.ts';
import { kill } from '../../engine/life.ts';
import { defineSystem } from '../../engine/system.ts';

export const starve = defineSystem({
  name: 'starve',
  phase: 'lifecycle',
  about: 'Removes whoever has run out of energy.',
  trait: Energy,
  only: ({ dies }) => dies !== 'never',
  run(world, { members, params }): void {
    const { energy } = world.body;
    const diesAtZero = params.dies === 'atZero';
    for (const entity of members) {
      if (energy[entity] < 0 || (energy[entity] === 0 && diesAtZero)) kill(world, entity);
    }
  },
});
