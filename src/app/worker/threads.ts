import { MOST_THREADS } from '../../../engine/kernels/job-board.ts';
import { type HelperThread, setThreadHost } from '../../../engine/kernels/thread-pool.ts';

function start(onCrash: (reason: string) => void): HelperThread {
  const worker = new Worker(new URL('kernel-thread.ts', import.meta.url), { type: 'module' });
  worker.addEventListener('error', (event) => {
    // Otherwise it would count as a crash of this worker too.
    event.preventDefault();
    onCrash(event.message ?? 'it could not be loaded');
  });
  return worker;
}

/** Only a page that is isolated from other origins may share memory between threads. A worker that was started from text,
 * as in a single file or an element, has no folder to load helpers from. */
export function allowThreads(): void {
  if (crossOriginIsolated && location.protocol.startsWith('http'))
    setThreadHost({ start, usual: Math.min(navigator.hardwareConcurrency, MOST_THREADS) });
}
