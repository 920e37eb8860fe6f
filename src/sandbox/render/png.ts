import { encode } from 'fast-png';
import type { SandboxView } from '../view.ts';
import type { FrameRequest } from './frame.ts';
import { rasteriseWhole, scaleOfWhole } from './whole.ts';

/** The whole world as a PNG file, at most `pixels` a side, which says which seed and tick it is of. */
export function picture(sandbox: SandboxView, pixels = 1400, request: FrameRequest = {}): Uint8Array {
  const raster = rasteriseWhole(sandbox, scaleOfWhole(sandbox, pixels, request), request);
  const text = { Software: 'Ecotone', Comment: `seed ${sandbox.seed}, tick ${sandbox.tick}, hash ${sandbox.hash()}` };
  return encode({ ...raster, channels: 3, text });
}
