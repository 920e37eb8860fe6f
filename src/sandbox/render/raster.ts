/** Draws a frame into pixels with no browser. Labels are left out. */

import { clamp, cos, sin } from '../../../engine/math/exact.ts';
import type { Box } from '../../../engine/space/area.ts';
import type { Frame } from './frame.ts';
import type { LayerPicture } from './layers.ts';
import { groundOf } from './light.ts';
import { outlinesWith } from './outlines.ts';
import { SPRITE_WORDS, type Sprites } from './painter.ts';

export interface Raster {
  readonly width: number;
  readonly height: number;
  /** Red, green and blue for each pixel, row by row. */
  readonly data: Uint8ClampedArray;
}

function mix({ data }: Raster, pixel: number, rgb: number, opacity: number, adds = false): void {
  for (let channel = 0; channel < 3; channel++) {
    const at = 3 * pixel + channel;
    data[at] += (((rgb >> (16 - 8 * channel)) & 255) - (adds ? 0 : data[at])) * opacity;
  }
}

function drawSprites(raster: Raster, { shapes }: Frame, { buffer, count }: Sprites, scale: number, view: Box): void {
  const outlines = [...outlinesWith(shapes)];
  const floats = new Float32Array(buffer);
  const words = new Uint32Array(buffer);
  for (let at = 0; at < count * SPRITE_WORDS; at += SPRITE_WORDS) {
    const [x, y] = [(floats[at] - view.x) * scale, (floats[at + 1] - view.y) * scale];
    const [width, height] = [floats[at + 2] * scale, floats[at + 3] * scale];
    if (width === 0 || height === 0) continue;
    const [sine, cosine] = [sin(floats[at + 4]), cos(floats[at + 4])];
    const [shape, outline] = outlines[floats[at + 5]];
    const reachX = (Math.abs(width * cosine) + Math.abs(height * sine)) / 2 + 1;
    const reachY = (Math.abs(width * sine) + Math.abs(height * cosine)) / 2 + 1;
    for (let row = Math.max(0, Math.floor(y - reachY)); row < Math.min(raster.height, y + reachY); row++) {
      for (let column = Math.max(0, Math.floor(x - reachX)); column < Math.min(raster.width, x + reachX); column++) {
        const [dx, dy] = [column + 0.5 - x, row + 0.5 - y];
        const [across, along] = [dx * cosine + dy * sine, dy * cosine - dx * sine];
        // A square may be stretched into a line, so its distance is taken in pixels and not in its own units.
        const outside =
          shape === 'square'
            ? Math.max(Math.abs(across) - width / 2, Math.abs(along) - height / 2)
            : (outline((2 * across) / width, (2 * along) / height) * Math.min(width, height)) / 2;
        const cover = clamp(0.5 - outside, 0, 1);
        if (cover > 0) mix(raster, row * raster.width + column, words[at + 6], (cover * (words[at + 6] >>> 24)) / 255);
      }
    }
  }
}

function drawLayer(
  raster: Raster,
  { tiles, light }: Frame,
  { values, colour, palette, glows }: LayerPicture,
  scale: number,
  view: Box,
): void {
  if (!tiles || !values) return;
  const tileOf = (pixel: number, from: number): number => Math.floor((from + (pixel + 0.5) / scale) / tiles.size);
  for (let row = 0; row < raster.height; row++) {
    for (let column = 0; column < raster.width; column++) {
      const [across, down] = [tileOf(column, view.x), tileOf(row, view.y)];
      const strength = across >= 0 && across < tiles.columns ? values[down * tiles.columns + across] : 0;
      if (!(strength > 0)) continue;
      const pixel = row * raster.width + column;
      if (palette) mix(raster, pixel, palette[strength], (palette[strength] >>> 24) / 255);
      else mix(raster, pixel, colour, strength / 255, glows && !light);
    }
  }
}

/** `scale` is pixels to a world unit. It and `view` should be those that the frame was asked for. */
export function rasterise(
  frame: Frame,
  scale: number,
  view: Box = { x: 0, y: 0, width: frame.width, height: frame.height },
): Raster {
  const [width, height] = [view.width, view.height].map((size) => Math.max(1, Math.round(size * scale)));
  const raster = { width, height, data: new Uint8ClampedArray(3 * width * height) };
  const ground = groundOf(frame);
  for (let pixel = 0; pixel < width * height; pixel++) mix(raster, pixel, ground, 1);
  drawSprites(raster, frame, frame.ground, scale, view);
  for (const layer of frame.layers) drawLayer(raster, frame, layer, scale, view);
  drawSprites(raster, frame, frame.sprites, scale, view);
  return raster;
}
