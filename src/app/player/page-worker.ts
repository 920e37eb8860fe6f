/** Starts the page's worker. A bundler builds that for whatever imports this file, so the element does not. */
export function startPageWorker(): Worker {
  return new Worker(new URL('../worker/main.ts', import.meta.url), { type: 'module' });
}
