import { isSolid } from '../../components/body/solid.ts';
import { isAlive } from '../../engine/ecs/births-and-deaths.ts';
import type { Species } from '../../engine/ecs/species.ts';
import type { World } from '../../engine/ecs/world.ts';
import type { Space } from '../../engine/space/space.ts';

/** The x, the y and the body's radius of each core. */
function coresOf(world: World, solids: readonly Species[]): number[] {
  const { x, y, radius } = world.body;
  const cores: number[] = [];
  for (const { members, newborns } of solids)
    for (const list of [members, newborns])
      for (const one of list) if (isAlive(world, one) && isSolid(world, one)) cores.push(x[one], y[one], radius[one]);
  return cores;
}

/** The tiles that solid cores take up: each its own, and those whose centres it covers. A world has one, laid afresh for
 * each use that finds other cores than the last. */
export class CoreTiles {
  /** By tile: how many cores take it up, and how many of those stand on it. */
  covering = new Int32Array(0);
  standing = new Int32Array(0);
  private readonly touched: number[] = [];
  private laidFor: readonly number[] | undefined = undefined;

  static of(world: World, solids: readonly Species[]): CoreTiles {
    const tiles = world.scratch(CoreTiles);
    if (tiles.covering.length === 0) {
      world.scratchTiles((covering) => (tiles.covering = covering));
      world.scratchTiles((standing) => (tiles.standing = standing));
    }
    const cores = coresOf(world, solids);
    if (tiles.isLaidFor(cores)) return tiles;
    while (tiles.touched.length > 0) {
      const tile = tiles.touched.pop() as number;
      tiles.covering[tile] = tiles.standing[tile] = 0;
    }
    for (let i = 0; i < cores.length; i += 3) tiles.lay(world.space, cores[i], cores[i + 1], cores[i + 2] / 2, 1);
    tiles.laidFor = cores;
    return tiles;
  }

  /** Counts an entity's core in, or with -1 out again, if it has one. */
  count(world: World, entity: number, change: 1 | -1): void {
    if (!isAlive(world, entity) || !isSolid(world, entity)) return;
    const { x, y, radius } = world.body;
    this.lay(world.space, x[entity], y[entity], radius[entity] / 2, change);
    this.laidFor = undefined;
  }

  private isLaidFor(cores: readonly number[]): boolean {
    return this.laidFor?.length === cores.length && this.laidFor.every((value, i) => value === cores[i]);
  }

  private lay(space: Space, x: number, y: number, reach: number, change: 1 | -1): void {
    const span = Math.min(Math.ceil(reach / space.tileSize), Math.max(space.columns, space.rows));
    this.standing[space.tileAt(x, y)] += change;
    this.cover(space.tileAt(x, y), change);
    for (let down = -span; down <= span; down++) {
      const row = space.rowAt(space.keepY(y + down * space.tileSize));
      const dy = space.offsetY(y, space.centreY(row));
      for (let across = -span; across <= span; across++) {
        const column = space.columnAt(space.keepX(x + across * space.tileSize));
        const dx = space.offsetX(x, space.centreX(column));
        if (dx * dx + dy * dy <= reach * reach) this.cover(row * space.columns + column, change);
      }
    }
  }

  private cover(tile: number, change: number): void {
    if (this.covering[tile] === 0) this.touched.push(tile);
    this.covering[tile] += change;
  }
}
