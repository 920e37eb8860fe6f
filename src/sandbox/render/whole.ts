import type { SandboxView } from '../view.ts';
import type { FrameRequest } from './frame.ts';
import { type Raster, rasterise } from './raster.ts';

/** The whole world, at most `pixels` a side. */
export function rasteriseWhole(sandbox: SandboxView, pixels: number, request: FrameRequest): Raster {
  const { width, height, tiles } = sandbox.frame({ view: { x: 0, y: 0, width: 0, height: 0 } });
  let scale = pixels / Math.max(width, height);
  // A whole number of pixels to a tile keeps the tiles even.
  if (tiles && scale * tiles.size >= 2) scale = Math.floor(scale * tiles.size) / tiles.size;
  return rasterise(sandbox.frame({ ...request, scale }), scale);
}
