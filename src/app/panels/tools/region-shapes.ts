/** What a drag comes to: a scenario's shape, and its outline as an SVG path in tiles. */

import type { JsonRecord } from '../../../../engine/base/json.ts';
import type { Tile } from './brushes.ts';

export const REGION_SHAPES = [
  ['rect', 'Rectangle'],
  ['circle', 'Circle'],
  ['path', 'Freehand'],
] as const;
export type RegionShape = (typeof REGION_SHAPES)[number][0];

/** As many as a scenario's path may have. */
export const LONGEST_PATH = 1000;

export interface Drawing {
  readonly shape: JsonRecord;
  readonly outline: string;
}

/** A rectangle and a circle are written in world units, so that a world with no use for tiles needs none. */
export function drawingOf(kind: RegionShape, tiles: readonly Tile[], margin: number, tileSize: number): Drawing {
  const [[x0, y0], [x1, y1]] = [tiles[0], tiles[tiles.length - 1]];
  const inUnits = (lengths: number[]): number[] => lengths.map((one) => Number((one * tileSize).toPrecision(12)));
  const box = (x: number, y: number, width: number, height: number): string =>
    `M${x} ${y}h${width}v${height}h${-width}z`;
  if (kind === 'rect') {
    const rect = [Math.min(x0, x1), Math.min(y0, y1), Math.abs(x1 - x0) + 1, Math.abs(y1 - y0) + 1] as const;
    return { shape: { rect: inUnits([...rect]) }, outline: box(...rect) };
  }
  if (kind === 'circle') {
    const [x, y, radius] = [x0 + 0.5, y0 + 0.5, Math.round(Math.hypot(x1 - x0, y1 - y0)) + 0.5];
    const half = (across: number): string => `a${radius} ${radius} 0 0 0 ${across} 0`;
    return {
      shape: { circle: inUnits([x, y, radius]) },
      outline: `M${x - radius} ${y}${half(2 * radius)}${half(-2 * radius)}`,
    };
  }
  const side = 2 * margin + 1;
  const squares = tiles.flatMap(([x, y], i) => {
    const [fromX, fromY] = tiles[i - 1] ?? [x, y];
    const steps = Math.max(1, Math.abs(x - fromX), Math.abs(y - fromY));
    const along = (from: number, to: number, step: number): number => Math.round(from + ((to - from) * step) / steps);
    return Array.from({ length: steps }, (_, step) =>
      box(along(fromX, x, step + 1) - margin, along(fromY, y, step + 1) - margin, side, side),
    );
  });
  return { shape: { path: tiles.map((tile) => [...tile]), margin }, outline: squares.join('') };
}
