/**
 * Keeps a site for use offline. The page itself is always asked of the host first, so a visit gets the latest version.
 * All that a page then loads has an address of that version's own, and is taken from the cache. A new version's worker
 * waits for the last tab to close before it clears the old one's files away, so no tab is ever made to reload.
 */
import CRC32 from 'crc-32';
import { PrecacheController } from 'workbox-precaching';
import { OPENING_FILE, WATCHED_FILE } from '../../host/opening.ts';
import {
  COPY_TAG,
  isNamedByContent,
  MANIFEST_FILE,
  type OfflinePlan,
  PAGE_FILE,
  PLUGINS_FOLDER,
  versioned,
  WORLDS_FOLDER,
} from '../../host/site/site.ts';

interface WorkerEvent extends Event {
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

declare const self: {
  /** service-worker.js sets this, and then imports this file. */
  readonly plan: OfflinePlan;
  readonly registration: { readonly scope: string };
  readonly clients: { claim(): Promise<void> };
  addEventListener(type: 'install' | 'activate' | 'fetch', listener: (event: WorkerEvent) => void): void;
};

/** A network that is there but carries nothing counts as none after this long. */
const PATIENCE_MILLISECONDS = 4000;

const { version, files, live } = self.plan;
const { scope } = self.registration;
const FILES_CACHE = `ecotone files ${scope}`;
/** The page of the last version to be downloaded whole, and what `ecotone serve` last gave it. */
const LATEST_CACHE = `ecotone latest ${scope}`;
/** Other sites may lie under this one's address. */
const OWN_NAMES = new Set([...Object.keys(files).map((path) => path.split('/')[0]), WORLDS_FOLDER, PLUGINS_FOLDER]);

function pathOf({ url }: Request): string {
  return url.slice(scope.length).split(/[?#]/)[0];
}

/** The browser asks for these by their plain names. Which version they are of does not matter, and hosts may recode them. */
function isDecoration(path: string): boolean {
  return /\.(png|svg)$/.test(path) || path === MANIFEST_FILE;
}

/** A host that is halfway through an upload has files of two versions. */
async function ifAsPlanned({ request, response }: { request: Request; response: Response }): Promise<Response | null> {
  const path = pathOf(request);
  if (!response.ok) return null;
  if (isDecoration(path)) return response;
  return CRC32.buf(new Uint8Array(await response.clone().arrayBuffer())) >>> 0 === files[path] ? response : null;
}

const precache = new PrecacheController({ cacheName: FILES_CACHE, plugins: [{ cacheWillUpdate: ifAsPlanned }] });
precache.addToCacheList(
  Object.entries(files).map(([path, checksum]) =>
    isDecoration(path) && !isNamedByContent(path)
      ? { url: path, revision: String(checksum) }
      : { url: versioned(path, version), revision: null },
  ),
);

async function keepPage(): Promise<void> {
  const response = await fetch(PAGE_FILE, { cache: 'reload' });
  const html = await response.text();
  if (!html.includes(`"version":"${version}"`)) throw new Error(`${PAGE_FILE} is of another version`);
  const latest = await caches.open(LATEST_CACHE);
  await Promise.allSettled((live ?? []).map((address) => latest.add(versioned(address, version))));
  const copy = html.replace('</head>', `<meta name="${COPY_TAG}"></head>`);
  await latest.put(PAGE_FILE, new Response(copy, { headers: response.headers }));
}

async function clearOldLiveFiles(): Promise<void> {
  const latest = await caches.open(LATEST_CACHE);
  for (const request of await latest.keys())
    if (![null, version].includes(new URL(request.url).searchParams.get('v'))) await latest.delete(request);
}

/** The host's answer, or the copy if the host gives none or is out of order. */
async function hostFirst(asking: Promise<Response>, copy: Response | undefined): Promise<Response> {
  if (!copy) return asking;
  const answer = asking.then(
    (response) => (response.status < 500 ? response : copy),
    () => copy,
  );
  // `ecotone serve` may be busy, but is never out of reach while it runs.
  if (live) return answer;
  return Promise.race([answer, new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS, copy))]);
}

async function page(request: Request): Promise<Response> {
  // The browser's own cache may hold a page whose files the host no longer has.
  const asking = fetch(request, { cache: 'no-cache' });
  return hostFirst(asking, await caches.match(PAGE_FILE, { cacheName: LATEST_CACHE }));
}

async function liveFile(request: Request): Promise<Response> {
  const latest = await caches.open(LATEST_CACHE);
  const response = await fetch(request).catch(() => undefined);
  if (response?.ok) await latest.put(request, response.clone()).catch(() => undefined);
  return response ?? (await latest.match(request)) ?? Response.error();
}

async function file(request: Request): Promise<Response> {
  const ignoreSearch = isDecoration(pathOf(request));
  const copy = await caches.match(request, { cacheName: FILES_CACHE, ignoreSearch, ignoreVary: true });
  return ignoreSearch ? hostFirst(fetch(request), copy) : (copy ?? fetch(request));
}

self.addEventListener('install', (event) => event.waitUntil(precache.install(event).then(keepPage)));
self.addEventListener('activate', (event) =>
  event.waitUntil(Promise.all([precache.activate(event), clearOldLiveFiles(), self.clients.claim()])),
);
self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(scope)) return;
  const path = pathOf(request);
  if (path === '' || path === PAGE_FILE) event.respondWith(page(request));
  else if (path === OPENING_FILE || path === WATCHED_FILE) event.respondWith(liveFile(request));
  else if (OWN_NAMES.has(path.split('/')[0])) event.respondWith(file(request));
});
