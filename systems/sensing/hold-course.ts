import { RuleMind } from '../../components/authored/rules.ts';
import { Intent } from '../../components/seams/steering.ts';
import { defineSystem } from '../../engine/run/define-system.ts';

export const holdCourse = defineSystem({
  name: 'holdCourse',
  phase: 'sensing',
  about:
    'What is steered by rules keeps its heading and does not thrust, unless one of them asks otherwise in this tick.',
  trait: RuleMind,
  run(world, { members }): void {
    const { target, thrust } = world.columns(Intent);
    for (const entity of members) {
      target[entity] = world.body.heading[entity];
      thrust[entity] = 0;
    }
  },
});
