/** A few words on what is at a point, for a tooltip. */

import { NOBODY, Reserve } from '../../../engine/define/core.ts';
import { isAlive } from '../../../engine/ecs/births-and-deaths.ts';
import type { World } from '../../../engine/ecs/world.ts';
import { Area } from '../../../engine/space/area.ts';
import { NamedValues } from '../../../engine/state/named-values.ts';
import type { Region } from '../../scenario/sections/regions.ts';
import { pick } from './inspection.ts';

const MOST_VALUES = 6;

export interface PointedAt {
  readonly creature?: {
    readonly uid: number;
    readonly species: string;
    readonly name?: string;
    readonly alive: boolean;
    /** Its energy, its age and the first of its variables. */
    readonly values: readonly (readonly [name: string, value: number | string])[];
  };
  /** The regions and placed worlds that hold the point. */
  readonly places: readonly string[];
}

function summaryOf(world: World, entity: number): PointedAt['creature'] {
  const species = world.speciesOf(entity);
  const { makeup } = species;
  const quantities = new NamedValues(world, species).quantities();
  const names = [...(makeup.has(Reserve) ? ['energy'] : []), 'age', ...makeup.vars.map(({ name }) => name)];
  const values = names.flatMap((name): [string, number | string][] => {
    const quantity = quantities.get(name);
    return quantity ? [[name, quantity.labels?.[quantity.read(entity)] ?? quantity.read(entity)]] : [];
  });
  const name = world.identity.name.get(entity);
  return {
    uid: world.identity.uid[entity],
    species: species.name,
    name: name ? String(name) : undefined,
    alive: isAlive(world, entity),
    values: values.slice(0, MOST_VALUES),
  };
}

/** The creature is the one that a click would choose. */
export function pointedAt(world: World, regions: readonly Region[], x: number, y: number, slack: number): PointedAt {
  const { space } = world;
  if (x < -slack || y < -slack || x > space.width + slack || y > space.height + slack) return { places: [] };
  const entity = pick(world, x, y, slack);
  const places = regions.filter(
    ({ area, placedAt = 0 }) => world.tick >= placedAt && new Area(area, space).contains(x, y),
  );
  return {
    creature: entity === NOBODY ? undefined : summaryOf(world, entity),
    places: [...new Set(places.map(({ name }) => name))],
  };
}
