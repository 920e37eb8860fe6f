import { toLight } from '../../../sandbox/render/light.ts';
import type { DrawnPicture } from '../../../sandbox/render/pictures.ts';
import type { Raster } from '../../../sandbox/render/raster.ts';
import { rasterise } from '../../../sandbox/render/raster.ts';
import { isLight } from '../../player/colour-scheme.ts';
import { make } from '../../shell/dom.ts';

const DENSITY = 2;

export function showRaster(canvas: HTMLCanvasElement, { width, height, data }: Raster): void {
  const image = new ImageData(width, height);
  image.data.fill(255);
  for (let i = 0; i < data.length; i++) image.data[i + Math.floor(i / 3)] = data[i];
  Object.assign(canvas, { width, height }).getContext('2d')?.putImageData(image, 0, 0);
}

/** What a trait has drawn of the creature. One that is about square has its caption beside it. */
export function pictureFigure(picture: DrawnPicture): HTMLElement {
  const { caption, description, width, height, labels } = picture;
  const canvas = make('canvas', { role: 'img', ariaLabel: description, title: description });
  showRaster(canvas, rasterise(isLight(document.body) ? toLight(picture) : picture, DENSITY));
  canvas.style.width = `${width}px`;
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.scale(DENSITY, DENSITY);
  Object.assign(context, {
    font: '11px Inter, system-ui, sans-serif',
    fillStyle: getComputedStyle(document.body).color,
  });
  Object.assign(context, { textAlign: 'center', textBaseline: 'middle' });
  for (const { x, y, text } of labels) context.fillText(text, x, y);
  return make('figure', { className: width <= 1.2 * height ? 'square' : '' }, canvas, make('figcaption', {}, caption));
}
