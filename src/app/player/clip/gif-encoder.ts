import { transfer, wrap } from 'comlink';
import type { GifWriter } from '../../../sandbox/render/gif.ts';
import type { ClipEncoder } from './encoder.ts';

export async function gifEncoder(context: CanvasRenderingContext2D): Promise<ClipEncoder> {
  const { width, height } = context.canvas;
  const worker = new Worker(new URL('./gif-worker.ts', import.meta.url), { type: 'module' });
  const failure = new Promise<never>((_, reject) =>
    worker.addEventListener('error', ({ message }) => reject(new Error(message ?? 'Its encoder could not be loaded.'))),
  );
  const RemoteWriter = wrap<typeof GifWriter>(worker);
  const writer = await Promise.race([new RemoteWriter(width, height), failure]);
  return {
    extension: '.gif',
    add(milliseconds) {
      const { data } = context.getImageData(0, 0, width, height);
      return writer.add(transfer(data, [data.buffer]), milliseconds);
    },
    finish: async () => new Blob(await writer.finish(), { type: 'image/gif' }),
    close: () => worker.terminate(),
  };
}
