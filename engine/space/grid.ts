import { type Allocation, Allocator } from '../memory/allocator.ts';
import type { Neighbours } from './neighbours.ts';
import type { Space } from './space.ts';

export interface Positions {
  readonly x: Float64Array;
  readonly y: Float64Array;
}

/** A way of finding one species' members by where they are. */
export interface Index {
  /** It must be filled again before it is used, and is told of no births or deaths until then. */
  stale: boolean;
  /** Takes the living and the corpses, in birth order. */
  fill(entities: readonly number[]): void;
  add(entity: number): void;
  remove(entity: number): void;
}

/** A search pays for each row that it enters but not for each cell, so cells are narrow. */
const CELLS_PER_SQUARE = 4;
/** Filling goes through every cell, so a sparse species gets larger ones than its searches would like. */
const MOST_CELLS_PER_ENTITY = 2;
/** The same for a grid whose order of results counts. Runs depend on this number. */
const MOST_CELLS_IN_ORDER = 8;
/** Once there are births, one slot is left free for each 2 to this power that are taken. */
const ROOM_SHIFT = 3;
/** A birth moves at most this many others along to reach a free slot, and past that has the grid filled afresh. */
const LONGEST_SHIFT = 256;

/** The column or row of a coordinate that may lie outside the world, though on a torus by less than its size. */
function cellAlong(at: number, perUnit: number, cells: number, wraps: boolean): number {
  const cell = at * perUnit;
  if (wraps) return ((cell + cells) | 0) - cells;
  return cell < 0 ? 0 : cell < cells ? cell | 0 : cells - 1;
}

/**
 * One species by distance. Its members and their positions are packed into slots cell by cell, so that the part of a
 * row that a search covers is one run of memory. A free slot's x is NaN, which is within no distance of anything.
 */
export class Grid implements Index {
  stale = true;
  /** It has had births or deaths since it was filled, or was filled out of order, so the order of its results depends
   * on its history. */
  patched = false;
  /** @internal Somebody may rely on the order of its results. */
  isInOrder = true;
  /** The radius of search that it is laid out for. Any other gives the right answer too. */
  readonly radius: number;
  private readonly space: Space;
  private readonly positions: Positions;
  private columns = 1;
  private rows = 1;
  private columnsPerUnit = 0.5;
  private rowsPerUnit = 0.5;
  private hasBirths = false;
  /** Each cell's first slot, and then the end of the last cell. */
  private starts = new Int32Array(2);
  /** For each slot: an x, a y and an entity. */
  private slots = new Float64Array(0);
  /** While it is being filled: the cell of each entity in the list. */
  private cells = new Int32Array(0);
  private readonly allocations: Record<'starts' | 'slots', Allocation>;

  constructor(space: Space, positions: Positions, radius: number);
  /** @internal */
  constructor(space: Space, positions: Positions, radius: number, allocator: Allocator);
  constructor(space: Space, positions: Positions, radius: number, allocator = new Allocator()) {
    this.space = space;
    this.positions = positions;
    this.radius = radius;
    this.allocations = {
      starts: allocator.allocate(Int32Array, 2, (starts) => (this.starts = starts)),
      slots: allocator.allocate(Float64Array, 0, (slots) => (this.slots = slots)),
    };
  }

  /** @internal The most room that the results of a kernel's search of it need. */
  get searchBytes(): number {
    return 32 * (this.cells.length + 2);
  }

  /** @internal Adds to a list what a kernel needs to search it, in the order of the `Grid` in kernels/assembly/search.ts. */
  describe(list: number[] = []): number[] {
    const { starts, slots, columns, rows, columnsPerUnit, rowsPerUnit, space } = this;
    list.push(starts.byteOffset, slots.byteOffset, columns, rows, columnsPerUnit, rowsPerUnit);
    list.push(space.width, space.height, +space.wraps);
    return list;
  }

  fill(list: readonly number[]): void {
    this.layOut(list.length);
    const { starts, cells, slots } = this;
    const { x, y } = this.positions;
    const cellCount = this.columns * this.rows;
    for (let i = 0; i < list.length; i++) {
      const cell = this.cellOf(list[i]);
      cells[i] = cell;
      starts[cell]++;
    }
    // Each start is first set to its cell's end, and comes down as the cell is filled from the back.
    const roomShift = this.hasBirths ? ROOM_SHIFT : 31;
    for (let cell = 0, taken = 0; cell <= cellCount; cell++) {
      const free = taken >> roomShift;
      taken += starts[cell];
      starts[cell] = taken + free;
    }
    for (let at = this.hasBirths ? 0 : 3 * list.length; at < slots.length; at += 3) slots[at] = Number.NaN;
    for (let i = list.length - 1; i >= 0; i--) {
      const entity = list[i];
      const at = 3 * --starts[cells[i]];
      slots[at] = x[entity];
      slots[at + 1] = y[entity];
      slots[at + 2] = entity;
    }
    this.stale = false;
    this.patched = false;
  }

  /** It may go stale instead. */
  add(entity: number): void {
    const { starts, slots } = this;
    const cell = this.cellOf(entity);
    const slot = starts[cell];
    const end = Math.min(this.cells.length, slot + LONGEST_SHIFT);
    let free = slot;
    while (free < end && !Number.isNaN(slots[3 * free])) free++;
    if (free === end) {
      this.hasBirths = true;
      this.stale = true;
      return;
    }
    for (let later = cell + 1; later <= this.columns * this.rows && starts[later] <= free; later++) starts[later]++;
    slots.copyWithin(3 * slot + 3, 3 * slot, 3 * free);
    slots[3 * slot] = this.positions.x[entity];
    slots[3 * slot + 1] = this.positions.y[entity];
    slots[3 * slot + 2] = entity;
    this.patched = true;
  }

  remove(entity: number): void {
    const { starts, slots } = this;
    const cell = this.cellOf(entity);
    for (let at = 3 * starts[cell]; at < 3 * starts[cell + 1]; at += 3)
      if (slots[at + 2] === entity) slots[at] = Number.NaN;
    this.patched = true;
  }

  /** Its entities cell by cell. Searches made in this order each go much as the last did, which is quicker. */
  entities(): number[] {
    const { slots } = this;
    const entities: number[] = [];
    for (let at = 0; at < slots.length; at += 3) if (!Number.isNaN(slots[at])) entities.push(slots[at + 2] | 0);
    return entities;
  }

  /** Adds to `found`, once each, the entities whose centres are within `radius` of the point. */
  search(x: number, y: number, radius: number, found: Neighbours): void {
    const { starts, slots, columns, rows } = this;
    const { width, height } = this.space;
    const wraps = this.space.wraps === true;
    // Looking a hair further covers an entity whose cell was decided by a rounding.
    const reach = radius + (width + height) * 1e-12;
    if (wraps && (2 * reach >= width || 2 * reach >= height)) {
      this.searchWide(x, y, radius, found);
      return;
    }
    // On a torus these may lie up to a lap outside the grid.
    const left = cellAlong(x - reach, this.columnsPerUnit, columns, wraps);
    const right = cellAlong(x + reach, this.columnsPerUnit, columns, wraps);
    const top = cellAlong(y - reach, this.rowsPerUnit, rows, wraps);
    const bottom = cellAlong(y + reach, this.rowsPerUnit, rows, wraps);
    const limit = radius * radius;
    const { entity: foundEntity, dx: foundX, dy: foundY } = found;
    let count = found.count;
    for (let lapX = left < 0 ? -1 : 0; lapX * columns <= right; lapX++) {
      const from = Math.max(0, left - lapX * columns);
      const to = Math.min(columns, right + 1 - lapX * columns);
      const shiftX = lapX * width;
      for (let row = top; row <= bottom; row++) {
        const lapY = +(row >= rows) - +(row < 0);
        const shiftY = lapY * height;
        const rowStart = Math.imul(row - Math.imul(lapY, rows), columns);
        const end = 3 * starts[rowStart + to];
        for (let at = 3 * starts[rowStart + from]; at < end; at = (at + 3) | 0) {
          const dx = slots[at] - x + shiftX;
          const dy = slots[(at + 1) | 0] - y + shiftY;
          // Each is written down and only those in range are kept, as a processor could not predict which they are.
          foundEntity[count] = slots[(at + 2) | 0];
          foundX[count] = dx;
          foundY[count] = dy;
          count = (count + +(dx * dx + dy * dy <= limit)) | 0;
        }
      }
    }
    found.count = count;
  }

  /** For a search so wide that it could meet itself round the torus, and must visit no cell twice. */
  private searchWide(x: number, y: number, radius: number, found: Neighbours): void {
    const { space, starts, slots, columns, rows } = this;
    const left = Math.floor((x - radius) * this.columnsPerUnit) - 1;
    const top = Math.floor((y - radius) * this.rowsPerUnit) - 1;
    const across = Math.min(columns, Math.ceil(2 * radius * this.columnsPerUnit) + 3);
    const down = Math.min(rows, Math.ceil(2 * radius * this.rowsPerUnit) + 3);
    for (let i = 0; i < down; i++) {
      for (let j = 0; j < across; j++) {
        const row = down === rows ? i : (top + i + rows) % rows;
        const cell = row * columns + (across === columns ? j : (left + j + columns) % columns);
        for (let slot = starts[cell]; slot < starts[cell + 1]; slot++) {
          const dx = space.offsetX(x, slots[3 * slot]);
          const dy = space.offsetY(y, slots[3 * slot + 1]);
          if (dx * dx + dy * dy <= radius * radius) found.set(found.count++, slots[3 * slot + 2], dx, dy);
        }
      }
    }
  }

  /** Chooses the cells for a population, and leaves them all empty. */
  private layOut(population: number): void {
    const { width, height } = this.space;
    const most = (this.isInOrder ? MOST_CELLS_IN_ORDER : MOST_CELLS_PER_ENTITY) * (population + 1);
    const side = Math.max(this.radius, Math.sqrt((CELLS_PER_SQUARE * width * height) / most));
    this.rows = Math.min(Math.ceil(height / side), most) | 0;
    this.columns = Math.min(Math.ceil((CELLS_PER_SQUARE * width) / side), most) | 0;
    this.columnsPerUnit = this.columns / width;
    this.rowsPerUnit = this.rows / height;
    const cellCount = this.columns * this.rows;
    if (this.starts.length <= cellCount) this.allocations.starts.renew(2 * cellCount);
    else this.starts.fill(0, 0, cellCount + 1);
    const needed = population + (population >> ROOM_SHIFT) + 4;
    if (this.cells.length >= needed && this.cells.length <= 2 * needed) return;
    this.cells = new Int32Array(needed + (needed >> 2));
    this.allocations.slots.renew(3 * this.cells.length);
  }

  private cellOf(entity: number): number {
    const column = Math.min((this.positions.x[entity] * this.columnsPerUnit) | 0, this.columns - 1);
    const row = Math.min((this.positions.y[entity] * this.rowsPerUnit) | 0, this.rows - 1);
    return row * this.columns + column;
  }
}
