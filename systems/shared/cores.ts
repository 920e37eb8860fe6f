import { isSolid } from '../../components/body/solid.ts';
import type { Species } from '../../engine/ecs/species.ts';
import type { World } from '../../engine/ecs/world.ts';
import { length } from '../../engine/math/exact.ts';
import { Vicinity } from '../../engine/space/vicinity.ts';

/** Some species' solid cores, as discs. It is good for one system's turn, and its searches replace `world.found`. */
export class Cores {
  private readonly world: World;
  private readonly solids: readonly Species[];
  private readonly vicinity: Vicinity;

  constructor(world: World, solids: readonly Species[]) {
    this.world = world;
    this.solids = solids;
    this.vicinity = new Vicinity(world);
  }

  /** Whether a point is in any but the core of `self`. */
  contain(self: number, x: number, y: number): boolean {
    const found = this.vicinity.find(self, x, y, this.solids, 0, 0.5, Number.POSITIVE_INFINITY);
    for (let i = 0; i < found.count; i++) if (isSolid(this.world, found.entity[i])) return true;
    return false;
  }

  /** Whether a line from a point runs into any, or deeper into one that it starts in. Those that are `ignored` are asked
   * for with whether it starts in them. */
  stop(
    self: number,
    x: number,
    y: number,
    dx: number,
    dy: number,
    ignored: (core: number, inside: boolean) => boolean,
  ): boolean {
    const { world } = this;
    const found = this.vicinity.find(self, x, y, this.solids, length(dx, dy), 0.5, Number.POSITIVE_INFINITY);
    for (let i = 0; i < found.count; i++) {
      const [core, toX, toY] = [found.entity[i], found.dx[i], found.dy[i]];
      const [along, radius] = [toX * dx + toY * dy, world.body.radius[core] / 2];
      if (along <= 0 || !isSolid(world, core) || ignored(core, length(toX, toY) <= radius)) continue;
      const nearest = Math.min(1, along / (dx * dx + dy * dy));
      if (length(toX - nearest * dx, toY - nearest * dy) <= radius) return true;
    }
    return false;
  }
}
