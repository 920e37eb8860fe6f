import { blockersOf } from '../../components/body/solid.ts';
import type { Species } from '../../engine/ecs/species.ts';
import type { World } from '../../engine/ecs/world.ts';
import { isBehindWall } from '../../engine/space/lines.ts';
import { Cores } from './cores.ts';

/** Whether a creature can touch another, with no wall or core between their centres. It replaces `world.found`. */
export type Reach = (self: number, other: number) => boolean;

/** For one system's turn with one species. There is none where nothing could be in the way. */
export function reachOf(world: World, species: Species): Reach | undefined {
  if (!species.makeup.barriersHold) return undefined;
  const { space, body } = world;
  const solids = blockersOf(world, species);
  if (!space.walls && solids.length === 0) return undefined;
  const cores = new Cores(world, solids);
  return (self, other) => {
    const [x, y] = [body.x[self], body.y[self]];
    const [dx, dy] = [space.offsetX(x, body.x[other]), space.offsetY(y, body.y[other])];
    return (
      !isBehindWall(space, x, y, dx, dy) && !cores.stop(self, x, y, dx, dy, (core, inside) => inside || core === other)
    );
  };
}
