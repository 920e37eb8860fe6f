import { Energy } from '../../components/body/energy.ts';
import type { World } from '../../engine/ecs/world.ts';
import type { Group } from '../../engine/run/define-system.ts';
import { defineSystem } from '../../engine/run/define-system.ts';
import { die } from '../shared/dying.ts';
import { LastBlows } from '../shared/last-blows.ts';

function removeStarved(world: World, { members, own }: Group<typeof Energy.params>, beforeEating: boolean): void {
  const { energy } = world.body;
  const blows = world.scratch(LastBlows);
  for (let i = 0; i < members.length; i++) {
    const entity = members[i];
    if (energy[entity] > 0) continue;
    const { dies, lastChance } = own.of(entity);
    const isSpared = dies === 'never' || (dies === 'belowZero' && energy[entity] === 0) || (beforeEating && lastChance);
    if (!isSpared) die(world, entity, blows.causeFor(world, entity) ?? 'starvation');
  }
}

export const starveBeforeEating = defineSystem({
  name: 'starveBeforeEating',
  phase: 'eating',
  reads: ['energy.dies', 'energy.lastChance', 'corpse.flesh'],
  about: 'Removes whoever ran out of energy on the way, before they can eat.',
  trait: Energy,
  perCreature: true,
  only: ({ dies, lastChance }) => dies !== 'never' && !lastChance,
  run: (world, group) => removeStarved(world, group, true),
});

export const starve = defineSystem({
  name: 'starve',
  phase: 'lifecycle',
  reads: ['energy.dies', 'corpse.flesh'],
  about: 'Whoever has run out of energy dies, and is removed or left as a corpse.',
  trait: Energy,
  perCreature: true,
  only: ({ dies }) => dies !== 'never',
  run: (world, group) => removeStarved(world, group, false),
});
