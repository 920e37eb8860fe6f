import type { SandboxView } from '../view.ts';
import type { ColourKey } from './colour-key.ts';
import type { Frame, FrameRequest } from './frame.ts';
import { type Raster, rasterise } from './raster.ts';

const NOWHERE = { x: 0, y: 0, width: 0, height: 0 };

/** What the request leaves unsaid is as the scenario's `view` has it. */
function frameAsViewed(sandbox: SandboxView, request: FrameRequest): Frame {
  const { hide: hidden, colourBy } = sandbox.presentation.view;
  return sandbox.frame({ hidden, colourBy, ...request });
}

/** The pixels to a world unit at which the whole world is at most `pixels` a side. */
export function scaleOfWhole(sandbox: SandboxView, pixels: number, request: FrameRequest = {}): number {
  const { width, height, tiles } = frameAsViewed(sandbox, { ...request, view: NOWHERE });
  const scale = pixels / Math.max(width, height);
  // A whole number of pixels to a tile keeps the tiles even.
  return tiles && scale * tiles.size >= 2 ? Math.floor(scale * tiles.size) / tiles.size : scale;
}

export function rasteriseWhole(sandbox: SandboxView, scale: number, request: FrameRequest): Raster {
  return rasterise(frameAsViewed(sandbox, { ...request, scale }), scale);
}

/** What the colours of that picture stand for. */
export function keysOfWhole(sandbox: SandboxView, request: FrameRequest): readonly ColourKey[] {
  return frameAsViewed(sandbox, { ...request, view: NOWHERE }).keys;
}
