/** Fills a world from a snapshot, checking it as it goes, since it may come from a file. */

import type { NumericArray } from '../base/arrays.ts';
import { requireFit } from '../base/errors.ts';
import type { Json } from '../base/json.ts';
import { normalised } from '../base/json.ts';
import { ALIVE, CORPSE } from '../define/core.ts';
import { allocate, hasRoom } from '../ecs/births-and-deaths.ts';
import type { Column } from '../ecs/columns.ts';
import { bookLines } from '../ecs/ledger.ts';
import { switchTrait } from '../ecs/queries.ts';
import type { Species } from '../ecs/species.ts';
import type { World } from '../ecs/world.ts';
import type { Snapshot, SpeciesSnapshot } from './snapshot.ts';
import { keptColumns } from './snapshot.ts';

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

function loadBlocks(world: World, species: Species, saved: SpeciesSnapshot, entities: readonly number[]): void {
  for (const [name, block] of species.blocks) {
    const values = saved.blocks[name];
    requireFit(values?.length === saved.size * block.length, `${name} of ${species.name} has another size`);
    entities.forEach((entity, i) => {
      block.row(world.identity.row[entity]).set(values.subarray(i * block.length, (i + 1) * block.length));
    });
  }
}

function loadSwitches(
  world: World,
  species: Species,
  { off = {} }: SpeciesSnapshot,
  entities: readonly number[],
): void {
  for (const [name, places] of Object.entries(off)) {
    const trait = species.makeup.traits.find((one) => one.name === name);
    requireFit(trait !== undefined, `${species.name} has no trait ${name} to switch off`);
    for (const place of places) {
      requireFit(place >= 0 && place < entities.length, `${name} is off for one of ${species.name} that is not there`);
      world.entities.rearrange(() => switchTrait(world, entities[place], trait, false));
    }
  }
}

function loadSpecies(world: World, species: Species, saved: SpeciesSnapshot): void {
  requireFit(hasRoom(world, species, saved.size), `it is over ${world.limitReached}`);
  const entities = Array.from({ length: saved.size }, () => allocate(world, species));
  const columns = keptColumns(world, species);
  const unknown = Object.keys(saved.columns).find((id) => !columns.some((column) => column.id === id));
  requireFit(unknown === undefined, `${species.name} has no ${unknown}`);
  for (const column of columns) {
    // A column that the save lacks was added since, and starts blank as it does at a birth.
    if (Object.hasOwn(saved.columns, column.id)) scatter(column, saved.columns[column.id], entities);
  }
  loadBlocks(world, species, saved, entities);
  const { x, y } = world.body;
  for (const entity of entities) {
    const inside = world.space.keepX(x[entity]) === x[entity] && world.space.keepY(y[entity]) === y[entity];
    requireFit(inside, `some of ${species.name} are outside the world`);
    const state = world.identity.state[entity];
    requireFit(state === ALIVE || state === CORPSE, `some of ${species.name} are in an unknown state`);
    (state === ALIVE ? species.members : species.corpses).push(entity);
  }
  loadSwitches(world, species, saved, entities);
  species.count = species.members.length;
  species.corpseCount = species.corpses.length;
  species.made = saved.made;
  species.clock = saved.clock;
  Object.assign(species.totals, saved.totals);
  for (const [cause, deaths] of saved.deathsBy ?? []) species.deathsBy[cause] = deaths;
  bookLines(world).forEach((name, line) => {
    [species.books.carried[line], species.books.recent[line]] = saved.books[name] ?? [0, 0];
  });
}

/** The world must have just been made, and not founded. */
export function load(world: World, snapshot: Snapshot): void {
  world.tick = snapshot.tick;
  world.nextUid = snapshot.nextUid;
  world.helm = snapshot.helm ?? undefined;
  world.reseed(snapshot.seed);
  for (const [name, state] of Object.entries(snapshot.streams)) {
    requireFit(state.length === 4, `the stream ${name} has the wrong length`);
    world.stream(name).state.set(state);
  }
  const names = Object.keys(snapshot.species);
  const sameSpecies = names.length === world.species.length && world.species.every(({ name }) => names.includes(name));
  requireFit(sameSpecies, `it has other species (${names.join(', ')})`);
  for (const species of world.species) loadSpecies(world, species, snapshot.species[species.name]);
  for (const layer of world.layers) layer.restore(snapshot.layers[layer.id]);
  for (const variable of world.variables) {
    const value = snapshot.vars?.[variable.spec.name];
    requireFit(typeof value === 'number', `the variable ${variable.spec.name} is missing`);
    variable.store.value = value;
    variable.started = true;
  }
  world.stop = snapshot.stop;
}
