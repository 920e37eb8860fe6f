import { Colours, coloursOf } from '../../components/appearance/colours.ts';
import { remember } from '../../components/body/belongings.ts';
import { Solid } from '../../components/body/solid.ts';
import { Behaviour } from '../../components/seams/proposal.ts';
import { Motion } from '../../components/seams/steering.ts';
import { packColour } from '../../engine/base/colour.ts';
import { hasTrait } from '../../engine/ecs/queries.ts';
import { defineJointSystem } from '../../engine/run/define-system.ts';
import { isStillThere, PendingActions } from '../shared/pending-actions.ts';

export const adopt = defineJointSystem({
  name: 'adopt',
  phase: 'lifecycle',
  about:
    'Proposed memories, then promises paid, then colours take effect. Only what cannot move may change its solidity.',
  trait: Behaviour,
  run(world): void {
    const { memories, properties } = PendingActions.of(world);
    for (const { entity, record } of memories) if (isStillThere(world, entity)) remember(world, entity, record);
    for (const { entity, changes } of properties) {
      if (!isStillThere(world, entity)) continue;
      const { makeup } = world.speciesOf(entity);
      const { color, eyeColor, coreColor, solid } = changes;
      if (color) world.body.colour[entity] = packColour(color);
      if (eyeColor && hasTrait(world, entity, Colours)) coloursOf(world, 'eye')[entity] = packColour(eyeColor);
      if (coreColor && hasTrait(world, entity, Colours)) coloursOf(world, 'core')[entity] = packColour(coreColor);
      if (solid !== undefined && hasTrait(world, entity, Solid) && !makeup.has(Motion))
        world.columns(Solid).solid[entity] = +solid;
    }
  },
});
