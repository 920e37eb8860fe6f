/** The ways of writing a shape, and what each comes to in world units. */

import * as z from 'zod/mini';
import { LIMITS } from '../../../engine/base/limits.ts';
import {
  data,
  flag,
  fraction,
  numbers,
  optional,
  text,
  type ValuesOf,
  wholeNumber,
} from '../../../engine/define/params.ts';
import type { Box, Shape } from '../../../engine/space/area.ts';
import { tilesAcross } from '../../../engine/space/space.ts';
import type { Extent } from './world.ts';

const tilePairs = z.array(z.tuple([z.int(), z.int()])).check(z.minLength(1), z.maxLength(1000));

export const SHAPE = {
  rect: optional(numbers(['x', 'y', 'width', 'height'], { about: 'A rectangle in world units' })),
  circle: optional(numbers(['x', 'y', 'radius'], { about: 'A circle in world units' })),
  tiles: optional(numbers(['x', 'y', 'width', 'height'], { whole: true, about: 'A rectangle of tiles' })),
  disc: optional(numbers(['x', 'y', 'radius'], { about: 'The tiles within a radius, in tiles, of one tile' })),
  centred: optional(fraction({ about: "The middle tiles, as a share of the world's sides" })),
  path: optional(
    data(tilePairs, 'a list of up to 1000 tiles, each [x, y]', {
      about: 'The tiles along straight legs between these',
    }),
  ),
  margin: optional(wholeNumber({ min: 0, max: 100, about: 'With `path`: how many tiles it takes in on every side' })),
  joined: optional(flag({ about: 'With `path`: fills in each diagonal step, so that its tiles join by their sides' })),
  map: optional(text({ about: 'A picture, one character a tile, laid from the top left' })),
  mark: optional(text({ about: 'With `map`: the characters that count; # if left out' })),
};

export const SHAPE_KINDS = ['rect', 'circle', 'tiles', 'disc', 'centred', 'path', 'map'] as const;

const [BLANK, MARKED] = new TextEncoder().encode('.#');

/** A shape, or why there can be none. */
type Outcome = Shape | string;

function tileBox({ tileSize }: Extent, x: number, y: number, width: number, height: number): Box {
  return { x: x * tileSize, y: y * tileSize, width: width * tileSize, height: height * tileSize };
}

/** One that `wraps` may begin anywhere within a lap of the world, and be as large as that. */
function misfit(
  [x, y, width, height]: readonly number[],
  across: number,
  down: number,
  wraps = false,
): string | undefined {
  if (width <= 0 || height <= 0) return `expected a width and height above 0, but found ${width} x ${height}`;
  // The slack lets 0.1 + 0.2, which comes out just over 0.3, end on an edge there.
  const fits = (from: number, length: number, size: number): boolean =>
    wraps ? from > -size && from < size && length <= size : from >= 0 && from + length <= size * (1 + 1e-12);
  if (fits(x, width, across) && fits(y, height, down)) return undefined;
  return `${width} x ${height} at (${x}, ${y}) reaches outside the world, which is ${across} x ${down}`;
}

function oval(world: Extent, x: number, y: number, radius: number): Outcome {
  if (radius <= 0) return `expected a radius above 0, but found ${radius}`;
  if (x < 0 || y < 0 || x > world.width || y > world.height) return 'its centre is outside the world';
  return { kind: 'oval', x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius };
}

/** An `even` one leaves as many tiles on one side as on the other. Otherwise both end tiles are included. */
function middle(size: number, share: number, even: boolean): [first: number, count: number] {
  if (even) {
    const margin = Math.min(Math.floor((size * (1 - share)) / 2 + 0.5 - 1e-9), Math.floor((size - 1) / 2));
    return [margin, size - 2 * margin];
  }
  // The slack keeps 10 x (1 - 0.8) / 2, which comes out just under 1, from rounding down to 0.
  const first = Math.floor((size * (1 - share)) / 2 + 1e-9);
  return [first, Math.min(size - 1, Math.floor((size * (1 + share)) / 2 + 1e-9)) - first + 1];
}

/** How many tiles the box round a path has. One that leaves the largest world is refused on other grounds. */
export function spanOf(corners: readonly (readonly number[])[], margin: number): number {
  const [width, height] = [0, 1].map((axis) => {
    const places = corners.map((corner) => corner[axis]);
    return Math.min(LIMITS.tilesPerSide, Math.max(...places) - Math.min(...places)) + 2 * margin + 1;
  });
  return width * height;
}

interface PathOptions {
  readonly margin: number;
  readonly joined: boolean;
  /** A leg that passes just between two tiles takes the one nearer its start, so that its mirror image does too. */
  readonly even: boolean;
}

function stencilOfPath(
  world: Extent,
  corners: readonly (readonly number[])[],
  { margin, joined, even }: PathOptions,
): Shape {
  const [left, top] = [0, 1].map((axis) => Math.min(...corners.map((corner) => corner[axis])) - margin);
  const [right, bottom] = [0, 1].map((axis) => Math.max(...corners.map((corner) => corner[axis])) + margin);
  const marks = Array.from({ length: bottom - top + 1 }, () => new Uint8Array(right - left + 1).fill(BLANK));
  corners.forEach(([x, y], i) => {
    const [toX, toY] = corners[i + 1] ?? [x, y];
    const steps = Math.max(Math.abs(toX - x), Math.abs(toY - y), 1);
    const along = (from: number, to: number, step: number): number => {
      const gone = ((to - from) * step) / steps;
      return even ? from + Math.sign(gone) * Math.ceil(Math.abs(gone) - 0.5) : Math.round(from + gone);
    };
    for (let step = 0; step <= steps; step++) {
      const [column, row] = [along(x, toX, step) - left, along(y, toY, step) - top];
      const before = joined && step > 0 ? along(x, toX, step - 1) - left : column;
      for (let near = row - margin; near <= row + margin; near++)
        marks[near].fill(MARKED, Math.min(column, before) - margin, Math.max(column, before) + margin + 1);
    }
  });
  const decoder = new TextDecoder();
  const rows = marks.map((row) => decoder.decode(row));
  return { kind: 'stencil', rows, ...tileBox(world, left, top, right - left + 1, rows.length) };
}

function stencilOfMap(world: Extent, map: string, mark: string, columns: number, rows: number): Outcome {
  const lines = map
    .trimEnd()
    .split('\n')
    .map((line) => [...line.trimEnd()]);
  const width = lines.reduce((widest, line) => Math.max(widest, line.length), 0);
  const wrong = misfit([0, 0, width, lines.length], columns, rows);
  if (wrong) return wrong;
  const marked = lines.map((line) =>
    line
      .map((glyph) => (mark.includes(glyph) ? '#' : '.'))
      .join('')
      .padEnd(width, '.'),
  );
  return { kind: 'stencil', rows: marked, ...tileBox(world, 0, 0, width, lines.length) };
}

/** `values` holds exactly one of the SHAPE_KINDS. */
export function toShape(values: ValuesOf<typeof SHAPE>, world: Extent, exact: boolean): Outcome {
  const { rect, circle, tiles, disc, centred, path, map, margin = 0, joined = false } = values;
  const wraps = exact && world.edges === 'wrap';
  const { tileSize } = world;
  const [columns, rows] = [tilesAcross(world.width, tileSize), tilesAcross(world.height, tileSize)];
  if (rect) {
    const [x, y, width, height] = rect;
    return misfit(rect, world.width, world.height, wraps) ?? { kind: 'box', x, y, width, height };
  }
  if (circle) return oval(world, circle[0], circle[1], circle[2]);
  if (tiles)
    return (
      misfit(tiles, columns, rows, wraps) ?? { kind: 'box', ...tileBox(world, tiles[0], tiles[1], tiles[2], tiles[3]) }
    );
  if (disc) return oval(world, (disc[0] + 0.5) * tileSize, (disc[1] + 0.5) * tileSize, disc[2] * tileSize);
  if (centred !== undefined) {
    const [[x, width], [y, height]] = [middle(columns, centred, exact), middle(rows, centred, exact)];
    return { kind: 'box', ...tileBox(world, x, y, width, height) };
  }
  if (path) {
    const stray = path.find(([x, y]) => x < 0 || y < 0 || x >= columns || y >= rows);
    if (stray) return `the tile (${stray.join(', ')}) is outside the world, which is ${columns} x ${rows}`;
    return stencilOfPath(world, path, { margin, joined, even: exact });
  }
  return stencilOfMap(world, map ?? '', values.mark ?? '#', columns, rows);
}

/** A shape with the copies of it that bring in, at the far side, whatever hangs over a wrapping edge. */
export function wrapped(shape: Shape, { width, height, edges }: Extent): Shape[] {
  if (edges !== 'wrap') return [shape];
  const shifts = (from: number, length: number, size: number): number[] =>
    [0, size, -size].filter((shift) => from + shift < size * (1 - 1e-12) && from + shift + length > size * 1e-12);
  return shifts(shape.y, shape.height, height).flatMap((down) =>
    shifts(shape.x, shape.width, width).map((across) => ({ ...shape, x: shape.x + across, y: shape.y + down })),
  );
}
