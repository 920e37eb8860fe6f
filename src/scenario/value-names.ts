/** Which named values a species has shows only in a world, so this asks an empty one. */

import { World } from '../../engine/ecs/world.ts';
import type { Plan } from '../../engine/run/plan.ts';
import { NamedValues } from '../../engine/state/named-values.ts';
import type { FieldReader } from './field-reader.ts';

/** Nothing, if the scenario has faults that may keep a world from being made. */
export function valuesIn(
  { problems, incomplete }: Pick<FieldReader, 'problems' | 'incomplete'>,
  plan: Plan | undefined,
): Map<string, NamedValues> | undefined {
  if (!plan || incomplete || problems.length > 0) return undefined;
  const world = new World({ ...plan, fields: undefined }, 0);
  return new Map(world.species.map((species) => [species.name, new NamedValues(world, species)]));
}
