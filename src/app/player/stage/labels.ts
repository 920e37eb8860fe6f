import type { Label } from '../../../sandbox/render/painter.ts';
import type { Viewpoint } from './viewpoint.ts';

const GAP = 8;

/** Text goes on a plain canvas over the world, where it stays the same size and sharp at any zoom. A label that would run into
 * another is left out. */
export function drawLabels(
  canvas: HTMLCanvasElement,
  labels: readonly Label[],
  viewpoint: Viewpoint,
  density: number,
): void {
  canvas.hidden = labels.length === 0;
  const context = canvas.hidden ? null : canvas.getContext('2d');
  if (!context) return;
  const { box, scale, screen } = viewpoint;
  canvas.width = screen.width * density;
  canvas.height = screen.height * density;
  context.scale(density, density);
  context.font = '600 11px Inter, system-ui, sans-serif';
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.lineJoin = 'round';
  context.lineWidth = 3;
  context.strokeStyle = '#0b1015';
  context.fillStyle = '#e6edf3';
  const taken: DOMRect[] = [];
  // The chosen creature's name comes last, and must not be the one that gives way.
  for (const { x, y, text } of labels.toReversed()) {
    const [across, down, width] = [(x - box.x) * scale, (y - box.y) * scale, context.measureText(text).width + GAP];
    const place = new DOMRect(across - width / 2, down - 6, width, 12);
    if (
      taken.some(
        ({ left, right, top, bottom }) =>
          left < place.right && right > place.left && top < place.bottom && bottom > place.top,
      )
    )
      continue;
    taken.push(place);
    context.strokeText(text, across, down);
    context.fillText(text, across, down);
  }
}
