import { enlarged } from '../base/arrays.ts';
import { NOBODY } from '../define/core.ts';
import { Allocator } from '../memory/allocator.ts';
import type { Index, Positions } from './grid.ts';
import type { Space } from './space.ts';

/** One species by tile. Each tile has a linked list with the youngest first, which follows from birth order alone. */
export class TileGrid implements Index {
  /** The first entity on each tile, or NOBODY. */
  readonly first: Int32Array;
  /** The next older and the next younger entity on the same tile, or NOBODY. A birth may replace the arrays. */
  next = new Int32Array(0);
  previous = new Int32Array(0);
  stale = true;
  /** @internal A bit for each tile that has anyone. In a large world this fits the cache where `first` does not. */
  occupied = new Int32Array(0);
  /** The tiles filled since the last clearing, until there are so many that wiping them all is quicker. */
  private readonly touched: Int32Array;
  private touchedCount = 0;
  private readonly space: Space;
  private readonly positions: Positions;

  constructor(space: Space, positions: Positions);
  /** @internal */
  constructor(space: Space, positions: Positions, allocator: Allocator);
  constructor(space: Space, positions: Positions, allocator = new Allocator()) {
    this.space = space;
    this.positions = positions;
    this.first = new Int32Array(space.columns * space.rows);
    allocator.allocate(Int32Array, (this.first.length >> 5) + 1, (occupied) => (this.occupied = occupied));
    this.touched = new Int32Array(this.first.length >> 5);
  }

  /** 1 if anyone is on the tile, and otherwise 0. */
  holds(tile: number): number {
    return (this.occupied[tile >> 5] >> tile) & 1;
  }

  fill(entities: readonly number[]): void {
    if (this.touchedCount === this.touched.length) {
      this.first.fill(NOBODY);
      this.occupied.fill(0);
    } else {
      for (let i = 0; i < this.touchedCount; i++) {
        this.first[this.touched[i]] = NOBODY;
        this.occupied[this.touched[i] >> 5] = 0;
      }
    }
    this.touchedCount = 0;
    for (let i = 0; i < entities.length; i++) this.add(entities[i]);
    this.stale = false;
  }

  add(entity: number): void {
    if (entity >= this.next.length) {
      this.next = enlarged(this.next, 2 * entity);
      this.previous = enlarged(this.previous, 2 * entity);
    }
    const tile = this.tileOf(entity);
    const older = this.first[tile];
    this.next[entity] = older;
    this.previous[entity] = NOBODY;
    // Nothing reads NOBODY's entry, and writing it is quicker than asking.
    this.previous[older] = entity;
    this.first[tile] = entity;
    this.occupied[tile >> 5] |= 1 << tile;
    if (this.touchedCount < this.touched.length) this.touched[this.touchedCount++] = tile;
  }

  remove(entity: number): void {
    const older = this.next[entity];
    const younger = this.previous[entity];
    this.previous[older] = younger;
    if (younger !== NOBODY) {
      this.next[younger] = older;
      return;
    }
    const tile = this.tileOf(entity);
    this.first[tile] = older;
    if (older === NOBODY) this.occupied[tile >> 5] &= ~(1 << tile);
  }

  private tileOf(entity: number): number {
    return this.space.tileAt(this.positions.x[entity], this.positions.y[entity]);
  }
}
