/** Putting two samples in the place of a species' members. */

import { InputError } from '../../../engine/base/errors.ts';
import type { JsonRecord } from '../../../engine/base/json.ts';
import { grouped } from '../../../engine/base/limits.ts';
import { NOBODY } from '../../../engine/define/core.ts';
import { kill } from '../../../engine/ecs/births-and-deaths.ts';
import type { Species } from '../../../engine/ecs/species.ts';
import type { World } from '../../../engine/ecs/world.ts';
import type { Placement } from '../../../engine/run/plan.ts';
import { placeNow } from '../../../engine/run/tick.ts';
import { boundsOf, type Shape } from '../../../engine/space/area.ts';
import type { Blueprint } from '../../scenario/compile.ts';
import { ScenarioError } from '../../scenario/problems.ts';
import type { Sample } from './samples.ts';

export function placementFor(blueprint: Blueprint, species: string, heredity: JsonRecord): Placement {
  return (blueprint.readCommand({ place: { ...heredity, species } }) as { placement: Placement }).placement;
}

/** They are checked as any placement is, so genes that the species does not have are refused. */
export function placementsFor(blueprint: Blueprint, species: string, { label, creatures }: Sample): Placement[] {
  try {
    return creatures.map((heredity) => placementFor(blueprint, species, heredity));
  } catch (error) {
    if (!(error instanceof ScenarioError)) throw error;
    throw new InputError(`${label} does not fit the arena's ${species}: ${error.problems[0].message}`);
  }
}

/** The widest area over which the scenario places the species, or failing that anything of the same include. */
function habitatOf({ plan, space }: World, { name, makeup }: Species): Partial<Pick<Placement, 'area' | 'within'>> {
  const own = plan.sources.filter(({ species }) => species === name);
  const sources = own.length > 0 ? own : plan.sources.filter(({ species }) => species.startsWith(makeup.prefix));
  const size = (area: readonly Shape[]): number => boundsOf(area, space).width * boundsOf(area, space).height;
  const [widest] = sources.toSorted((a, b) => size(b.area) - size(a.area));
  return widest ? { area: widest.area, within: widest.within } : {};
}

function removeAll(world: World, species: Species): void {
  for (const entity of [...species.roster()]) kill(world, entity, NOBODY, 'removed');
}

/** Leaves the species with exactly one member for each of the placements, in their order, on spots drawn at random. */
export function replaceMembers(world: World, blank: Placement, placements: readonly Placement[], energy: number): void {
  const [species, random] = [world.speciesNamed(blank.species), world.stream('arena placing')];
  const requireRoom = (): void => {
    if (species.count === placements.length) return;
    const wanted = `${grouped(placements.length)} of ${species.name}`;
    throw new InputError(`the arena has room for only ${grouped(species.count)} of the ${wanted}. Lower the count`);
  };
  removeAll(world, species);
  // The spots are drawn for creatures of neither side, all at once, which lists the area's tiles only once.
  placeNow(world, { ...blank, ...habitatOf(world, species), count: placements.length }, random);
  requireRoom();
  const spots = species.living().map((entity) => [world.body.x[entity], world.body.y[entity]] as const);
  removeAll(world, species);
  placements.forEach((placement, i) => {
    placeNow(world, { ...placement, at: spots[i], energy }, random);
  });
  requireRoom();
}
