import { enlarged } from './columns.ts';
import { NOBODY } from './core.ts';
import type { Neighbours } from './neighbours.ts';
import type { Space } from './space.ts';

interface Positions {
  readonly x: Float64Array;
  readonly y: Float64Array;
}

/**
 * The spatial index: one species sorted into rectangular cells, each a linked list with the youngest first. That order
 * follows from birth order alone, so a search gives the same list in a restored world as in the original.
 */
export class Grid {
  /** The first entity in each cell, or NOBODY. */
  readonly first: Int32Array;
  /** The next entity in the same cell, or NOBODY. A birth may replace the array. */
  next = new Int32Array(0);
  /** Members have moved since it was filled. */
  stale = true;
  private previous = new Int32Array(0);
  /** The cells filled since the last clearing, until there are so many that wiping them all is quicker. */
  private readonly touched: number[] = [];
  private readonly space: Space;
  private readonly positions: Positions;
  private readonly columns: number;
  private readonly rows: number;
  private readonly cellWidth: number;
  private readonly cellHeight: number;

  /** Without `cells`, the cells are the space's tiles. Only a grid of even cells can be searched by distance. */
  constructor(space: Space, positions: Positions, cells?: { columns: number; rows: number }) {
    this.space = space;
    this.positions = positions;
    this.columns = (cells ?? space).columns;
    this.rows = (cells ?? space).rows;
    this.cellWidth = cells ? space.width / cells.columns : space.tileSize;
    this.cellHeight = cells ? space.height / cells.rows : space.tileSize;
    this.first = new Int32Array(this.columns * this.rows);
  }

  clear(): void {
    if (this.touched.length > this.first.length >> 4) this.first.fill(NOBODY);
    else for (const cell of this.touched) this.first[cell] = NOBODY;
    this.touched.length = 0;
  }

  add(entity: number): void {
    if (entity >= this.next.length) {
      this.next = enlarged(this.next, 2 * entity);
      this.previous = enlarged(this.previous, 2 * entity);
    }
    const cell = this.cellOf(entity);
    const older = this.first[cell];
    this.next[entity] = older;
    this.previous[entity] = NOBODY;
    this.first[cell] = entity;
    if (older !== NOBODY) this.previous[older] = entity;
    else if (this.touched.length <= this.first.length >> 4) this.touched.push(cell);
  }

  remove(entity: number): void {
    const older = this.next[entity];
    const younger = this.previous[entity];
    if (younger === NOBODY) this.first[this.cellOf(entity)] = older;
    else this.next[younger] = older;
    if (older !== NOBODY) this.previous[older] = younger;
  }

  /** Adds to `found`, once each, the entities whose centres are within `radius` of the point. */
  search(x: number, y: number, radius: number, found: Neighbours): void {
    const { space, columns, rows, first, next } = this;
    const { x: xs, y: ys } = this.positions;
    // Looking a hair further covers an entity whose cell was decided by a rounding.
    const reach = radius + (space.width + space.height) * 1e-12;
    let left = Math.floor((x - reach) / this.cellWidth);
    let right = Math.floor((x + reach) / this.cellWidth);
    let top = Math.floor((y - reach) / this.cellHeight);
    let bottom = Math.floor((y + reach) / this.cellHeight);
    if (!space.wraps || right - left >= columns) {
      left = space.wraps ? 0 : Math.max(left, 0);
      right = space.wraps ? columns - 1 : Math.min(right, columns - 1);
    }
    if (!space.wraps || bottom - top >= rows) {
      top = space.wraps ? 0 : Math.max(top, 0);
      bottom = space.wraps ? rows - 1 : Math.min(bottom, rows - 1);
    }
    const limit = radius * radius;
    for (let row = top | 0; row <= bottom; row++) {
      const rowStart = (row < 0 ? row + rows : row >= rows ? row - rows : row) * columns;
      for (let column = left | 0; column <= right; column++) {
        const cell = rowStart + (column < 0 ? column + columns : column >= columns ? column - columns : column);
        for (let entity = first[cell]; entity !== NOBODY; entity = next[entity]) {
          const dx = space.offsetX(x, xs[entity]);
          const dy = space.offsetY(y, ys[entity]);
          if (dx * dx + dy * dy <= limit) found.add(entity, dx, dy);
        }
      }
    }
  }

  private cellOf(entity: number): number {
    const column = Math.min((this.positions.x[entity] / this.cellWidth) | 0, this.columns - 1);
    const row = Math.min((this.positions.y[entity] / this.cellHeight) | 0, this.rows - 1);
    return row * this.columns + column;
  }
}
