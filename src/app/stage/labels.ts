import type { Label } from '../../sandbox/picture/painter.ts';
import type { Viewpoint } from './viewpoint.ts';

/** Text goes on a plain canvas over the world, where it stays the same size and sharp at any zoom. */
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
  for (const { x, y, text } of labels) {
    context.strokeText(text, (x - box.x) * scale, (y - box.y) * scale);
    context.fillText(text, (x - box.x) * scale, (y - box.y) * scale);
  }
}
