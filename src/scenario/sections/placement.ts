/** The placement record, which founders, sources and commands share. */

import * as z from 'zod/mini';
import { Motion } from '../../../components/steering.ts';
import { Footing, Reserve } from '../../../engine/core.ts';
import { LIMITS } from '../../../engine/limits.ts';
import type { Makeup } from '../../../engine/makeup.ts';
import {
  data,
  flag,
  fraction,
  numbers,
  optional,
  type Param,
  quantity,
  type Timing,
  text,
  type ValuesOf,
  wholeNumber,
} from '../../../engine/params.ts';
import type { Placement } from '../../../engine/plan.ts';
import { overridesOf, type Registry } from '../../../engine/registry.ts';
import { Space } from '../../../engine/space.ts';
import { isTrait } from '../../../engine/trait.ts';
import type { Field } from '../field.ts';
import type { Reading, RecordOptions } from '../reading.ts';
import { atDensity } from './fitting.ts';
import type { Layouts } from './layouts.ts';
import type { Regions } from './regions.ts';
import { type Scopes, scaled } from './scopes.ts';
import type { Cast } from './species.ts';

/** What is known once the world, its regions and its species have been read. */
export interface Context {
  readonly reading: Reading;
  readonly registry: Registry;
  readonly regions: Regions;
  readonly cast: Cast;
  readonly layouts: Layouts;
  readonly scopes: Scopes;
  readonly scents: ReadonlySet<string>;
}

const point = z.union([z.enum(['centre', 'center']), z.tuple([z.number(), z.number()])]);

export const PLACEMENT = {
  species: text({ about: 'What to make' }),
  count: wholeNumber({ default: 1, min: 0, max: LIMITS.entities, about: 'How many' }),
  chance: fraction({ default: 1, about: 'The chance that each is made' }),
  at: optional(data(point, 'centre, or [x, y]', { about: 'One exact spot, in world units' })),
  tile: optional(numbers(['x', 'y'], { whole: true, about: 'One exact tile' })),
  fill: flag({ default: false, about: 'One on every tile of the area, in place of `count`' }),
  tries: optional(
    wholeNumber({ min: 1, max: 1000, about: 'Spots drawn in search of a free one; 1 for a running source, else 1000' }),
  ),
  topUp: flag({ default: false, about: 'Where a rooted one stands already, puts its energy back' }),
  energy: optional(quantity({ min: 0, unit: 'energy', about: "Its energy, in place of its species' start" })),
};

function readSpot({ reading, regions }: Context, entry: Field, values: ValuesOf<typeof PLACEMENT>): Placement['at'] {
  const { at, tile } = values;
  const world = regions.worldOf(entry);
  if (!world) return undefined;
  const space = new Space({ ...world, tiled: false });
  const { width, height, columns, rows } = space;
  if (tile) {
    regions.needTiles(entry.get('tile'));
    const [column, row] = tile;
    if (column >= 0 && row >= 0 && column < columns && row < rows) return [space.centreX(column), space.centreY(row)];
    return reading.complain(
      entry.get('tile'),
      `(${column}, ${row}) is outside the world, which is ${columns} x ${rows}`,
    );
  }
  if (typeof at === 'string') return [width / 2, height / 2];
  if (!at) return undefined;
  if (at[0] >= 0 && at[1] >= 0 && at[0] <= width && at[1] <= height) return [space.keepX(at[0]), space.keepY(at[1])];
  return reading.complain(entry.get('at'), `(${at.join(', ')}) is outside the world, which is ${width} x ${height}`);
}

/** A species with things to set for it, and no place. */
function readProduct(context: Context, field: Field, timing: Timing): Record<string, unknown> {
  const { reading, registry, cast } = context;
  const bare = typeof field.value === 'string';
  const fields = bare ? undefined : reading.fields(field);
  if (fields) reading.refuseOthers(fields, ['species', ...overridesOf(registry).keys()]);
  const written = bare ? field : field.get('species');
  const name = reading.value(written, PLACEMENT.species, timing);
  const makeup = name === undefined ? undefined : cast.one(written, name);
  return { species: makeup?.name, ...readOverrides(context, field, makeup, timing) };
}

function readOverride(context: Context, field: Field, param: Param, timing: Timing): unknown {
  if (param.refers !== 'placements')
    return scaled(context.reading.value(field, param, timing), param, context.scopes.of(field));
  const list = Array.isArray(field.value) && field.value.length > 0 ? field.items() : [field];
  return list.map((product) => readProduct(context, product, timing));
}

function readOverrides(
  context: Context,
  entry: Field,
  makeup: Makeup | undefined,
  timing: Timing,
): Record<string, unknown> {
  const { reading, registry } = context;
  const values: Record<string, unknown> = {};
  for (const [key, { override, owner }] of overridesOf(registry)) {
    const field = entry.get(key);
    const value = field.isAbsent ? undefined : readOverride(context, field, override.param, timing);
    if (value === undefined || !makeup) continue;
    const givers = registry.traits.filter((trait) => trait === owner || trait.uses?.includes(owner));
    const lacking = (isTrait(owner) || givers.length > 0) && !makeup.components.includes(owner);
    const reason = lacking
      ? `${makeup.name} has no ${key}; that takes the trait ${givers.map(({ name }) => name).join(' or ')}`
      : override.check?.(value, makeup);
    if (reason) reading.complain(field, reason);
    else values[key] = value;
  }
  return values;
}

export interface PlacementOptions extends Omit<RecordOptions, 'timing'> {
  readonly timing: Timing;
  /** It is carried out again and again, so by default a taken spot is not tried a second time. */
  readonly running: boolean;
}

export const OFFSETS = data(z.array(z.tuple([z.number(), z.number()])), 'a list of offsets, each [x, y]', {
  about: 'From each one made',
});

function readCompanion(context: Context, entry: Field, timing: Timing): Placement['company'] {
  const placement = readPlacement(context, entry, { timing, running: false, also: ['offsets'] });
  const { scale } = context.scopes.of(entry);
  const offsets = context.reading.value(entry.get('offsets'), OFFSETS, timing);
  for (const key of ['at', 'tile', 'in', 'grid', 'runs', 'fill']) {
    if (entry.get(key).value) context.reading.complain(entry.get(key), 'a companion is placed by its offsets alone');
  }
  return placement && offsets ? [{ placement, offsets: offsets.map(([x, y]) => [x * scale, y * scale] as const) }] : [];
}

/** In a placed world, spots move with the region and numbers keep their density. A fixture at one spot stays one. */
function fitted(
  { regions, scopes, cast }: Context,
  entry: Field,
  placement: Placement,
  makeup: Makeup,
  running: boolean,
): Placement {
  const fitting = regions.fitting(entry);
  if (!fitting) return placement;
  const { at, layout, fill } = placement;
  const { scale, prefix } = scopes.of(entry);
  const onTiles = cast.sound.some((one) => one.prefix === prefix && one.has(Footing));
  const counted = !layout && !fill && (!at || makeup.has(Motion));
  return {
    ...placement,
    ...(counted && atDensity(placement, fitting.density(onTiles, scale), running)),
    at: at && fitting.spot(at),
    layout: layout && fitting.layout(layout, scale),
  };
}

export function readPlacement(context: Context, entry: Field, options: PlacementOptions): Placement | undefined {
  const { reading, registry, regions, cast } = context;
  const { timing, address } = options;
  const also = ['in', 'grid', 'deal', 'runs', 'with', ...overridesOf(registry).keys(), ...(options.also ?? [])];
  const values = reading.record(reading.fields(entry), PLACEMENT, { address, also, timing: () => timing });
  const written = values?.species ?? entry.get('species').value;
  const makeup = typeof written === 'string' ? cast.one(entry.get('species'), written) : undefined;
  const overrides = readOverrides(context, entry, makeup, timing);
  const area = entry.get('in').isAbsent ? regions.everywhere(entry) : regions.area(entry.get('in'), timing);
  const world = regions.worldOf(entry);
  const layout = world && context.layouts.read(entry, world, timing);
  const company = reading.list(entry.get('with')).flatMap((one) => readCompanion(context, one, timing));
  if (!values) return undefined;
  const { count, chance, fill, topUp, energy } = values;
  const at = readSpot(context, entry, values);
  const places = ['at', 'tile', 'in', 'grid', 'runs'].filter((key) => !entry.get(key).isAbsent);
  if (places.length > 1)
    reading.complain(entry, `expected only one of at, tile, in, grid and runs, but found ${places.join(' and ')}`);
  if (layout && count !== 1)
    reading.complain(entry.get('count'), 'a grid or runs decide how many; use deal: to take only some of a grid');
  if (fill && (at || layout))
    reading.complain(entry.get('fill'), 'fill needs an area, given with in:, and not exact spots');
  if (fill) regions.needTiles(entry.get('fill'));
  if (!makeup || !area) return undefined;
  if (energy !== undefined && !makeup.has(Reserve))
    reading.complain(entry.get('energy'), `${makeup.name} has no store of energy`);
  const tries = values.tries ?? (options.running ? 1 : 1000);
  const placement = {
    species: makeup.name,
    count,
    chance,
    at,
    layout,
    area,
    fill,
    tries,
    topUp,
    energy,
    overrides,
    company,
  };
  return fitted(context, entry, placement, makeup, options.running);
}
