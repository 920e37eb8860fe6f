import { download, make } from '../../shell/dom.ts';
import type { Plot } from './plot.ts';

/** Downloads the plot as a PNG, with a title above it and its legend below. */
export async function downloadPlot({ picture }: Plot, name: string, title: string): Promise<void> {
  if (!picture) return;
  const { canvas, lines } = picture;
  const row = 18 * devicePixelRatio;
  const image = make('canvas', {
    width: canvas.width + row,
    height: canvas.height + row * (lines.length + 2.5),
  });
  const context = image.getContext('2d') as CanvasRenderingContext2D;
  context.fillStyle = '#111820';
  context.fillRect(0, 0, image.width, image.height);
  context.drawImage(canvas, row / 2, 1.5 * row);
  context.font = `${12 * devicePixelRatio}px Inter, system-ui, sans-serif`;
  context.fillStyle = '#dde6ed';
  context.fillText(title, row / 2, 1.1 * row, canvas.width);
  lines.forEach(({ label, colour, dash, width }, i) => {
    const y = canvas.height + row * (i + 2);
    Object.assign(context, { strokeStyle: colour, lineWidth: width * devicePixelRatio });
    context.setLineDash([...dash]);
    context.stroke(new Path2D(`M${row / 2} ${y}h${1.5 * row}`));
    context.fillText(label, 2.4 * row, y + row / 4, canvas.width - 2 * row);
  });
  const content = await new Promise<Blob | null>((resolve) => image.toBlob(resolve));
  if (content) download({ name, content });
}
