import type { Random } from '../math/random.ts';
import { NO_TILE, OCTANT_X, OCTANT_Y, type Space } from './space.ts';

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** In world units. An oval fills its box; a stencil stretches its rows of '#' and '.' over its box. */
export type Shape = Box & {
  /** It holds only what is also in one of these. */
  readonly within?: readonly Shape[];
} & ({ readonly kind: 'box' | 'oval' } | { readonly kind: 'stencil'; readonly rows: string[] });

export interface Point {
  x: number;
  y: number;
}

function holds(shape: Shape, x: number, y: number): boolean {
  return fills(shape, x, y) && (shape.within?.some((outer) => holds(outer, x, y)) ?? true);
}

function fills(shape: Shape, x: number, y: number): boolean {
  const across = (x - shape.x) / shape.width;
  const down = (y - shape.y) / shape.height;
  if (shape.kind === 'oval') {
    // The slack keeps tile centres that lie exactly on the rim, such as (3, 4) at radius 5, inside.
    return (across - 0.5) * (across - 0.5) + (down - 0.5) * (down - 0.5) <= 0.25 + 1e-12;
  }
  if (!(across >= 0 && across < 1 && down >= 0 && down < 1)) return false;
  if (shape.kind !== 'stencil') return true;
  const row = shape.rows[Math.floor(down * shape.rows.length)];
  return row[Math.floor(across * row.length)] === '#';
}

/** The smallest box round the shapes, cut to the world. */
export function boundsOf(shapes: readonly Box[], world: { width: number; height: number }): Box {
  let [left, top, right, bottom] = [world.width, world.height, 0, 0];
  for (const { x, y, width, height } of shapes) {
    left = Math.max(0, Math.min(left, x));
    top = Math.max(0, Math.min(top, y));
    right = Math.min(world.width, Math.max(right, x + width));
    bottom = Math.min(world.height, Math.max(bottom, y + height));
  }
  return { x: left, y: top, width: Math.max(0, right - left), height: Math.max(0, bottom - top) };
}

/** A thin shape may fill little of its bounds; a draw gives up after this many misses. */
const MOST_MISSES = 10_000;

/** A union of shapes in one space. A tile belongs to it if the tile's centre does. */
export class Area {
  readonly bounds: Box;
  private readonly shapes: readonly Shape[];
  private readonly space: Space;
  private boxes: readonly Box[] | undefined = undefined;
  private tileList: Int32Array | undefined = undefined;

  constructor(shapes: readonly Shape[], space: Space) {
    this.shapes = shapes;
    this.space = space;
    this.bounds = boundsOf(shapes, space);
  }

  contains(x: number, y: number): boolean {
    for (const shape of this.shapes) if (holds(shape, x, y)) return true;
    return false;
  }

  /** Row by row from the top left. */
  get tiles(): Int32Array {
    this.tileList ??= this.listTiles();
    return this.tileList;
  }

  /** The tiles outside it that touch one inside, by a side or a corner. */
  get surround(): number[] {
    const { space, tiles } = this;
    const { inside, placeOf } = this.marks();
    const isInside = (column: number, row: number): boolean => inside[placeOf(column, row)] === 1;
    const ring = new Set<number>();
    for (const tile of tiles) {
      for (let octant = 0; octant < 8; octant++) {
        const column = space.stepColumn(tile % space.columns, OCTANT_X[octant]);
        const row = space.stepRow((tile / space.columns) | 0, OCTANT_Y[octant]);
        if (column !== NO_TILE && row !== NO_TILE && !isInside(column, row)) ring.add(row * space.columns + column);
      }
    }
    return [...ring];
  }

  /** Draws a point uniformly, and says whether it found one. With `onOwnTiles`, only where the tile too is its own. */
  drawPoint(random: Random, point: Point, onOwnTiles = false): boolean {
    const { x, y, width, height } = this.bounds;
    for (let miss = 0; miss < MOST_MISSES; miss++) {
      point.x = this.space.keepX(x + random.fraction() * width);
      point.y = this.space.keepY(y + random.fraction() * height);
      if (!this.contains(point.x, point.y)) continue;
      if (!onOwnTiles || this.hasTileAt(point)) return true;
    }
    return false;
  }

  /** The same, but drawn shape by shape, so that small shapes far apart are found as surely as one. */
  drawFromShapes(random: Random, point: Point, onOwnTiles: boolean): boolean {
    const { shapes, space } = this;
    if (shapes.length === 1) return this.drawPoint(random, point, onOwnTiles);
    this.boxes ??= shapes.map((shape) => boundsOf([shape], space));
    const { boxes } = this;
    const total = boxes.reduce((sum, { width, height }) => sum + width * height, 0);
    for (let miss = 0; miss < MOST_MISSES; miss++) {
      let [drawn, left] = [0, random.fraction() * total];
      for (; drawn < boxes.length - 1 && left >= boxes[drawn].width * boxes[drawn].height; drawn++)
        left -= boxes[drawn].width * boxes[drawn].height;
      const { x, y, width, height } = boxes[drawn];
      point.x = space.keepX(x + random.fraction() * width);
      point.y = space.keepY(y + random.fraction() * height);
      // Where shapes overlap, a point counts only for the first.
      if (shapes.findIndex((shape) => holds(shape, point.x, point.y)) !== drawn) continue;
      if (!onOwnTiles || this.hasTileAt(point)) return true;
    }
    return false;
  }

  private hasTileAt({ x, y }: Point): boolean {
    const { space } = this;
    return this.contains(space.centreX(space.columnAt(x)), space.centreY(space.rowAt(y)));
  }

  centreOfTile(tile: number, point: Point): void {
    const { space } = this;
    point.x = space.centreX(tile % space.columns);
    point.y = space.centreY((tile / space.columns) | 0);
  }

  /** A mark for each of its tiles, over its bounds alone, so that a small area costs little in a large world. A tile
   * beyond them has the place -1. */
  private marks(): {
    inside: Uint8Array;
    placeOf(column: number, row: number): number;
    tileAt(place: number): number;
    count: number;
  } {
    const { space, bounds } = this;
    const [left, top] = [space.columnAt(bounds.x), space.rowAt(bounds.y)];
    // One more each way, since a sum of lengths may round down.
    const across = space.columnAt(bounds.x + bounds.width) - left + 2;
    const inside = new Uint8Array(across * (space.rowAt(bounds.y + bounds.height) - top + 2));
    const placeOf = (column: number, row: number): number =>
      column < left || column >= left + across ? -1 : (row - top) * across + column - left;
    let count = 0;
    for (const shape of this.shapes) {
      const { x, y, width, height } = boundsOf([shape], space);
      for (let row = space.rowAt(y); row <= space.rowAt(y + height); row++) {
        for (let column = space.columnAt(x); column <= space.columnAt(x + width); column++) {
          const place = placeOf(column, row);
          if (inside[place] !== 0 || !holds(shape, space.centreX(column), space.centreY(row))) continue;
          inside[place] = 1;
          count++;
        }
      }
    }
    const tileAt = (place: number): number =>
      (top + Math.floor(place / across)) * space.columns + left + (place % across);
    return { inside, placeOf, tileAt, count };
  }

  private listTiles(): Int32Array {
    const { inside, tileAt, count } = this.marks();
    const tiles = new Int32Array(count);
    for (let place = 0, next = 0; next < count; place++) if (inside[place]) tiles[next++] = tileAt(place);
    return tiles;
  }
}
