import type { Label } from '../../../sandbox/render/painter.ts';
import { layOutLabels } from './label-layout.ts';
import type { Viewpoint } from './viewpoint.ts';

const FONT = '600 11px Inter, system-ui, sans-serif';
const ON_DARK = { edge: '#0b1015', ink: '#ffffff', placeInk: '#c3d0da' };
const ON_LIGHT = { edge: '#ffffff', ink: '#14191e', placeInk: '#39434d' };

/** Text goes on a plain canvas over the world, where it stays the same size and sharp at any zoom. */
export class LabelLayer {
  readonly canvas: HTMLCanvasElement;
  private drawn = '';

  constructor(canvas: HTMLCanvasElement) {
    this.canvas = canvas;
  }

  /** The names of places mostly stand still, and are then not drawn again. */
  draw(labels: readonly Label[], viewpoint: Viewpoint, density: number, light = false): void {
    const { canvas } = this;
    const { box, screen } = viewpoint;
    const picture =
      labels.length === 0 ? 'none' : JSON.stringify([labels, box, screen.width, screen.height, density, light]);
    if (picture === this.drawn) return;
    this.drawn = picture;
    canvas.hidden = labels.length === 0;
    const context = canvas.hidden ? null : canvas.getContext('2d');
    if (!context) return;
    canvas.width = screen.width * density;
    canvas.height = screen.height * density;
    context.scale(density, density);
    context.font = FONT;
    context.textAlign = 'center';
    context.textBaseline = 'middle';
    context.lineJoin = 'round';
    context.lineWidth = 3;
    const { edge, ink, placeInk } = light ? ON_LIGHT : ON_DARK;
    context.strokeStyle = edge;
    const placed = layOutLabels(labels, viewpoint, (text) => context.measureText(text).width);
    for (const { x, y, text, kind } of placed.toReversed()) {
      context.font = kind === 'place' ? `italic ${FONT}` : FONT;
      context.fillStyle = kind === 'place' ? placeInk : ink;
      context.strokeText(text, x, y);
      context.fillText(text, x, y);
    }
  }
}
