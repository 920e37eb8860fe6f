import { CORE, NOBODY } from '../define/core.ts';
import { Copies } from '../define/gene.ts';
import type { Component } from '../define/trait.ts';
import { allocate, remove, runBornHooks } from './births-and-deaths.ts';
import { transfer } from './ledger.ts';
import type { Species } from './species.ts';
import type { World } from './world.ts';

/** What observers are told in place of a cause of death when a creature goes on as one of another species. */
export const BECAME = 'became';

function copyColumns(world: World, components: readonly Component[], from: number, to: number): void {
  for (const { values, spec } of components.flatMap((component) => world.storage.columnsOf(component))) {
    if (spec.keeps === 'derived') continue;
    if (!(values instanceof Map)) values[to] = values[from];
    else if (values.has(from)) values.set(to, values.get(from) ?? null);
  }
}

/** Gives the names of those that it has copied. */
function copyVariables(world: World, from: number, to: number): Set<string> {
  const copied = new Set<string>();
  for (const variable of world.speciesOf(to).makeup.vars) {
    const old = world.speciesOf(from).makeup.vars.find(({ name }) => name === variable.name);
    if (old && new Copies(world, variable).takeOver(world, old, from, to)) copied.add(variable.name);
  }
  return copied;
}

/**
 * Has a living creature go on as one of another species, which is neither a birth nor a death. It keeps its uid, age,
 * place, heading and energy, and the values of what both species have. It gives its new entity, which first acts in
 * the next tick.
 */
export function changeSpecies(world: World, old: number, species: Species): number {
  const { identity, body } = world;
  const before = world.speciesOf(old);
  const entity = allocate(world, species);
  copyColumns(world, CORE, old, entity);
  identity.serial[entity] = ++species.made;
  identity.born[entity] = species.clock - world.ageOf(old);
  body.energy[entity] = body.colour[entity] = 0;
  body.radius[entity] = world.space.tileSize / 2;
  species.newborns.push(entity);
  species.lists.unsorted = true;
  species.count++;
  species.spatial.add(entity);
  species.spatial.disordered = true;
  const supply = (): void => transfer(world, old, entity, body.energy[old]);
  const override = (): void => {
    body.heading[entity] = body.heading[old];
    const shared = species.makeup.stockComponents.filter((one) => before.components.includes(one));
    copyColumns(world, shared, old, entity);
    for (const [name, block] of species.blocks)
      if (before.blocks.get(name)?.length === block.length)
        block.row(identity.row[entity]).set(before.block(name).row(identity.row[old]));
  };
  runBornHooks(world, entity, species, NOBODY, { kept: copyVariables(world, old, entity), supply, override });
  for (const observer of world.observers) {
    observer.born?.(world, entity, NOBODY);
    observer.died?.(world, old, entity, BECAME);
  }
  before.count--;
  remove(world, old);
  return entity;
}
