/** Records what a stage shows, as it is shown. */

import { GIF_FRAME_MILLISECONDS } from '../../../sandbox/render/clip-limits.ts';
import type { Stage } from '../stage/stage.ts';

export const MOST_SECONDS = 60;
/** A longer gap, as while the tab is hidden, is cut to this. */
const LONGEST_FRAME_MILLISECONDS = 1000;

const FORMATS = {
  gif: {
    pixels: 640,
    milliseconds: GIF_FRAME_MILLISECONDS,
    load: async () => (await import('./gif-encoder.ts')).gifEncoder,
  },
  video: { pixels: 1280, milliseconds: 30, load: async () => (await import('./video-encoder.ts')).videoEncoder },
};
export type ClipFormat = keyof typeof FORMATS;

export interface ClipRequest {
  readonly format: ClipFormat;
  readonly seconds: number;
  /** Ends it early, with what there is so far. */
  readonly signal: AbortSignal;
  onProgress(seconds: number): void;
}

export interface Clip {
  readonly content: Blob;
  readonly extension: string;
  readonly seconds: number;
  /** It was ended by the limit on its size. */
  readonly isFull: boolean;
}

function canvasFor(stage: Stage, format: ClipFormat): CanvasRenderingContext2D {
  const { width, height } = stage.worldOnScreen;
  const zoom = Math.min(devicePixelRatio, FORMATS[format].pixels / Math.max(width, height));
  const canvas = document.createElement('canvas');
  // Video encoders want even sides.
  [canvas.width, canvas.height] = [width, height].map((side) => 2 * Math.max(8, Math.round((side * zoom) / 2)));
  const context = canvas.getContext('2d', {
    alpha: false,
    willReadFrequently: format === 'gif',
  }) as CanvasRenderingContext2D;
  context.imageSmoothingQuality = 'high';
  return context;
}

/** A frame is taken only when the encoder has done with the last, so a slow machine gives fewer and none pile up. */
export async function recordClip(stage: Stage, { format, seconds, signal, onProgress }: ClipRequest): Promise<Clip> {
  if (!(seconds >= 1 && seconds <= MOST_SECONDS))
    throw new RangeError(`A clip is from 1 to ${MOST_SECONDS} seconds long.`);
  const { milliseconds: shortest, load } = FORMATS[format];
  const context = canvasFor(stage, format);
  const encoder = await (await load())(context);
  try {
    let [recorded, isFull, last] = [0, false, performance.now() - shortest];
    while (recorded === 0 || (recorded < 1000 * seconds && !isFull && !signal.aborted)) {
      await new Promise(requestAnimationFrame);
      // In hundredths of a second, which is all that a GIF can hold. What is left over goes to the next frame.
      const gap = 10 * Math.floor((performance.now() - last) / 10);
      if (gap < shortest) continue;
      last += gap;
      const length = Math.min(gap, LONGEST_FRAME_MILLISECONDS, Math.max(shortest, 1000 * seconds - recorded));
      stage.copyTo(context);
      isFull = !(await encoder.add(length));
      recorded += length;
      onProgress(recorded / 1000);
    }
    return { content: await encoder.finish(), extension: encoder.extension, seconds: recorded / 1000, isFull };
  } finally {
    encoder.close();
  }
}
