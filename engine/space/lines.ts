/** Straight lines over the tiles. */
import type { Neighbours } from './neighbours.ts';
import type { Space } from './space.ts';
import { NO_TILE } from './space.ts';

/** One axis of a line. Its cells are counted on past a wrapping edge, where the last of a lap may be narrow. */
class LineAxis {
  cell: number;
  readonly step: number;
  private readonly last: number;
  private readonly from: number;
  private readonly length: number;
  private readonly size: number;
  private readonly cells: number;
  private readonly space: Space;

  constructor(space: Space, across: boolean, from: number, to: number) {
    const kept = across ? space.keepX(to) : space.keepY(to);
    this.space = space;
    this.from = from;
    this.length = to - from;
    this.size = across ? space.width : space.height;
    this.cells = across ? space.columns : space.rows;
    this.cell = across ? space.columnAt(from) : space.rowAt(from);
    // The last cell is found as any position's is, so that no rounding can end the line on the wrong side of an edge.
    const beyond = space.wraps ? Math.round((to - kept) / this.size) * this.cells : +(to >= this.size) - +(to < 0);
    this.last = (across ? space.columnAt(kept) : space.rowAt(kept)) + beyond;
    this.step = Math.sign(this.last - this.cell);
  }

  /** The share of the line at which it leaves its present cell. */
  get exit(): number {
    if (this.cell === this.last) return Number.POSITIVE_INFINITY;
    const edge = this.cell + +(this.step > 0);
    const lap = Math.floor(edge / this.cells);
    return (lap * this.size + (edge - lap * this.cells) * this.space.tileSize - this.from) / this.length;
  }

  /** The column or row so many cells on, or NO_TILE beyond a walled edge. */
  inWorld(ahead: number): number {
    const cell = this.cell + ahead;
    if (cell >= 0 && cell < this.cells) return cell;
    return this.space.wraps ? cell - Math.floor(cell / this.cells) * this.cells : NO_TILE;
  }
}

/**
 * The share of a line at which it first meets a closed tile, or infinity if it meets none. It starts inside the world,
 * on a tile that is not asked about. It cannot pass between two closed tiles that touch at a corner.
 */
export function firstObstacle(
  space: Space,
  fromX: number,
  fromY: number,
  toX: number,
  toY: number,
  isOpen: (column: number, row: number) => boolean,
): number {
  const [across, down] = [new LineAxis(space, true, fromX, toX), new LineAxis(space, false, fromY, toY)];
  const opens = (right: number, below: number): boolean => isOpen(across.inWorld(right), down.inWorld(below));
  for (;;) {
    const [exitX, exitY] = [across.exit, down.exit];
    const share = Math.min(exitX, exitY);
    if (share === Number.POSITIVE_INFINITY) return share;
    if (exitX === exitY && !opens(across.step, 0) && !opens(0, down.step)) return share;
    if (exitX === share) across.cell += across.step;
    if (exitY === share) down.cell += down.step;
    if (!opens(0, 0)) return share;
  }
}

/** The same for walls and walled edges, along an offset from a point. */
export function firstWall(space: Space, x: number, y: number, dx: number, dy: number): number {
  return firstObstacle(space, x, y, x + dx, y + dy, (column, row) => space.isOpen(column, row));
}

/** Whether a wall stands between a point and something that lies at an offset from it. */
export function isBehindWall(space: Space, x: number, y: number, dx: number, dy: number): boolean {
  return space.walls !== undefined && Number.isFinite(firstWall(space, x, y, dx, dy));
}

/** Takes those that are behind a wall out of the results of a search from a point, and keeps the rest in order. */
export function dropBehindWalls(space: Space, x: number, y: number, found: Neighbours): void {
  const { entity, dx, dy, count } = found;
  found.count = 0;
  for (let i = 0; i < count; i++)
    if (!isBehindWall(space, x, y, dx[i], dy[i])) found.set(found.count++, entity[i], dx[i], dy[i]);
}
