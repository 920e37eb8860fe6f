import { byDistance } from './lookup.ts';
import type { Neighbours } from './neighbours.ts';
import type { Species } from './species.ts';
import type { World } from './world.ts';

/** Finds bodies by their rims and not just their centres. It holds good only while nothing moves, grows or is born. */
export class Vicinity {
  private readonly world: World;
  /** The largest radius in each species, once it has been needed. */
  private readonly widest: Float64Array;

  constructor(world: World) {
    this.world = world;
    this.widest = new Float64Array(world.species.length).fill(-1);
  }

  /**
   * Those of some species, corpses included, whose centres are within `reach` plus `share` of their own radius, and at
   * most `limit` away. They come in birth order, without `self`, in the world's one list of results.
   */
  find(
    self: number,
    x: number,
    y: number,
    among: readonly Species[],
    reach: number,
    share: number,
    limit: number,
  ): Neighbours {
    const { world } = this;
    const { radius } = world.body;
    const found = world.found.clear();
    for (const species of among) {
      if (species.count + species.corpseCount === 0) continue;
      const farthest = Math.min(limit, reach + share * this.widestOf(species));
      byDistance(world, species, 1.5 * farthest).search(x, y, farthest, found);
    }
    const { entity, dx, dy } = found;
    const { uid } = world.identity;
    let kept = 0;
    for (let i = 0; i < found.count; i++) {
      const other = entity[i];
      const across = dx[i];
      const down = dy[i];
      const within = reach + share * radius[other];
      if (other === self || across * across + down * down > within * within) continue;
      // Each cell lists its youngest first, so sorting that way round and then reversing moves the fewest.
      const own = uid[other];
      let at = kept++;
      for (; at > 0 && uid[entity[at - 1]] < own; at--) {
        entity[at] = entity[at - 1];
        dx[at] = dx[at - 1];
        dy[at] = dy[at - 1];
      }
      entity[at] = other;
      dx[at] = across;
      dy[at] = down;
    }
    found.count = kept;
    return found.reverse();
  }

  private widestOf({ index, members, newborns, corpses }: Species): number {
    if (this.widest[index] < 0) {
      const { radius } = this.world.body;
      let widest = 0;
      for (const list of [members, newborns, corpses])
        for (const entity of list) widest = Math.max(widest, radius[entity]);
      this.widest[index] = widest;
    }
    return this.widest[index];
  }
}
