import type { LegendEntry } from '../../../sandbox/render/looks.ts';
import { outlineOf } from '../../../sandbox/render/outlines.ts';
import { paintShape } from '../../player/stage/atlas.ts';
import { make } from '../../shell/dom.ts';

const SWATCH = 32;

export function speciesSwatch({ shape, corners, colour, towards = colour }: LegendEntry): HTMLCanvasElement {
  const canvas = make('canvas', { width: SWATCH, height: SWATCH });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const shades = context.createLinearGradient(SWATCH / 4, 0, (3 * SWATCH) / 4, 0);
  shades.addColorStop(0, colour);
  shades.addColorStop(1, towards);
  context.putImageData(paintShape(outlineOf(corners ?? shape), SWATCH, SWATCH - 2), 0, 0);
  context.globalCompositeOperation = 'source-in';
  context.fillStyle = shades;
  context.fillRect(0, 0, SWATCH, SWATCH);
  return canvas;
}
