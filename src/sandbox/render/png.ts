import { encode } from 'fast-png';
import type { SandboxView } from '../view.ts';
import type { FrameRequest } from './frame.ts';
import { rasterise } from './raster.ts';

/** The whole world as a PNG file, at most `pixels` a side, which says which seed and tick it is of. */
export function picture(sandbox: SandboxView, pixels = 1400, request: FrameRequest = {}): Uint8Array {
  const { width, height, tiles } = sandbox.frame({ view: { x: 0, y: 0, width: 0, height: 0 } });
  let scale = pixels / Math.max(width, height);
  // A whole number of pixels to a tile keeps the tiles even.
  if (tiles && scale * tiles.size >= 2) scale = Math.floor(scale * tiles.size) / tiles.size;
  const raster = rasterise(sandbox.frame({ ...request, scale }), scale);
  const text = { Software: 'Ecotone', Comment: `seed ${sandbox.seed}, tick ${sandbox.tick}, hash ${sandbox.hash()}` };
  return encode({ ...raster, channels: 3, text });
}
