import { Intent, Mind, TurnsAtOnce } from '../../components/seams/steering.ts';
import { defineSystem } from '../../engine/run/define-system.ts';

export const faceTarget = defineSystem({
  name: 'faceTarget',
  phase: 'turning',
  about: 'A walker or a flier turns on the spot to the heading that its mind wants.',
  trait: TurnsAtOnce,
  also: [Mind],
  run(world, { members }): void {
    const { heading } = world.body;
    const { target } = world.columns(Intent);
    for (let i = 0; i < members.length; i++) heading[members[i]] = target[members[i]];
  },
});
