import { existsSync, readFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { InputError, messageOf } from '../../../engine/errors.ts';
import { OPENING_FILE, OPENING_TAG } from '../opening.ts';
import { reasonOf } from './files.ts';
import { packagePath } from './paths.ts';

const LOOPBACK = '127.0.0.1';

/** Serves the built page on this machine alone. `opening` gives the save that it opens on. Port 0 takes any free one. */
export function servePage(port: number, opening: () => Promise<Uint8Array>): Promise<Server> {
  const folder = packagePath('dist', 'page');
  if (!existsSync(folder)) throw new Error('The page is not built yet. Run: npm run build');
  const files = sirv(folder, { etag: true, dev: true });
  const page = readFileSync(join(folder, 'index.html'), 'utf8').replace(
    '</head>',
    `<meta name="${OPENING_TAG}"></head>`,
  );
  const server = createServer((request, response) => {
    const path = request.url?.split('?')[0];
    const send = (type: string, body: string | Uint8Array): void => {
      response.writeHead(200, { 'content-type': type, 'cache-control': 'no-store' }).end(body);
    };
    // A site elsewhere could point its own name at this machine in order to read the user's scenario.
    if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(request.headers.host ?? '')) response.writeHead(403).end();
    else if (path === '/' || path === '/index.html') send('text/html; charset=utf-8', page);
    else if (path === `/${OPENING_FILE}`)
      opening().then(
        (save) => send('application/vnd.msgpack', save),
        (error: unknown) => response.writeHead(422).end(messageOf(error)),
      );
    else files(request, response);
  });
  return new Promise((resolve, reject) => {
    server.once('error', (error: NodeJS.ErrnoException) => {
      const reason = error.code === 'EADDRINUSE' ? 'another program is using it' : reasonOf(error);
      reject(new InputError(`cannot serve on port ${port}: ${reason}. Choose another with --port.`, { cause: error }));
    });
    server.listen(port, LOOPBACK, () => resolve(server));
  });
}
