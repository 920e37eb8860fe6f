import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { Readable } from 'node:stream';
import sirv from 'sirv';
import { InputError, messageOf } from '../../../engine/base/errors.ts';
import {
  CHANGED_EVENT,
  OPENING_FILE,
  OPENING_TAG,
  PROBLEMS_EVENT,
  WATCH_EVENTS,
  WATCHED_FILE,
  WATCHED_FILE_TAG,
  WATCHING_TAG,
} from '../opening.ts';
import { siteFiles } from '../site/folder.ts';
import { type Files, PLAIN_PAGE, type Plugins, readBuild } from '../site/publication.ts';
import { PAGE_FILE, PLUGINS_FOLDER, SERVICE_WORKER_FILE } from '../site/site.ts';
import { builtPageFolder, readBuiltFile } from './built-page.ts';
import { reasonOf } from './files.ts';
import type { ScenarioWatch } from './watch.ts';

const LOOPBACK = '127.0.0.1';
const SCRIPT_TYPE = 'text/javascript; charset=utf-8';
/** A browser lets threads share memory only in a page that is cut off from other sites by these. */
const ISOLATION = new Map([
  ['cross-origin-opener-policy', 'same-origin'],
  ['cross-origin-embedder-policy', 'require-corp'],
]);

function streamEvents(watch: ScenarioWatch, response: ServerResponse): void {
  const tell = (): void => {
    const event = watch.problems === undefined ? CHANGED_EVENT : PROBLEMS_EVENT;
    response.write(`event: ${event}\ndata: ${JSON.stringify(watch.problems ?? '')}\n\n`);
  };
  response.writeHead(200, { 'content-type': 'text/event-stream', 'cache-control': 'no-store' }).flushHeaders();
  if (watch.problems !== undefined) tell();
  watch.listeners.add(tell);
  response.on('close', () => watch.listeners.delete(tell));
}

/** sirv throws on a range that runs backwards and misreads several others. HTTP lets a server send the whole file. */
function isPlainRange(range: string): boolean {
  const [, first, last] = /^bytes=(\d{1,15})-([1-9]\d{0,14})?$/.exec(range) ?? [];
  return first !== undefined && Number(first) <= Number(last ?? first);
}

/** sirv does not watch the files that it streams, which may fail to open, or be left open by a reader that goes. */
function fileServer(folder: string): (request: IncomingMessage, response: ServerResponse) => void {
  const serve = sirv(folder, { etag: true, dev: true });
  return (request, response) => {
    if (!isPlainRange(request.headers.range ?? '')) delete request.headers.range;
    response.on('pipe', (file: Readable) => {
      file.on('error', () => response.destroy());
      response.on('close', () => file.destroy());
    });
    serve(request, response);
  };
}

export interface Served {
  /** Gives the save that the page opens on. */
  opening(): Promise<Uint8Array>;
  plugins?(): Promise<Plugins>;
  readonly watch?: ScenarioWatch;
}

/** It is made at each request, so that a new build or a changed plugin shows at the next visit. */
async function currentSite({ plugins, watch }: Served): Promise<Files> {
  const watching = watch ? `<meta name="${WATCHING_TAG}"><meta name="${WATCHED_FILE_TAG}" content="${watch.id}">` : '';
  return siteFiles(
    await readBuild(readBuiltFile),
    { ...PLAIN_PAGE, plugins: (await plugins?.()) ?? PLAIN_PAGE.plugins },
    {
      tags: `<meta name="${OPENING_TAG}">${watching}`,
      live: [OPENING_FILE, ...(watch ? [`${WATCHED_FILE}?file=${watch.id}`] : [])],
    },
  );
}

/** Serves the built page on this machine alone. Port 0 takes any free one. */
export function servePage(port: number, served: Served): Promise<Server> {
  const { opening, watch } = served;
  const files = fileServer(builtPageFolder());
  // It keeps every version of a plugin, since a page that is still open starts its new workers with its own.
  const made: Files = new Map();
  const make = async (path: string): Promise<Uint8Array> => {
    for (const [name, content] of await currentSite(served)) made.set(name, content);
    return made.get(path) as Uint8Array;
  };
  const answer = (request: IncomingMessage, response: ServerResponse): void => {
    const path = request.url?.split('?')[0];
    const name = path === '/' ? PAGE_FILE : (path?.slice(1) ?? '');
    const plugin = name.startsWith(`${PLUGINS_FOLDER}/`) && made.get(name);
    const send = (type: string, body: string | Uint8Array): void => {
      response.writeHead(200, { 'content-type': type, 'cache-control': 'no-store' }).end(body);
    };
    // A site elsewhere could point its own name at this machine in order to read the user's scenario.
    if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(request.headers.host ?? '')) response.writeHead(403).end();
    else if (name === PAGE_FILE || name === SERVICE_WORKER_FILE)
      make(name).then(
        (content) => send(name === PAGE_FILE ? 'text/html; charset=utf-8' : SCRIPT_TYPE, content),
        (error: unknown) => response.writeHead(503, { 'content-type': 'text/plain' }).end(messageOf(error)),
      );
    else if (plugin) send(SCRIPT_TYPE, plugin);
    else if (path === `/${OPENING_FILE}`)
      opening().then(
        (save) => send('application/vnd.msgpack', save),
        (error: unknown) => response.writeHead(422).end(messageOf(error)),
      );
    // A page may be left over from serving another file at this address.
    else if (![null, watch?.id].includes(new URLSearchParams(request.url?.split('?')[1]).get('file')))
      response.writeHead(422).end('This address now serves another scenario. Reload the page to open it.');
    else if (watch && path === `/${WATCH_EVENTS}`) streamEvents(watch, response);
    else if (watch?.packed && path === `/${WATCHED_FILE}`) send('application/vnd.msgpack', watch.packed);
    else files(request, response);
  };
  const server = createServer((request, response) => {
    try {
      response.setHeaders(ISOLATION);
      answer(request, response);
    } catch {
      if (response.headersSent) response.destroy();
      else response.writeHead(500).end();
    }
  });
  return new Promise((resolve, reject) => {
    server.on('error', (error: NodeJS.ErrnoException) => {
      const reason = error.code === 'EADDRINUSE' ? 'another program is using it' : reasonOf(error);
      reject(new InputError(`cannot serve on port ${port}: ${reason}. Choose another with --port.`, { cause: error }));
    });
    server.listen(port, LOOPBACK, () => resolve(server));
  });
}
