/** What stands in one species' way: the edges, walls, the fences that are closed to it, and solid cores. */

import { blockersOf, isSolid } from '../../components/body/solid.ts';
import { Bounces } from '../../components/seams/steering.ts';
import { isAlive } from '../../engine/ecs/births-and-deaths.ts';
import type { Species } from '../../engine/ecs/species.ts';
import type { World } from '../../engine/ecs/world.ts';
import { scramble } from '../../engine/math/hasher.ts';
import type { Plan } from '../../engine/run/plan.ts';
import { Area } from '../../engine/space/area.ts';
import type { Space } from '../../engine/space/space.ts';
import { Vicinity } from '../../engine/space/vicinity.ts';

/** Kept from tick to tick only to save work. */
class TileMaps {
  plan: Plan | undefined;
  /** By the fences in force: a number for each tile, which is the same for two tiles with no fence between them. */
  readonly zones = new Map<string, Int32Array>();
  /** By species: its zones, and the tick at which another fence closes to it. */
  readonly inForce = new Map<Species, { readonly zones: Int32Array | undefined; readonly until: number }>();
  /** A tile is under a core if it holds the latest stamp. */
  cores = new Uint32Array(0);
  stamp = 0;
}

function drawZones({ plan, space }: World, maps: TileMaps, fences: readonly number[]): Int32Array {
  let zones = maps.zones.get(fences.join());
  if (!zones) {
    zones = new Int32Array(space.columns * space.rows);
    for (const i of fences)
      for (const tile of new Area(plan.fences[i].area, space).tiles) zones[tile] ^= scramble(i + 1);
    maps.zones.set(fences.join(), zones);
  }
  return zones;
}

function zonesOf(world: World, species: Species): Int32Array | undefined {
  const { plan, tick } = world;
  if (plan.fences.length === 0) return undefined;
  const maps = world.scratch(TileMaps);
  if (maps.plan !== plan) for (const known of [maps.zones, maps.inForce]) known.clear();
  maps.plan = plan;
  const known = maps.inForce.get(species);
  if (known && tick < known.until) return known.zones;
  const own = plan.fences.flatMap((fence, i) => (fence.species.includes(species.name) ? [i] : []));
  const closed = own.filter((i) => tick >= plan.fences[i].from);
  const until = Math.min(...own.map((i) => plan.fences[i].from).filter((from) => from > tick));
  const zones = closed.length === 0 ? undefined : drawZones(world, maps, closed);
  maps.inForce.set(species, { zones, until });
  return zones;
}

/** Good for one system's turn with one species. Whoever is already inside a wall or a core may make its way out. */
export class Passage {
  /** Nothing but walls and edges can stop it. */
  readonly plain: boolean;
  /** Its own kind's cores stand in its way, each where it has got to so far. */
  readonly blocksItself: boolean;
  private readonly world: World;
  private readonly space: Space;
  private readonly zones: Int32Array | undefined;
  private readonly blockers: readonly Species[];
  private vicinity: Vicinity | undefined;
  private cores: Uint32Array | undefined;
  private stamp = 0;

  constructor(world: World, species: Species) {
    this.world = world;
    this.space = world.space;
    this.zones = zonesOf(world, species);
    this.blockers = species.makeup.has(Bounces) ? [] : blockersOf(world, species);
    this.blocksItself = this.blockers.includes(species);
    this.plain = this.zones === undefined && this.blockers.length === 0;
  }

  /** Whether it may step from a tile to a neighbour, which may be NO_TILE. */
  allowsStep(from: number, column: number, row: number): boolean {
    if (!this.space.isOpen(column, row)) return false;
    if (this.plain) return true;
    const to = row * this.space.columns + column;
    if (this.zones && this.zones[from] !== this.zones[to]) return false;
    if (this.blockers.length === 0) return true;
    this.cores ??= this.markCores();
    return this.cores[to] !== this.stamp || this.cores[from] === this.stamp;
  }

  /** Whether it may make a move of at most a tile. The points may lie outside the world. */
  allowsMove(self: number, fromX: number, fromY: number, toX: number, toY: number): boolean {
    const { space, zones } = this;
    if (!space.wraps && (toX < 0 || toY < 0 || toX >= space.width || toY >= space.height)) return false;
    const x0 = space.keepX(fromX);
    const y0 = space.keepY(fromY);
    const x1 = space.keepX(toX);
    const y1 = space.keepY(toY);
    if (space.isWallAt(x1, y1) && !space.isWallAt(x0, y0)) return false;
    if (zones && zones[space.tileAt(x0, y0)] !== zones[space.tileAt(x1, y1)]) return false;
    return this.blockers.length === 0 || !this.isInCore(self, x1, y1) || this.isInCore(self, x0, y0);
  }

  private isInCore(self: number, x: number, y: number): boolean {
    this.vicinity ??= new Vicinity(this.world);
    const found = this.vicinity.find(self, x, y, this.blockers, 0, 0.5, Number.POSITIVE_INFINITY);
    for (let i = 0; i < found.count; i++) if (isSolid(this.world, found.entity[i])) return true;
    return false;
  }

  /** A core takes up its own tile, and each whose centre it covers. */
  private markCores(): Uint32Array {
    const { world, space } = this;
    const { x, y, radius } = world.body;
    const maps = world.scratch(TileMaps);
    if (maps.cores.length === 0) maps.cores = new Uint32Array(space.columns * space.rows);
    this.stamp = ++maps.stamp;
    for (const { members, newborns } of this.blockers) {
      for (const entity of [...members, ...newborns]) {
        if (!isSolid(world, entity) || !isAlive(world, entity)) continue;
        const reach = radius[entity] / 2;
        const span = Math.min(Math.ceil(reach / space.tileSize), Math.max(space.columns, space.rows));
        maps.cores[space.tileAt(x[entity], y[entity])] = this.stamp;
        for (let down = -span; down <= span; down++) {
          const row = space.rowAt(space.keepY(y[entity] + down * space.tileSize));
          const dy = space.offsetY(y[entity], space.centreY(row));
          for (let across = -span; across <= span; across++) {
            const column = space.columnAt(space.keepX(x[entity] + across * space.tileSize));
            const dx = space.offsetX(x[entity], space.centreX(column));
            if (dx * dx + dy * dy <= reach * reach) maps.cores[row * space.columns + column] = this.stamp;
          }
        }
      }
    }
    return maps.cores;
  }
}
