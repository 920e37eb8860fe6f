import { isSolid } from '../../components/body/solid.ts';
import { isAlive } from '../../engine/ecs/births-and-deaths.ts';
import type { Species } from '../../engine/ecs/species.ts';
import type { World } from '../../engine/ecs/world.ts';

/** The tiles that solid cores take up: each its own, and those whose centres it covers. A world has one, laid afresh for each use. */
export class CoreTiles {
  /** By tile: how many cores take it up, and how many of those stand on it. */
  covering = new Int32Array(0);
  standing = new Int32Array(0);
  private readonly touched: number[] = [];

  static of(world: World, solids: readonly Species[]): CoreTiles {
    const tiles = world.scratch(CoreTiles);
    if (tiles.covering.length === 0) {
      world.scratchTiles((covering) => (tiles.covering = covering));
      world.scratchTiles((standing) => (tiles.standing = standing));
    }
    while (tiles.touched.length > 0) {
      const tile = tiles.touched.pop() as number;
      tiles.covering[tile] = tiles.standing[tile] = 0;
    }
    for (const { members, newborns } of solids)
      for (const list of [members, newborns]) for (const entity of list) tiles.count(world, entity, 1);
    return tiles;
  }

  /** Counts an entity's core in, or with -1 out again, if it has one. */
  count(world: World, entity: number, change: 1 | -1): void {
    if (!isAlive(world, entity) || !isSolid(world, entity)) return;
    const { space } = world;
    const [x, y, reach] = [world.body.x[entity], world.body.y[entity], world.body.radius[entity] / 2];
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
