/** The placement record, which founders, sources and commands share. */

import * as z from 'zod/mini';
import { isMobile } from '../../../components/seams/steering.ts';
import { grouped, LIMITS } from '../../../engine/base/limits.ts';
import { Footing, Reserve } from '../../../engine/define/core.ts';
import type { Makeup } from '../../../engine/define/makeup.ts';
import type { Params } from '../../../engine/define/params.ts';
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
} from '../../../engine/define/params.ts';
import type { Registry } from '../../../engine/define/registry.ts';
import { overridesOf } from '../../../engine/define/registry.ts';
import { isTrait } from '../../../engine/define/trait.ts';
import { isFormula } from '../../../engine/language/check/check.ts';
import type { Placement } from '../../../engine/run/plan.ts';
import { Area } from '../../../engine/space/area.ts';
import { Space } from '../../../engine/space/space.ts';
import type { RecordOptions } from '../compile-context.ts';
import type { Field } from '../field.ts';
import type { Declarations } from './declarations.ts';
import { atDensity } from './fitting.ts';
import { reportFewFounders } from './guest-warnings.ts';
import { readPlacedVariables, readPlacementFormulas } from './placement-formulas.ts';
import { scaled } from './scopes.ts';
import { reportUnusedFields } from './unused.ts';

const point = z.union([z.enum(['centre', 'center']), z.tuple([z.number(), z.number()])]);

export const PLACEMENT = {
  species: text({ about: 'What to make' }),
  count: wholeNumber({ default: 1, min: 0, max: LIMITS.entities, about: 'How many' }),
  chance: fraction({ default: 1, about: 'The chance that each is made' }),
  at: optional(data(point, 'centre, or [x, y]', { about: 'One exact spot, in world units' })),
  tile: optional(numbers(['x', 'y'], { whole: true, about: 'One exact tile' })),
  fill: flag({ default: false, about: 'One on every tile of the area, in place of `count`' }),
  perTile: optional(
    wholeNumber({ min: 0, max: LIMITS.entities, about: 'With `fill`, how many on each tile in place of one' }),
  ),
  tries: optional(
    wholeNumber({
      min: 1,
      max: 1000,
      about: 'Spots drawn in search of a free one. If left out, one is found wherever there is one',
    }),
  ),
  topUp: flag({ default: false, about: 'Where a rooted one stands already, puts its energy back' }),
  energy: optional(quantity({ min: 0, unit: 'energy', about: "Its energy, in place of its species' start" })),
};

function readSpot(
  { context, regions }: Declarations,
  entry: Field,
  values: ValuesOf<typeof PLACEMENT>,
): Placement['at'] {
  const { at, tile } = values;
  const world = regions.worldOf(entry);
  if (!world) return undefined;
  const space = new Space({ ...world, tiled: false });
  const { width, height, columns, rows } = space;
  if (tile) {
    regions.needTiles(entry.get('tile'));
    const [column, row] = tile;
    if (column >= 0 && row >= 0 && column < columns && row < rows) return [space.centreX(column), space.centreY(row)];
    return context.complain(
      entry.get('tile'),
      `(${column}, ${row}) is outside the world, which is ${columns} x ${rows}`,
    );
  }
  if (typeof at === 'string') return [width / 2, height / 2];
  if (!at) return undefined;
  if (at[0] >= 0 && at[1] >= 0 && at[0] <= width && at[1] <= height) return [space.keepX(at[0]), space.keepY(at[1])];
  return context.complain(entry.get('at'), `(${at.join(', ')}) is outside the world, which is ${width} x ${height}`);
}

/** A species with things to set for it, and no place. */
function readProduct(declared: Declarations, field: Field, timing: Timing): Record<string, unknown> {
  const { context, registry, speciesTable } = declared;
  const bare = typeof field.value === 'string';
  const fields = bare ? undefined : context.fields(field);
  if (fields) context.refuseOthers(fields, ['species', ...overridesOf(registry).keys()]);
  const written = bare ? field : field.get('species');
  const name = context.value(written, PLACEMENT.species, timing);
  const makeup = name === undefined ? undefined : speciesTable.one(written, name);
  return { species: makeup?.name, ...readOverrides(declared, field, makeup, timing) };
}

function readOverride(declared: Declarations, field: Field, param: Param, timing: Timing): unknown {
  if (param.refers !== 'placements')
    return scaled(declared.context.value(field, param, timing), param, declared.scopes.of(field));
  const list = Array.isArray(field.value) && field.value.length > 0 ? field.items() : [field];
  return list.map((product) => readProduct(declared, product, timing));
}

function readOverrides(
  declared: Declarations,
  entry: Field,
  makeup: Makeup | undefined,
  timing: Timing,
  formulas?: Map<string, Field>,
): Record<string, unknown> {
  const { context, registry } = declared;
  const values: Record<string, unknown> = {};
  for (const [key, { override, owner }] of overridesOf(registry)) {
    const field = entry.get(key);
    const isWorkedOut = formulas && isFormula(field.value) && ['number', 'flag'].includes(override.param.kind);
    const value = field.isAbsent || isWorkedOut ? field.value : readOverride(declared, field, override.param, timing);
    if (value === undefined || !makeup) continue;
    const givers = registry.traits.filter((trait) => trait === owner || trait.uses?.includes(owner));
    const lacking = (isTrait(owner) || givers.length > 0) && !makeup.components.includes(owner);
    const reason = lacking
      ? `${makeup.name} has no ${key}; that takes the trait ${givers.map(({ name }) => name).join(' or ')}`
      : !isWorkedOut && override.check?.(value, makeup);
    if (reason) context.complain(field, reason);
    else if (isWorkedOut) formulas.set(key, field);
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

function readCompanion(declared: Declarations, entry: Field, timing: Timing): Placement['company'] {
  const placement = readPlacement(declared, entry, { timing, running: false, also: ['offsets'] });
  const { scale } = declared.scopes.of(entry);
  const offsets = declared.context.value(entry.get('offsets'), OFFSETS, timing);
  for (const key of ['at', 'tile', 'in', 'grid', 'runs', 'fill']) {
    if (entry.get(key).value) declared.context.complain(entry.get(key), 'a companion is placed by its offsets alone');
  }
  return placement && offsets ? [{ placement, offsets: offsets.map(([x, y]) => [x * scale, y * scale] as const) }] : [];
}

/** In a placed world, spots move with the region and numbers keep their density. A fixture at one spot stays one. */
function fitted(
  { context, regions, scopes, speciesTable }: Declarations,
  entry: Field,
  placement: Placement,
  makeup: Makeup,
  running: boolean,
): Placement {
  const fitting = regions.fitting(entry);
  if (!fitting) return placement;
  const { at, layout, fill } = placement;
  const { scale, prefix, guest } = scopes.of(entry);
  const onTiles = speciesTable.sound.some((one) => one.prefix === prefix && one.has(Footing));
  const counted = !layout && !fill && (!at || isMobile(makeup));
  const density = counted ? fitting.density(onTiles, scale) : 1;
  if (guest && !running && isMobile(makeup)) reportFewFounders(context, guest.entry, placement, density);
  const count = placement.formulas?.count;
  const overflows = fitting.confined && (!fitting.plain || guest?.entry.conventions.exactPlacing);
  return {
    ...placement,
    ...(counted && !count && atDensity(placement, density, running)),
    ...(count && { formulas: { ...placement.formulas, count: { ...count, factor: density } } }),
    within: overflows ? fitting.area : undefined,
    at: at && fitting.spotInside(at),
    layout: layout && fitting.layout(layout, scale),
  };
}

function paramsOfPlacement(registry: Registry): Params {
  const overrides = [...overridesOf(registry)].map(([key, { override }]) => [key, override.param]);
  return { ...PLACEMENT, ...Object.fromEntries(overrides) };
}

/** A setting's formula has the names of the file that the placement is written in. */
function inFileOf({ prefix }: Field, formulas: ReadonlyMap<string, Field>): Map<string, Field> {
  return new Map([...formulas].map(([key, field]) => [key, field.withPrefix(prefix)]));
}

function requireRoom({ context }: Declarations, entry: Field, total: number): void {
  if (total <= LIMITS.entities) return;
  const limit = `the limit of ${grouped(LIMITS.entities)} entities`;
  context.complain(entry.get('perTile'), `this makes ${grouped(total)} in all, which is over ${limit}`);
}

export function readPlacement(declared: Declarations, entry: Field, options: PlacementOptions): Placement | undefined {
  const { context, registry, regions, speciesTable } = declared;
  const { timing, address } = options;
  const also = [
    'in',
    'grid',
    'deal',
    'runs',
    'with',
    'vars',
    'genes',
    ...overridesOf(registry).keys(),
    ...(options.also ?? []),
  ];
  const found = new Map<string, Field>();
  const takesFormula = (param: Param): boolean =>
    [PLACEMENT.count, PLACEMENT.chance, PLACEMENT.energy].some((one) => one === param);
  const values = context.record(context.fields(entry), PLACEMENT, {
    address,
    also,
    timing: () => timing,
    formulas: found,
    takesFormula,
  });
  const written = values?.species ?? entry.get('species').value;
  const makeup = typeof written === 'string' ? speciesTable.one(entry.get('species'), written) : undefined;
  const overrides = readOverrides(declared, entry, makeup, timing, found);
  const area = entry.get('in').isAbsent ? regions.everywhere(entry) : regions.area(entry.get('in'), timing);
  const world = regions.worldOf(entry);
  const layout = world && declared.layouts.read(entry, world, timing);
  const company = context.list(entry.get('with')).flatMap((one) => readCompanion(declared, one, timing));
  if (!values) return undefined;
  const { count, chance, fill, perTile, topUp, energy } = values;
  const at = readSpot(declared, entry, values);
  const places = ['at', 'tile', 'in', 'grid', 'runs'].filter((key) => !entry.get(key).isAbsent);
  if (places.length > 1)
    context.complain(entry, `expected only one of at, tile, in, grid and runs, but found ${places.join(' and ')}`);
  if (layout && (count !== 1 || found.has('count')))
    context.complain(entry.get('count'), 'a grid or runs decide how many; use deal: to take only some of a grid');
  if (fill && (at || layout))
    context.complain(entry.get('fill'), 'fill needs an area, given with in:, and not exact spots');
  if (fill) regions.needTiles(entry.get('fill'));
  if (!makeup || !area) return undefined;
  if (fill && perTile && world)
    requireRoom(declared, entry, perTile * new Area(area, new Space({ ...world, tiled: true })).tiles.length);
  if ((energy !== undefined || found.has('energy')) && !makeup.has(Reserve) && !declared.authored.rules)
    context.complain(entry.get('energy'), `${makeup.name} has no store of energy`);
  const exact = entry.conventions.exactPlacing || undefined;
  const tries = values.tries ?? (exact ? 0 : options.running ? 1 : 1000);
  reportUnusedFields(context, entry, values, makeup);
  const placement = {
    species: makeup.name,
    count,
    chance,
    at,
    layout,
    area,
    fill,
    perTile,
    tries,
    exact,
    topUp,
    energy,
    overrides,
    company,
    formulas:
      found.size === 0
        ? undefined
        : readPlacementFormulas(declared, inFileOf(entry, found), paramsOfPlacement(registry), makeup, timing),
    vars: readPlacedVariables(declared, entry, makeup, timing),
  };
  return fitted(declared, entry, placement, makeup, options.running);
}
