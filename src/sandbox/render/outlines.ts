/** Each shape's outline, shared by the page and the PNG export so that both draw the same thing. */

import type { AddedShape, Polygon, ShapeName } from '../../../engine/define/pen.ts';
import { SHAPES } from '../../../engine/define/pen.ts';
import { length } from '../../../engine/math/exact.ts';

/** The signed distance from a point to the edge, negative inside. A shape points up and fits in [-1, 1] x [-1, 1]. */
export type Outline = (u: number, v: number) => number;

/** The distance to the segment from the origin to (du, dv). */
function toSegment(u: number, v: number, du: number, dv: number): number {
  const along = Math.max(0, Math.min(1, (u * du + v * dv) / (du * du + dv * dv)));
  return length(u - along * du, v - along * dv);
}

/** The distance to a line through some corners. The point is inside if a ray to the right crosses it an odd number of times. */
function within(corners: Polygon): Outline {
  return (u, v) => {
    let nearest = Number.POSITIVE_INFINITY;
    let inside = false;
    for (let i = 1; i < corners.length; i++) {
      const [fromU, fromV] = corners[i - 1];
      const [du, dv] = [corners[i][0] - fromU, corners[i][1] - fromV];
      if (du !== 0 || dv !== 0) nearest = Math.min(nearest, toSegment(u - fromU, v - fromV, du, dv));
      if (fromV > v !== corners[i][1] > v && u < fromU + ((v - fromV) * du) / dv) inside = !inside;
    }
    return inside ? -nearest : nearest;
  };
}

/** A polygon that is its own mirror image, given by its right half from top to bottom. */
function mirrored(...corners: Polygon): Outline {
  const half = within(corners);
  return (u, v) => half(Math.abs(u), v);
}

function rounded(outline: Outline, radius: number): Outline {
  return (u, v) => outline(u, v) - radius;
}

const disc: Outline = (u, v) => length(u, v) - 1;
const dropTip = mirrored([0, -1], [0.53, 0.05], [0, 0.05]);

const antLimbs: Outline = (u, v) =>
  Math.min(
    toSegment(u, v + 0.1, 0.55, -0.35),
    toSegment(u, v + 0.1, 0.66, 0.08),
    toSegment(u, v + 0.1, 0.6, 0.55),
    toSegment(u, v + 0.6, 0.3, -0.35),
  ) - 0.045;

const OUTLINES: Readonly<Record<ShapeName, Outline>> = {
  disc,
  ring: (u, v) => Math.abs(length(u, v) - 0.92) - 0.08,
  band: (u, v) => Math.abs(length(u, v) - 0.86) - 0.14,
  half: (u, v) => Math.max(disc(u, v), v),
  square: (u, v) => Math.max(Math.abs(u), Math.abs(v)) - 1,
  diamond: mirrored([0, -1], [1, 0], [0, 1]),
  arrow: rounded(mirrored([0, -0.9], [0.62, 0.72], [0, 0.36]), 0.08),
  leaf(u, v) {
    const [across, along] = [(u + v) * Math.SQRT1_2, (v - u) * Math.SQRT1_2];
    return length(Math.abs(across) + 0.75, along) - 1.3;
  },
  tuft: mirrored([0, -0.95], [0.2, 0.2], [0.9, -0.5], [0.45, 0.85], [0, 0.85]),
  ant: (u, v) =>
    Math.min(
      length(u, v + 0.56) - 0.24,
      length(1.2 * u, v + 0.1) - 0.26,
      length(1.25 * u, v - 0.55) - 0.42,
      antLimbs(Math.abs(u), v),
    ),
  // A disc with an eye, so that its heading shows.
  cell: (u, v) => Math.max(disc(u, v), 0.2 - length(u, v + 0.58)),
  drop: (u, v) => Math.min(dropTip(u, v), length(u, v - 0.34) - 0.61),
};

export function outlineOf(shape: ShapeName | Polygon): Outline {
  return typeof shape === 'string' ? OUTLINES[shape] : within([...shape, shape[0]]);
}

/** By name, in the order in which sprites number them: the stock shapes, and then those added. */
export function outlinesWith(added: readonly AddedShape[]): Map<string, Outline> {
  return new Map([
    ...SHAPES.map((name): [string, Outline] => [name, OUTLINES[name]]),
    ...added.map(({ name, corners }): [string, Outline] => [name, outlineOf(corners)]),
  ]);
}
