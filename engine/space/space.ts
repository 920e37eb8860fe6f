import { QUARTER_PI } from '../math/exact.ts';
import { type Allocation, Allocator } from '../memory/allocator.ts';

export interface SpaceSpec {
  readonly width: number;
  readonly height: number;
  readonly edges: 'wrap' | 'wall';
  readonly tileSize: number;
  /** Something in the scenario uses tiles. Without that, no array with an entry a tile is ever made. */
  readonly tiled: boolean;
}

export const NO_TILE = -1;

/** The eight neighbours of a tile by octant: 0 is up, and the rest follow clockwise. */
export const OCTANT_X = Int8Array.of(0, 1, 1, 1, 0, -1, -1, -1);
export const OCTANT_Y = Int8Array.of(-1, -1, 0, 1, 1, 1, 0, -1);
export const OCTANT_HEADING = Float64Array.from([0, 1, 2, 3, 4, -3, -2, -1], (eighths) => eighths * QUARTER_PI);

export function octantOf(heading: number): number {
  return (heading * (1 / QUARTER_PI) + 8.5) & 7;
}

/** The slack keeps 2.1 / 0.3, which comes out just over 7, from gaining a sliver of an eighth tile. */
export function tilesAcross(size: number, tileSize: number): number {
  return Math.max(1, Math.ceil(size / tileSize - 1e-9));
}

function wrapInto(value: number, size: number): number {
  if (value >= 0 && value < size) return value;
  const rest = value % size;
  const wrapped = rest < 0 ? rest + size : rest + 0;
  // Adding the size to a tiny negative number rounds to the size itself.
  return wrapped < size ? wrapped : 0;
}

function clampInto(value: number, size: number): number {
  return value <= 0 ? 0 : value < size ? value : size * (1 - Number.EPSILON);
}

function shortWay(offset: number, size: number): number {
  return offset > size / 2 ? offset - size : offset < -size / 2 ? offset + size : offset;
}

/** The one space that everything shares: positions in [0, width) x [0, height), with a grid of tiles laid over them. */
export class Space {
  readonly width: number;
  readonly height: number;
  readonly wraps: boolean;
  readonly tileSize: number;
  tiled: boolean;
  readonly columns: number;
  readonly rows: number;
  /** 1 for a wall, by tile. Undefined while there are none. Change it only through `setWalls` and `replaceWalls`. */
  walls: Uint8Array | undefined = undefined;
  /** Rises whenever the walls change, so that a picture of them knows when to be redrawn. */
  wallEdits = 0;
  /** @internal The same as a bit a tile, which in a large world fits the cache where `walls` does not. */
  wallBits = new Int32Array(0);
  private readonly wallBitsAllocation: Allocation;
  private wallCount = 0;

  constructor({ width, height, edges, tileSize, tiled }: SpaceSpec);
  /** @internal */
  constructor(spec: SpaceSpec, allocator: Allocator);
  constructor({ width, height, edges, tileSize, tiled }: SpaceSpec, allocator = new Allocator()) {
    this.wallBitsAllocation = allocator.allocate(Int32Array, 0, (bits) => (this.wallBits = bits));
    this.width = width;
    this.height = height;
    this.wraps = edges === 'wrap';
    this.tileSize = tileSize;
    this.tiled = tiled;
    this.columns = tilesAcross(width, tileSize);
    this.rows = tilesAcross(height, tileSize);
  }

  /** @internal For `useSpace` in kernels/assembly/space.ts. */
  describe(): number[] {
    const { width, height, wraps, tileSize, columns, rows } = this;
    return [width, height, +wraps, tileSize, columns, rows, this.walls ? this.wallBits.byteOffset : 0];
  }

  /** Brings any x into the world: round the torus, or up against the edge. */
  keepX(x: number): number {
    if (x > 0 && x < this.width) return x;
    return this.wraps ? wrapInto(x, this.width) : clampInto(x, this.width);
  }

  keepY(y: number): number {
    if (y > 0 && y < this.height) return y;
    return this.wraps ? wrapInto(y, this.height) : clampInto(y, this.height);
  }

  /** The offset from one x to another, the short way round if the world wraps. */
  offsetX(from: number, to: number): number {
    return this.wraps === true ? shortWay(to - from, this.width) : to - from;
  }

  offsetY(from: number, to: number): number {
    return this.wraps === true ? shortWay(to - from, this.height) : to - from;
  }

  /** Most worlds' tiles are one unit wide, and dividing is slow. */
  private inTiles(length: number): number {
    return this.tileSize === 1 ? length : length / this.tileSize;
  }

  columnAt(x: number): number {
    const column = this.inTiles(x) | 0;
    return column < this.columns ? column : this.columns - 1;
  }

  rowAt(y: number): number {
    const row = this.inTiles(y) | 0;
    return row < this.rows ? row : this.rows - 1;
  }

  tileAt(x: number, y: number): number {
    return this.rowAt(y) * this.columns + this.columnAt(x);
  }

  /** The last tile may be partial, and has its centre in the part that exists. */
  centreX(column: number): number {
    const left = column * this.tileSize;
    return column < this.columns - 1 ? left + this.tileSize / 2 : (left + this.width) / 2;
  }

  centreY(row: number): number {
    const top = row * this.tileSize;
    return row < this.rows - 1 ? top + this.tileSize / 2 : (top + this.height) / 2;
  }

  /** The column one step (-1, 0 or 1) away, or NO_TILE beyond a walled edge. */
  stepColumn(column: number, step: number): number {
    const next = column + step;
    if (next >= 0 && next < this.columns) return next;
    return this.wraps ? next - step * this.columns : NO_TILE;
  }

  stepRow(row: number, step: number): number {
    const next = row + step;
    if (next >= 0 && next < this.rows) return next;
    return this.wraps ? next - step * this.rows : NO_TILE;
  }

  /** Whether a tile exists and is no wall. Either coordinate may be NO_TILE. */
  isOpen(column: number, row: number): boolean {
    if (column < 0 || row < 0) return false;
    if (this.walls === undefined) return true;
    const tile = row * this.columns + column;
    return ((this.wallBits[tile >> 5] >> tile) & 1) === 0;
  }

  isWallAt(x: number, y: number): boolean {
    return this.walls !== undefined && this.walls[this.tileAt(x, y)] === 1;
  }

  setWalls(tiles: Iterable<number>, wall: boolean): void {
    if (!wall && !this.walls) return;
    const walls = this.walls ?? new Uint8Array(this.columns * this.rows);
    if (walls !== this.walls) this.replaceWalls(walls);
    for (const tile of tiles) {
      if ((walls[tile] === 1) === wall) continue;
      this.wallBits[tile >> 5] ^= 1 << tile;
      this.wallCount += wall ? 1 : -1;
      walls[tile] = +wall;
    }
    // Otherwise a world whose walls have all been opened would take other paths than its own restored copy.
    if (this.wallCount === 0) this.walls = undefined;
    this.wallEdits++;
  }

  replaceWalls(walls: Uint8Array | undefined): void {
    this.walls = walls;
    this.wallEdits++;
    this.wallCount = 0;
    if (!walls) return;
    this.wallBitsAllocation.renew((walls.length >> 5) + 1);
    for (let tile = walls.indexOf(1); tile >= 0; tile = walls.indexOf(1, tile + 1)) {
      this.wallBits[tile >> 5] |= 1 << tile;
      this.wallCount++;
    }
  }
}
