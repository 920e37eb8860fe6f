import type { Frame } from '../../../sandbox/render/frame.ts';
import type { LegendEntry } from '../../../sandbox/render/looks.ts';
import { outlineOf } from '../../../sandbox/render/outlines.ts';
import { lightForm } from '../../player/colour-scheme.ts';
import { paintShape } from '../../player/stage/atlas.ts';
import { make } from '../../shell/dom.ts';

const SWATCH = 32;

function paint(
  canvas: HTMLCanvasElement,
  { shape, corners, colour, towards = colour }: LegendEntry,
  light: boolean,
): void {
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const shades = context.createLinearGradient(SWATCH / 4, 0, (3 * SWATCH) / 4, 0);
  for (const [stop, one] of [colour, towards].entries()) shades.addColorStop(stop, light ? lightForm(one) : one);
  context.putImageData(paintShape(outlineOf(corners ?? shape), SWATCH, SWATCH - 2), 0, 0);
  context.globalCompositeOperation = 'source-in';
  context.fillStyle = shades;
  context.fillRect(0, 0, SWATCH, SWATCH);
}

/** Small pictures of species, which keep to the colours that the world is drawn in. */
export class SpeciesSwatches {
  private readonly made = new Map<string, [HTMLCanvasElement, LegendEntry]>();
  private light = false;

  /** It takes the place of any earlier one of that species. */
  make(entry: LegendEntry): HTMLCanvasElement {
    const canvas = make('canvas', { width: SWATCH, height: SWATCH });
    this.made.set(entry.name, [canvas, entry]);
    paint(canvas, entry, this.light);
    return canvas;
  }

  match(frame: Frame): void {
    if (this.light === Boolean(frame.light)) return;
    this.light = !this.light;
    for (const [canvas, entry] of this.made.values()) paint(canvas, entry, this.light);
  }
}
