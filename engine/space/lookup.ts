/** Hands out a species' up-to-date grids. Births and deaths update them in place; a move has them refilled on demand. */
import { GONE, NOBODY } from '../define/core.ts';
import type { Species } from '../ecs/species.ts';
import type { World } from '../ecs/world.ts';
import { Grid, type Index } from './grid.ts';
import { TileGrid } from './tile-grid.ts';

function refill(index: Index, species: Species, inBirthOrder = true): void {
  const onlyMembers = species.lists.outdated === 0 && species.corpseCount === 0 && species.newborns.length === 0;
  index.fill(onlyMembers ? species.members : species.lists.present(inBirthOrder && species.corpseCount > 0));
}

/** The species by tile: `first[tile]`, then `next[entity]`. */
export function byTile(world: World, species: Species): TileGrid {
  const { spatial } = species;
  if (!spatial.byTile) {
    spatial.byTile = new TileGrid(world.space, world.body, world.storage.allocator);
    spatial.all.push(spatial.byTile);
  }
  if (spatial.byTile.stale) refill(spatial.byTile, species);
  return spatial.byTile;
}

export function tileGrids(world: World, names: readonly string[]): TileGrid[] {
  return names.map((name) => byTile(world, world.speciesNamed(name)));
}

export function anyOnTile(grids: readonly TileGrid[], tile: number): boolean {
  for (let i = 0; i < grids.length; i++) if (grids[i].holds(tile) === 1) return true;
  return false;
}

/** A species has at most one grid for each power of two. */
function powerOf(radius: number): number {
  return 31 - Math.clz32(Math.min(radius, 1e8) | 1);
}

/** Making do with a somewhat coarser or finer grid costs less than keeping another. */
function nearestGrid(grids: readonly (Grid | undefined)[], power: number): Grid | undefined {
  const coarser = grids[power + 1] ?? grids[power + 2] ?? grids[power + 3];
  return coarser ?? grids[Math.max(0, power - 1)] ?? grids[Math.max(0, power - 2)];
}

function addGrid(world: World, species: Species, power: number): Grid {
  const grid = new Grid(world.space, world.body, 1 << power, world.storage.allocator);
  grid.isInOrder = false;
  while (species.spatial.byDistance.length < power + 4) species.spatial.byDistance.push(undefined);
  species.spatial.byDistance[power] = grid;
  species.spatial.all.push(grid);
  return grid;
}

/** The species in a grid that suits searches of about this radius. It holds good until the next birth or move, and
 * the order of its results must decide nothing. */
export function byDistance(world: World, species: Species, radius: number): Grid {
  const grids = species.spatial.byDistance;
  const power = powerOf(radius);
  const grid = grids[power] ?? nearestGrid(grids, power) ?? addGrid(world, species, power);
  if (grid.stale === true) {
    refill(grid, species, false);
    grid.patched = species.corpseCount > 0;
  }
  return grid;
}

/** The same, with results in an order that follows from the state alone, for sums whose last bit depends on it. */
export function byDistanceInOrder(world: World, species: Species, radius: number): Grid {
  const grid = species.spatial.byDistance[powerOf(radius)] ?? addGrid(world, species, powerOf(radius));
  const wasInOrder = grid.isInOrder;
  grid.isInOrder = true;
  if (grid.stale || grid.patched || !wasInOrder) refill(grid, species);
  return grid;
}

/** Moves one entity while others are still searching for its kind. The species must be marked as moved afterwards. */
export function relocate(world: World, entity: number, x: number, y: number): void {
  const grids = world.speciesOf(entity).spatial.byDistance;
  for (const grid of grids) if (grid && !grid.stale) grid.remove(entity);
  world.body.x[entity] = x;
  world.body.y[entity] = y;
  for (const grid of grids) if (grid && !grid.stale) grid.add(entity);
}

/** Moves one entity, and keeps all its species' indexes right. They must be told to `settle` afterwards. */
export function moveIndexed(world: World, entity: number, x: number, y: number): void {
  const { spatial } = world.speciesOf(entity);
  spatial.remove(entity);
  world.body.x[entity] = x;
  world.body.y[entity] = y;
  spatial.add(entity);
  spatial.disordered = true;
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
    const found = [...members.slice(low, low + 1), ...newborns, ...corpses].find(
      (entity) => uid[entity] === wanted && state[entity] !== GONE,
    );
    if (found !== undefined) return found;
  }
  return NOBODY;
}
