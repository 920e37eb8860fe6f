import { Energy } from '../../components/energy.ts';
import { kill } from '../../engine/life.ts';
import { defineSystem, type Group } from '../../engine/system.ts';
import type { World } from '../../engine/world.ts';

function removeStarved(world: World, { members, params }: Group<typeof Energy.params>): void {
  const { energy } = world.body;
  const diesAtZero = params.dies === 'atZero';
  for (const entity of members) {
    if (energy[entity] < 0 || (energy[entity] === 0 && diesAtZero)) kill(world, entity);
  }
}

export const starveBeforeEating = defineSystem({
  name: 'starveBeforeEating',
  phase: 'eating',
  about: 'Removes whoever ran out of energy on the way, before they can eat.',
  trait: Energy,
  only: ({ dies, lastChance }) => dies !== 'never' && !lastChance,
  run: removeStarved,
});

export const starve = defineSystem({
  name: 'starve',
  phase: 'lifecycle',
  about: 'Removes whoever has run out of energy.',
  trait: Energy,
  only: ({ dies }) => dies !== 'never',
  run: removeStarved,
});
