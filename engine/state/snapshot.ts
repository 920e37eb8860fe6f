/** A world's state as plain data, with entities in birth order and no trace of bitECS's numbering. */

import type { NumericArray, NumericType } from '../base/arrays.ts';
import { type Json, sortedEntries } from '../base/json.ts';
import type { Column } from '../ecs/columns.ts';
import { bookLines } from '../ecs/ledger.ts';
import { traitsOff } from '../ecs/queries.ts';
import type { Species } from '../ecs/species.ts';
import type { Helm, Stop, World } from '../ecs/world.ts';
import type { LayerState } from '../space/tile-layer.ts';
import { Gathered } from './gathered.ts';

export interface SpeciesSnapshot {
  readonly size: number;
  readonly made: number;
  readonly clock: number;
  readonly totals: Readonly<Record<string, number>>;
  /** @internal Absent from format 1. */
  readonly deathsBy?: readonly (readonly [cause: string, deaths: number])[];
  /** By line: the amount carried forward, and the recent one. */
  readonly books: Readonly<Record<string, readonly [number, number]>>;
  readonly columns: Readonly<Record<string, NumericArray | readonly Json[]>>;
  readonly blocks: Readonly<Record<string, Float64Array>>;
  /** By trait: the places in birth order of those for which it is switched off. Left out if there are none. */
  readonly off?: Readonly<Record<string, Int32Array>>;
}

export interface Snapshot {
  readonly tick: number;
  readonly seed: number;
  readonly nextUid: number;
  readonly helm?: Helm | null;
  readonly streams: Readonly<Record<string, Int32Array>>;
  readonly species: Readonly<Record<string, SpeciesSnapshot>>;
  readonly layers: Readonly<Record<string, LayerState>>;
  /** The world's variables, if it has any. */
  readonly vars?: Readonly<Record<string, number>>;
  /** Only if a rule ended the run in its latest tick. */
  readonly stop?: Stop;
}

export function keptColumns(world: World, species: Species): Column[] {
  const columns = species.components.flatMap((component) => world.storage.columnsOf(component));
  return columns.filter(({ spec }) => spec.keeps !== 'derived');
}

/** The same as a snapshot, but with its entities' numbers still in the world. */
export interface SpeciesOutline extends Omit<SpeciesSnapshot, 'columns' | 'blocks'> {
  readonly columns: Readonly<Record<string, Gathered | readonly Json[]>>;
  readonly blocks: Readonly<Record<string, Gathered>>;
}

export interface Outline extends Omit<Snapshot, 'species'> {
  readonly species: Readonly<Record<string, SpeciesOutline>>;
}

function gather({ values, spec }: Column, entities: readonly number[]): Gathered | Json[] {
  if (values instanceof Map) return entities.map((entity) => values.get(entity) ?? null);
  return new Gathered(spec.type as NumericType, values, entities);
}

function switchedOff(world: World, entities: readonly number[]): Pick<SpeciesSnapshot, 'off'> {
  const places: Record<string, number[]> = {};
  entities.forEach((entity, place) => {
    for (const { name } of traitsOff(world, entity)) {
      places[name] ??= [];
      places[name].push(place);
    }
  });
  const off = sortedEntries(places).map(([name, list]) => [name, Int32Array.from(list)]);
  return off.length > 0 ? { off: Object.fromEntries(off) } : {};
}

export function outlineSpecies(world: World, species: Species): SpeciesOutline {
  const entities = species.roster();
  const { made, clock, totals, books } = species;
  const rows = species.blocks.size > 0 ? entities.map((entity) => world.identity.row[entity]) : [];
  const blocks = [...species.blocks].map(([name, { values, length }]) => [
    name,
    new Gathered('f64', values, rows, length),
  ]);
  const lines = bookLines(world).map((name, line) => [name, [books.carried[line], books.recent[line]]] as const);
  return {
    size: entities.length,
    made,
    clock,
    totals: { ...totals },
    deathsBy: Object.entries(species.deathsBy),
    books: Object.fromEntries(lines.filter(([, [carried, recent]]) => carried || recent)),
    columns: Object.fromEntries(keptColumns(world, species).map((column) => [column.id, gather(column, entities)])),
    blocks: Object.fromEntries(blocks),
    ...(species.missingTraits > 0 && switchedOff(world, entities)),
  };
}

export function outline(world: World): Outline {
  const { tick, seed, nextUid } = world;
  const layers = world.layers.map((layer) => [layer.id, layer.capture()]);
  const vars = world.variables.map(({ spec, store }) => [spec.name, store.value]);
  return {
    tick,
    seed,
    nextUid,
    helm: world.helm ?? null,
    streams: Object.fromEntries([...world.streams].map(([name, random]) => [name, random.state.slice()])),
    layers: Object.fromEntries(layers.filter(([, state]) => state)),
    ...(vars.length > 0 && { vars: Object.fromEntries(vars) }),
    ...(world.stop?.tick === tick && { stop: world.stop }),
    species: Object.fromEntries(world.species.map((species) => [species.name, outlineSpecies(world, species)])),
  };
}

function mapValues<A, B>(record: Readonly<Record<string, A>>, change: (value: A) => B): Record<string, B> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
}

export function capture(world: World): Snapshot {
  const state = outline(world);
  const species = mapValues(state.species, (one) => ({
    ...one,
    columns: mapValues(one.columns, (column) => (column instanceof Gathered ? column.whole() : column)),
    blocks: mapValues(one.blocks, (block) => block.whole() as Float64Array),
  }));
  return { ...state, species };
}
