/** A world's state as plain data, with entities in birth order and no trace of bitECS's numbering. */

import { InputError } from '../base/errors.ts';
import { type Json, normalised } from '../base/json.ts';
import { ALIVE, CORPSE } from '../define/core.ts';
import { allocate, hasRoom } from '../ecs/births-and-deaths.ts';
import { ARRAY_TYPES, type Column, type NumericArray } from '../ecs/columns.ts';
import { bookLines } from '../ecs/ledger.ts';
import type { Species } from '../ecs/species.ts';
import type { Helm, World } from '../ecs/world.ts';
import { PATCH_SIDE, PATCH_TILES, type Scent } from '../space/scent.ts';

export interface SpeciesSnapshot {
  readonly size: number;
  readonly made: number;
  readonly clock: number;
  readonly totals: Readonly<Record<string, number>>;
  /** By line: the amount carried forward, and the recent one. */
  readonly books: Readonly<Record<string, readonly [number, number]>>;
  readonly columns: Readonly<Record<string, NumericArray | readonly Json[]>>;
  readonly blocks: Readonly<Record<string, Float64Array>>;
}

export type ScentSnapshot = ReturnType<Scent['capture']>;

export interface Snapshot {
  readonly tick: number;
  readonly seed: number;
  readonly nextUid: number;
  readonly helm?: Helm | null;
  readonly streams: Readonly<Record<string, Int32Array>>;
  readonly walls: Uint8Array | null;
  readonly species: Readonly<Record<string, SpeciesSnapshot>>;
  readonly scents: Readonly<Record<string, ScentSnapshot>>;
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

function captureSpecies(world: World, species: Species): SpeciesSnapshot {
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
    books: Object.fromEntries(lines.filter(([, [carried, recent]]) => carried || recent)),
    columns: Object.fromEntries(keptColumns(world, species).map((column) => [column.id, gather(column, entities)])),
    blocks: Object.fromEntries(blocks),
  };
}

export function capture(world: World): Snapshot {
  const { tick, seed, nextUid } = world;
  return {
    tick,
    seed,
    nextUid,
    helm: world.helm ?? null,
    streams: Object.fromEntries([...world.streams].map(([name, random]) => [name, random.state.slice()])),
    walls: world.space.walls?.slice() ?? null,
    scents: Object.fromEntries(world.scents.map((scent) => [scent.spec.name, scent.capture()])),
    species: Object.fromEntries(world.species.map((species) => [species.name, captureSpecies(world, species)])),
  };
}

function requireFit(fits: boolean, what: string): asserts fits {
  if (!fits) throw new InputError(`the saved state does not fit its scenario: ${what}`);
}

function scatter(column: Column, saved: NumericArray | readonly Json[], entities: readonly number[]): void {
  const { values } = column;
  requireFit(saved.length === entities.length, `${column.id} has the wrong length`);
  entities.forEach((entity, i) => {
    const value = saved[i];
    if (values instanceof Map) {
      if (value !== null) values.set(entity, normalised(value));
    } else {
      requireFit(typeof value === 'number' && Number.isFinite(value), `${column.id} holds something that is no number`);
      values[entity] = value;
    }
  });
}

/** Writes the saved blocks that still have their size, and returns the names of those that do not. */
export function loadBlocks(
  world: World,
  species: Species,
  saved: SpeciesSnapshot,
  entities: readonly number[],
): string[] {
  return [...species.blocks].flatMap(([name, block]) => {
    const values = saved.blocks[name];
    if (values?.length !== saved.size * block.length) return [name];
    entities.forEach((entity, i) => {
      block.row(world.identity.row[entity]).set(values.subarray(i * block.length, (i + 1) * block.length));
    });
    return [];
  });
}

function loadSpecies(world: World, species: Species, saved: SpeciesSnapshot, exact: boolean): void {
  requireFit(hasRoom(world, species, saved.size), `it is over ${world.limitReached}`);
  const entities = Array.from({ length: saved.size }, () => allocate(world, species));
  const columns = keptColumns(world, species);
  const unknown = Object.keys(saved.columns).find((id) => !columns.some((column) => column.id === id));
  requireFit(!exact || unknown === undefined, `${species.name} has no ${unknown}`);
  for (const column of columns) {
    // A column that the save lacks was added since, and starts blank as it does at a birth.
    if (Object.hasOwn(saved.columns, column.id)) scatter(column, saved.columns[column.id], entities);
  }
  const misfits = loadBlocks(world, species, saved, entities);
  requireFit(!exact || misfits.length === 0, `${misfits[0]} of ${species.name} has another size`);
  const { x, y } = world.body;
  for (const entity of entities) {
    const inside = world.space.keepX(x[entity]) === x[entity] && world.space.keepY(y[entity]) === y[entity];
    requireFit(inside, `some of ${species.name} are outside the world`);
    const state = world.identity.state[entity];
    requireFit(state === ALIVE || state === CORPSE, `some of ${species.name} are in an unknown state`);
    (state === ALIVE ? species.members : species.corpses).push(entity);
  }
  species.count = species.members.length;
  species.corpseCount = species.corpses.length;
  species.made = saved.made;
  species.clock = saved.clock;
  Object.assign(species.totals, saved.totals);
  bookLines(world).forEach((name, line) => {
    [species.books.carried[line], species.books.recent[line]] = saved.books[name] ?? [0, 0];
  });
}

function loadScent({ space }: World, scent: Scent, saved: ScentSnapshot | undefined): void {
  const fits = saved?.strengths?.length === ((saved?.corners?.length ?? 0) / 2) * PATCH_TILES;
  requireFit(saved !== undefined && fits, `the scent ${scent.spec.name} is missing or has the wrong length`);
  for (let i = 0; i < saved.corners.length / 2; i++) {
    const [column, row] = saved.corners.subarray(2 * i);
    const onGrid = (at: number, count: number): boolean => at >= 0 && at < count && at % PATCH_SIDE === 0;
    requireFit(
      onGrid(column, space.columns) && onGrid(row, space.rows),
      `some of ${scent.spec.name} is outside the world`,
    );
    const start = scent.claim(column, row);
    scent.strengths.set(saved.strengths.subarray(i * PATCH_TILES, (i + 1) * PATCH_TILES), start);
  }
}

/** Fills a world that has just been made, in place of its founding. Unless it must be `exact`, the world may have
 * species, scents and blocks that the snapshot lacks, and they are left blank. */
export function load(world: World, snapshot: Snapshot, exact = true): void {
  const old = world.species.filter(({ name }) => exact || Object.hasOwn(snapshot.species, name));
  const { space } = world;
  world.tick = snapshot.tick;
  world.nextUid = snapshot.nextUid;
  world.helm = snapshot.helm ?? undefined;
  world.reseed(snapshot.seed);
  for (const [name, state] of Object.entries(snapshot.streams)) {
    requireFit(state.length === 4, `the stream ${name} has the wrong length`);
    world.stream(name).state.set(state);
  }
  if (snapshot.walls) {
    requireFit(snapshot.walls.length === space.columns * space.rows, 'its walls are for a world of another size');
    space.replaceWalls(snapshot.walls.slice());
  }
  const names = Object.keys(snapshot.species);
  const sameSpecies = names.length === old.length && old.every(({ name }) => names.includes(name));
  requireFit(sameSpecies, `it has other species (${names.join(', ')})`);
  for (const species of old) loadSpecies(world, species, snapshot.species[species.name], exact);
  for (const scent of world.scents)
    if (exact || Object.hasOwn(snapshot.scents, scent.spec.name))
      loadScent(world, scent, snapshot.scents[scent.spec.name]);
}
