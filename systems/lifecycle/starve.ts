import { Corpse } from '../../components/body/corpse.ts';
import { Energy } from '../../components/body/energy.ts';
import { Solid } from '../../components/body/solid.ts';
import { packColour } from '../../engine/base/colour.ts';
import { kill, leaveCorpse } from '../../engine/ecs/births-and-deaths.ts';
import { Inflow, supply } from '../../engine/ecs/ledger.ts';
import { hasTrait } from '../../engine/ecs/queries.ts';
import type { World } from '../../engine/ecs/world.ts';
import type { Group } from '../../engine/run/define-system.ts';
import { defineSystem } from '../../engine/run/define-system.ts';

function becomeCorpse(world: World, entity: number): void {
  leaveCorpse(world, entity);
  supply(world, entity, world.speciesOf(entity).makeup.params(Corpse).flesh, Inflow.carrion);
  world.columns(Solid).solid[entity] = 0;
  world.body.colour[entity] = packColour([100, 100, 100]);
}

function removeStarved(world: World, { members, params }: Group<typeof Energy.params>): void {
  const { energy } = world.body;
  const diesAtZero = params.dies === 'atZero';
  for (const entity of members) {
    if (energy[entity] > 0 || (energy[entity] === 0 && !diesAtZero)) continue;
    if (hasTrait(world, entity, Corpse)) becomeCorpse(world, entity);
    else kill(world, entity);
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
  about: 'Whoever has run out of energy dies, and is removed or left as a corpse.',
  trait: Energy,
  only: ({ dies }) => dies !== 'never',
  run: removeStarved,
});
