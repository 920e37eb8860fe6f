import type { World } from '../../../engine/ecs/world.ts';
import { NamedValues } from '../../../engine/state/named-values.ts';
import { measured } from './expressions.ts';
import type { Measures } from './measures.ts';

export function measureWorld(world: World): Measures {
  const measures: Measures = { tick: world.tick };
  for (const { name, program } of world.plan.measures ?? []) measures[name] = measured(world, program);
  for (const species of world.species) {
    for (const [key, value] of Object.entries(new NamedValues(world, species).measures()))
      measures[`${species.name}.${key}`] = value;
  }
  return measures;
}
