import { remember } from '../../components/belongings.ts';
import { Colours, coloursOf } from '../../components/colours.ts';
import { Behaviour } from '../../components/proposal.ts';
import { Solid } from '../../components/solid.ts';
import { Motion } from '../../components/steering.ts';
import { packColour } from '../../engine/colour.ts';
import { defineJointSystem } from '../../engine/system.ts';
import { Docket, isStillThere } from '../arbitration/docket.ts';

export const adopt = defineJointSystem({
  name: 'adopt',
  phase: 'lifecycle',
  about:
    'Proposed memories, then promises paid, then colours take effect. Only what cannot move may change its solidity.',
  trait: Behaviour,
  run(world): void {
    const { memories, properties } = Docket.of(world);
    for (const { entity, record } of memories) if (isStillThere(world, entity)) remember(world, entity, record);
    for (const { entity, changes } of properties) {
      if (!isStillThere(world, entity)) continue;
      const { makeup } = world.speciesOf(entity);
      const { color, eyeColor, coreColor, solid } = changes;
      if (color) world.body.colour[entity] = packColour(color);
      if (eyeColor && makeup.has(Colours)) coloursOf(world, 'eye')[entity] = packColour(eyeColor);
      if (coreColor && makeup.has(Colours)) coloursOf(world, 'core')[entity] = packColour(coreColor);
      if (solid !== undefined && makeup.has(Solid) && !makeup.has(Motion)) world.columns(Solid).solid[entity] = +solid;
    }
  },
});
