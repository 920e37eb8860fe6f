import type { SiteMessage } from '../worker/receive-site.ts';
import { site } from './page-site.ts';

/** Starts the page's worker. A bundler builds that for whatever imports this file, so the element does not. */
export function startPageWorker(): Worker {
  const worker = new Worker(new URL('../worker/main.ts', import.meta.url), { type: 'module' });
  worker.postMessage({ site, page: document.baseURI } satisfies SiteMessage);
  return worker;
}
