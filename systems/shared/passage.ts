/** What stands in one species' way: the edges, walls, the fences that are closed to it, and solid cores. */

import { blockersOf } from '../../components/body/solid.ts';
import { Bounces } from '../../components/seams/steering.ts';
import { NOBODY } from '../../engine/define/core.ts';
import type { Species } from '../../engine/ecs/species.ts';
import type { World } from '../../engine/ecs/world.ts';
import { firstObstacle } from '../../engine/space/lines.ts';
import type { Space } from '../../engine/space/space.ts';
import { CoreTiles } from './core-tiles.ts';
import { Cores } from './cores.ts';
import { zonesOf } from './fences.ts';
import { byLot } from './ties.ts';

/** Good for one system's turn with one species. Whoever is already inside a wall or a core may make its way out. */
export class Passage {
  /** Nothing but walls and edges can stop it. */
  readonly plain: boolean;
  /** @internal Nothing at all can. */
  readonly clear: boolean;
  /** Its own kind's cores stand in its way, each where it has got to so far. */
  readonly blocksItself: boolean;
  /** The whole way is tested, and not only where it ends. */
  readonly holds: boolean;
  /** Any step to an open tile is allowed. The usual case is kept short, so that it is inlined into hot loops. */
  private readonly stepsFreely: boolean;
  private readonly world: World;
  private readonly space: Space;
  private readonly species: Species;
  private readonly zones: Int32Array | undefined;
  private readonly blockers: readonly Species[];
  private cores: Cores | undefined = undefined;
  private coreTiles: CoreTiles | undefined = undefined;

  constructor(world: World, species: Species) {
    this.world = world;
    this.space = world.space;
    this.species = species;
    this.holds = species.makeup.barriersHold;
    this.zones = zonesOf(world, species);
    this.blockers = species.makeup.has(Bounces) && !this.holds ? [] : blockersOf(world, species);
    this.blocksItself = this.blockers.includes(species);
    this.plain = this.zones === undefined && this.blockers.length === 0;
    this.clear = this.plain && this.space.wraps && !this.space.walls;
    this.stepsFreely = this.plain && !(this.holds && this.space.walls);
  }

  /** @internal For `usePassage` in kernels/assembly/passage.ts, which is of no use to a species that blocks itself. */
  describe(): number[] {
    const tiles = this.blockers.length > 0 ? this.tiles : undefined;
    const [covering, standing] = [tiles?.covering.byteOffset ?? 0, tiles?.standing.byteOffset ?? 0];
    return [+this.stepsFreely, +this.holds, this.zones?.byteOffset ?? 0, covering, standing];
  }

  /** The order in which to move. It is drawn by lot if the first to move could take the place of another. */
  inTurn(members: readonly number[]): readonly number[] {
    return this.blocksItself && this.species.makeup.fairTies ? byLot(this.world, members) : members;
  }

  /** Whether a creature may step from a tile to a neighbour, which may be NO_TILE. */
  allowsStep(from: number, column: number, row: number, self = NOBODY): boolean {
    return (
      this.space.isOpen(column, row) && (this.stepsFreely === true || this.allowsStepPast(from, column, row, self))
    );
  }

  private allowsStepPast(from: number, column: number, row: number, self: number): boolean {
    if (!this.holds) return this.admits(from, column, row);
    const fromColumn = from % this.space.columns;
    const fromRow = (from - fromColumn) / this.space.columns;
    this.countOwnCore(self, -1);
    const straight = column === fromColumn || row === fromRow;
    const allowed =
      this.admits(from, column, row) &&
      (straight || this.admits(from, column, fromRow) || this.admits(from, fromColumn, row));
    this.countOwnCore(self, 1);
    return allowed;
  }

  /** Moves a creature to the centre of a tile, and its core with it. */
  step(self: number, column: number, row: number): void {
    const { space, body } = this.world;
    this.countOwnCore(self, -1);
    body.x[self] = space.centreX(column);
    body.y[self] = space.centreY(row);
    this.countOwnCore(self, 1);
  }

  /** Whether it may make a move of at most a tile. The points may lie outside the world. */
  allowsMove(self: number, fromX: number, fromY: number, toX: number, toY: number): boolean {
    const { space, zones } = this;
    if (!space.wraps && (toX < 0 || toY < 0 || toX >= space.width || toY >= space.height)) return false;
    const x0 = space.keepX(fromX);
    const y0 = space.keepY(fromY);
    if (this.holds) return this.allowsLine(self, x0, y0, toX + (x0 - fromX), toY + (y0 - fromY));
    const x1 = space.keepX(toX);
    const y1 = space.keepY(toY);
    if (space.isWallAt(x1, y1) && !space.isWallAt(x0, y0)) return false;
    if (zones && zones[space.tileAt(x0, y0)] !== zones[space.tileAt(x1, y1)]) return false;
    if (this.blockers.length === 0) return true;
    this.cores ??= new Cores(this.world, this.blockers);
    return !this.cores.contain(self, x1, y1) || this.cores.contain(self, x0, y0);
  }

  private allowsLine(self: number, x: number, y: number, toX: number, toY: number): boolean {
    const { space, zones } = this;
    if (space.walls || zones) {
      const [zone, walledIn] = [zones?.[space.tileAt(x, y)], space.isWallAt(x, y)];
      const isOpen = (column: number, row: number): boolean =>
        (walledIn || space.isOpen(column, row)) && zones?.[row * space.columns + column] === zone;
      if (Number.isFinite(firstObstacle(space, x, y, toX, toY, isOpen))) return false;
    }
    if (this.blockers.length === 0) return true;
    this.cores ??= new Cores(this.world, this.blockers);
    // What is yet to be born comes out of its parent's core, whichever way it goes.
    return !this.cores.stop(self, x, y, toX - x, toY - y, (_core, inside) => inside && self === NOBODY);
  }

  private admits(from: number, column: number, row: number): boolean {
    const to = row * this.space.columns + column;
    if (!this.space.isOpen(column, row) || (this.zones && this.zones[from] !== this.zones[to])) return false;
    if (this.blockers.length === 0) return true;
    const { covering, standing } = this.tiles;
    return covering[to] === 0 || (covering[from] > 0 && !(this.holds && standing[to] > 0 && to !== from));
  }

  private get tiles(): CoreTiles {
    this.coreTiles ??= CoreTiles.of(this.world, this.blockers);
    return this.coreTiles;
  }

  private countOwnCore(self: number, change: 1 | -1): void {
    if (this.blocksItself && this.holds && self !== NOBODY) this.tiles.count(this.world, self, change);
  }
}
