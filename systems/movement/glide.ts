import type { Velocity } from '../../components/velocity.ts';
import type { Store } from '../../engine/columns.ts';
import type { Space } from '../../engine/space.ts';
import type { World } from '../../engine/world.ts';

/** Enough to cross the largest world, so an absurd velocity cannot make a tick last for ever. */
const MOST_STRIDES = 8192;

/** Whether a wall or a walled edge stands at a point, which may lie outside the world. */
export function isBlocked(space: Space, x: number, y: number): boolean {
  const outside = x < 0 || y < 0 || x >= space.width || y >= space.height;
  return (outside && !space.wraps) || space.isWallAt(space.keepX(x), space.keepY(y));
}

/** Moves an entity by its velocity. Its centre stops at a wall, and it loses the part of its velocity that led there. */
export function glide({ space, body }: World, entity: number, { vx, vy }: Store<typeof Velocity.columns>): void {
  let x = body.x[entity];
  let y = body.y[entity];
  if (space.wraps && !space.walls) {
    x += vx[entity];
    y += vy[entity];
  } else {
    // No stride is longer than a tile, so no wall can be jumped.
    const farthest = Math.max(Math.abs(vx[entity]), Math.abs(vy[entity]));
    const strides = space.walls ? Math.ceil(farthest / space.tileSize) : 1;
    for (let stride = 0; stride < Math.min(strides, MOST_STRIDES); stride++) {
      // One that has had a wall built on top of it may make its way out.
      const buried = space.isWallAt(space.keepX(x), space.keepY(y));
      if (!buried && isBlocked(space, x + vx[entity] / strides, y)) vx[entity] = 0;
      x += vx[entity] / strides;
      if (!buried && isBlocked(space, x, y + vy[entity] / strides)) vy[entity] = 0;
      y += vy[entity] / strides;
    }
  }
  body.x[entity] = space.keepX(x);
  body.y[entity] = space.keepY(y);
}
