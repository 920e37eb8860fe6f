import type { ScriptSignal } from '../worker/protocol.ts';

const HANG_SECONDS = 6;

/** Calls `onHang` with a message if the worker stays in one script too long. Counting a script's steps cannot catch a
 * loop over a slow built-in. Returns a function that ends the watch. */
export function watchForHangs(worker: Worker, onHang: (message: string) => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  worker.addEventListener('message', ({ data }: MessageEvent<Partial<ScriptSignal>>) => {
    if (data.inScript === undefined) return;
    const message = `Stopped ${data.inScript}: it was still running after ${HANG_SECONDS} s.`;
    clearTimeout(timer);
    if (data.inScript !== null) timer = setTimeout(() => onHang(message), 1000 * HANG_SECONDS);
  });
  return () => clearTimeout(timer);
}
