import { Intent, Mind } from '../../components/steering.ts';
import { Walk } from '../../components/walk.ts';
import { defineSystem } from '../../engine/system.ts';

export const faceTarget = defineSystem({
  name: 'faceTarget',
  phase: 'turning',
  about: 'A walker turns on the spot to the heading that its mind wants.',
  trait: Walk,
  only: (_params, makeup) => makeup.has(Mind),
  run(world, { members }): void {
    const { heading } = world.body;
    const { target } = world.columns(Intent);
    for (const walker of members) heading[walker] = target[walker];
  },
});
