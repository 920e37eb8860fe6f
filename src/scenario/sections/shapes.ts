/** The ways of writing a shape, and what each comes to in world units. */

import * as z from 'zod/mini';
import { LIMITS } from '../../../engine/base/limits.ts';
import { data, fraction, numbers, optional, text, type ValuesOf, wholeNumber } from '../../../engine/define/params.ts';
import type { Box, Shape } from '../../../engine/space/area.ts';
import { tilesAcross } from '../../../engine/space/space.ts';
import type { Extent } from './world.ts';

const tilePairs = z.array(z.tuple([z.int(), z.int()])).check(z.minLength(1), z.maxLength(1000));

export const SHAPE = {
  rect: optional(numbers(['x', 'y', 'width', 'height'], { about: 'A rectangle in world units' })),
  circle: optional(numbers(['x', 'y', 'radius'], { about: 'A circle in world units' })),
  tiles: optional(numbers(['x', 'y', 'width', 'height'], { whole: true, about: 'A rectangle of tiles' })),
  disc: optional(numbers(['x', 'y', 'radius'], { about: 'The tiles within a radius, in tiles, of one tile' })),
  centred: optional(fraction({ about: "The middle tiles, as a share of the world's sides, both end tiles included" })),
  path: optional(
    data(tilePairs, 'a list of up to 1000 tiles, each [x, y]', {
      about: 'The tiles along straight legs between these',
    }),
  ),
  margin: optional(wholeNumber({ min: 0, max: 100, about: 'With `path`: how many tiles it takes in on every side' })),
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

function misfit([x, y, width, height]: readonly number[], across: number, down: number): string | undefined {
  if (width <= 0 || height <= 0) return `expected a width and height above 0, but found ${width} x ${height}`;
  if (x >= 0 && y >= 0 && x + width <= across && y + height <= down) return undefined;
  return `${width} x ${height} at (${x}, ${y}) reaches outside the world, which is ${across} x ${down}`;
}

function oval(world: Extent, x: number, y: number, radius: number): Outcome {
  if (radius <= 0) return `expected a radius above 0, but found ${radius}`;
  if (x < 0 || y < 0 || x > world.width || y > world.height) return 'its centre is outside the world';
  return { kind: 'oval', x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius };
}

function middle(size: number, share: number): [first: number, count: number] {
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

function stencilOfPath(world: Extent, corners: readonly (readonly number[])[], margin: number): Shape {
  const [left, top] = [0, 1].map((axis) => Math.min(...corners.map((corner) => corner[axis])) - margin);
  const [right, bottom] = [0, 1].map((axis) => Math.max(...corners.map((corner) => corner[axis])) + margin);
  const marks = Array.from({ length: bottom - top + 1 }, () => new Uint8Array(right - left + 1).fill(BLANK));
  corners.forEach(([x, y], i) => {
    const [toX, toY] = corners[i + 1] ?? [x, y];
    const steps = Math.max(Math.abs(toX - x), Math.abs(toY - y), 1);
    for (let step = 0; step <= steps; step++) {
      const column = Math.round(x + ((toX - x) * step) / steps) - left;
      const row = Math.round(y + ((toY - y) * step) / steps) - top;
      for (let near = row - margin; near <= row + margin; near++)
        marks[near].fill(MARKED, column - margin, column + margin + 1);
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
export function toShape(values: ValuesOf<typeof SHAPE>, world: Extent): Outcome {
  const { rect, circle, tiles, disc, centred, path, map } = values;
  const { tileSize } = world;
  const [columns, rows] = [tilesAcross(world.width, tileSize), tilesAcross(world.height, tileSize)];
  if (rect) {
    const [x, y, width, height] = rect;
    return misfit(rect, world.width, world.height) ?? { kind: 'box', x, y, width, height };
  }
  if (circle) return oval(world, circle[0], circle[1], circle[2]);
  if (tiles)
    return misfit(tiles, columns, rows) ?? { kind: 'box', ...tileBox(world, tiles[0], tiles[1], tiles[2], tiles[3]) };
  if (disc) return oval(world, (disc[0] + 0.5) * tileSize, (disc[1] + 0.5) * tileSize, disc[2] * tileSize);
  if (centred !== undefined) {
    const [[x, width], [y, height]] = [middle(columns, centred), middle(rows, centred)];
    return { kind: 'box', ...tileBox(world, x, y, width, height) };
  }
  if (path) {
    const stray = path.find(([x, y]) => x < 0 || y < 0 || x >= columns || y >= rows);
    if (stray) return `the tile (${stray.join(', ')}) is outside the world, which is ${columns} x ${rows}`;
    return stencilOfPath(world, path, values.margin ?? 0);
  }
  return stencilOfMap(world, map ?? '', values.mark ?? '#', columns, rows);
}
