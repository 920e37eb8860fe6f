/** A world's state as plain data, with entities in birth order and no trace of bitECS's numbering. */

import type { NumericArray } from '../base/arrays.ts';
import { ARRAY_TYPES } from '../base/arrays.ts';
import { type Json, sortedEntries } from '../base/json.ts';
import type { Column } from '../ecs/columns.ts';
import { bookLines } from '../ecs/ledger.ts';
import { traitsOff } from '../ecs/queries.ts';
import type { Species } from '../ecs/species.ts';
import type { Helm, Stop, World } from '../ecs/world.ts';
import type { LayerState } from '../space/tile-layer.ts';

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

function gather({ values, spec }: Column, entities: readonly number[]): NumericArray | Json[] {
  if (values instanceof Map) return entities.map((entity) => values.get(entity) ?? null);
  const gathered = new ARRAY_TYPES[spec.type === 'json' ? 'f64' : spec.type](entities.length);
  for (let i = 0; i < entities.length; i++) gathered[i] = values[entities[i]];
  return gathered;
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

export function captureSpecies(world: World, species: Species): SpeciesSnapshot {
  const entities = species.roster();
  const { made, clock, totals, books } = species;
  const blocks = [...species.blocks].map(([name, block]) => {
    const gathered = new Float64Array(entities.length * block.length);
    entities.forEach((entity, i) => {
      gathered.set(block.row(world.identity.row[entity]), i * block.length);
    });
    return [name, gathered] as const;
  });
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

export function capture(world: World): Snapshot {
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
    species: Object.fromEntries(world.species.map((species) => [species.name, captureSpecies(world, species)])),
  };
}
