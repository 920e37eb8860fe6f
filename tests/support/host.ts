import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';

/** The policies that the docs give, for a folder and for one file. */
export const POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; img-src 'self' blob: data:";
export const ONE_FILE_POLICY =
  "script-src 'unsafe-inline' 'wasm-unsafe-eval' data:; style-src 'unsafe-inline'; img-src blob: data:; worker-src blob: data:; connect-src data:";

const PREFIX = '/courses/alife';

export interface HostOptions {
  readonly policy?: string;
  /** Says whether it has taken the request. */
  intercept?(path: string, response: ServerResponse): unknown;
}

/** A plain static host, with the folder under a sub-path. */
export async function host(
  folder: string,
  { policy, intercept }: HostOptions = {},
): Promise<{ url: string; stop: () => void }> {
  const files = sirv(folder, { dev: true });
  const server = createServer((request: IncomingMessage, response) => {
    if (policy) response.setHeader('content-security-policy', policy);
    if (!request.url.startsWith(`${PREFIX}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(PREFIX.length);
    if (!intercept?.(request.url.split('?')[0], response)) files(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${PREFIX}/`,
    stop: () => void server.close().closeAllConnections(),
  };
}
