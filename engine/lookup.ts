/** Hands out a species' up-to-date grids. Births and deaths update them in place; a move has them refilled on demand. */
import { GONE, NOBODY } from './core.ts';
import { Grid } from './grid.ts';
import { clamp } from './math.ts';
import type { Species } from './species.ts';
import type { World } from './world.ts';

const BY_TILE = 0;
const MOST_CELLS_PER_SIDE = 1024;

function gridOf(world: World, species: Species, cellSize: number): Grid {
  let grid = species.gridsBySize.get(cellSize);
  if (!grid) {
    const { space } = world;
    const across = (size: number): number => clamp(Math.floor(size / cellSize), 1, MOST_CELLS_PER_SIDE);
    const cells = cellSize === BY_TILE ? undefined : { columns: across(space.width), rows: across(space.height) };
    grid = new Grid(space, world.body, cells);
    species.gridsBySize.set(cellSize, grid);
    species.grids.push(grid);
  }
  if (grid.stale) {
    const { state } = world.identity;
    grid.clear();
    for (const list of species.corpseCount === 0 ? [species.members, species.newborns] : [species.everyone()]) {
      for (const entity of list) if (state[entity] !== GONE) grid.add(entity);
    }
    grid.stale = false;
  }
  return grid;
}

/** The species by tile: `first[tile]`, then `next[entity]`. */
export function byTile(world: World, species: Species): Grid {
  return gridOf(world, species, BY_TILE);
}

export function tileGrids(world: World, names: readonly string[]): Grid[] {
  return names.map((name) => byTile(world, world.speciesNamed(name)));
}

export function anyOnTile(grids: readonly Grid[], tile: number): boolean {
  for (let i = 0; i < grids.length; i++) if (grids[i].first[tile] !== NOBODY) return true;
  return false;
}

/** The species in a grid that suits searches of about this radius. Any radius gives the right answer. */
export function byDistance(world: World, species: Species, radius: number): Grid {
  let cellSize = 1;
  while (cellSize * 2 <= radius) cellSize *= 2;
  return gridOf(world, species, cellSize);
}

/** The entity with a uid, living or a corpse, or NOBODY. */
export function byUid(world: World, wanted: number): number {
  const { uid, state } = world.identity;
  for (const { members, newborns, corpses } of world.species) {
    let [low, high] = [0, members.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (uid[members[middle]] < wanted) low = middle + 1;
      else high = middle;
    }
    const found = [...members.slice(low, low + 1), ...newborns, ...corpses].find((entity) => uid[entity] === wanted);
    if (found !== undefined) return state[found] === GONE ? NOBODY : found;
  }
  return NOBODY;
}
