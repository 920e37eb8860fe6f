/** How many of a species have died of each cause. */

import { compareText } from '../base/json.ts';
import { DiesOf, Kills } from '../define/core.ts';
import type { Makeup } from '../define/makeup.ts';
import type { Species } from '../ecs/species.ts';
import type { World } from '../ecs/world.ts';
import { nodesIn } from '../language/program.ts';
import type { Plan } from '../run/plan.ts';

/** The cause of a rule's `die()` that names none. */
export const BY_RULE = 'rule';
/** A command can remove anyone, and a plugin can kill without saying why. */
const ALWAYS_LISTED = ['removed', 'other'];

const foreseen = new WeakMap<Plan, ReadonlyMap<string, readonly string[]>>();

function foresee({ species, rules = [] }: Plan): Map<string, string[]> {
  const dying = rules.flatMap(({ program }) => nodesIn(program.root)).filter(({ op }) => op === 'die');
  const threats = species.flatMap((killer) => killer.all(Kills));
  const causesOf = (makeup: Makeup): string[] => [
    ...makeup.all(DiesOf),
    ...threats.filter(({ reaches }) => reaches(makeup)).map(({ cause }) => cause),
    ...dying.filter(({ args }) => args[0].type.kinds?.includes(makeup.name)).map(({ name }) => name ?? BY_RULE),
  ];
  return new Map(species.map((makeup) => [makeup.name, inOrder(causesOf(makeup))]));
}

function inOrder(causes: readonly string[]): string[] {
  return [...new Set(causes.filter((cause) => !ALWAYS_LISTED.includes(cause)).sort(compareText)), ...ALWAYS_LISTED];
}

/** The causes that a plan's traits and rules declare for one of its species. */
export function foreseenCauses(plan: Plan, species: string): readonly string[] {
  if (!foreseen.has(plan)) foreseen.set(plan, foresee(plan));
  return foreseen.get(plan)?.get(species) ?? ALWAYS_LISTED;
}

/** A save may hold deaths without their causes, and those count as `other`. */
export function deathsOf({ deathsBy, totals }: Species, cause: string): number {
  if (cause !== 'other') return deathsBy[cause] ?? 0;
  return Object.entries(deathsBy).reduce((rest, [name, count]) => rest - (name === cause ? 0 : count), totals.deaths);
}

/** Every cause that is foreseen or has occurred. They add up to the species' deaths. */
export function deathsByCause(world: World, species: Species): [cause: string, deaths: number][] {
  const causes = inOrder([...foreseenCauses(world.plan, species.name), ...Object.keys(species.deathsBy)]);
  return causes.map((cause) => [cause, deathsOf(species, cause)]);
}
