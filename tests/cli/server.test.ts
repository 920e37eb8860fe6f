import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { preload } from '../support/preload.ts';
import { serve } from '../support/server.ts';

const FILE = 'licences.md';

test('an odd range gets the whole file, a plain one its part, and no request ends the server', async () => {
  const { url, stop } = await serve('jungle');
  onTestFinished(async () => expect(await stop()).toBe(0));
  const whole = readFileSync(`dist/page/${FILE}`, 'utf8');
  const answer = async (range) => {
    const response = await fetch(url + FILE, { headers: { range } });
    return [response.status, await response.text()];
  };
  for (const range of ['9-1', '0-0', '-5', '5--1', '1-2,4-5', 'x', `0-${'9'.repeat(30)}`])
    expect(await answer(`bytes=${range}`), range).toEqual([200, whole]);
  expect(await answer('bytes=99999999-')).toEqual([416, '']);

  const [script] = readdirSync('dist/page/assets');
  for (const line of ['GET /%00', 'GET //', 'OPTIONS *', `GET /${'a'.repeat(5000)}`, `GET /assets/${script}`, '???']) {
    const socket = connect(Number(new URL(url).port), '127.0.0.1');
    socket.write(`${line} HTTP/1.1\r\nHost: localhost\r\n\r\n`);
    await once(socket, 'data');
    socket.resetAndDestroy();
  }
  expect(await answer('bytes=2-5')).toEqual([206, whole.slice(2, 6)]);
});

test('a file that goes as it is being served, as in a rebuild, costs only that request', async () => {
  const { NODE_OPTIONS = '' } = process.env;
  process.env.NODE_OPTIONS = preload(
    'const { createReadStream } = fs; fs.createReadStream = (path) => createReadStream(path + ".gone")',
  );
  const serving = serve('jungle');
  process.env.NODE_OPTIONS = NODE_OPTIONS;
  const { url, stop } = await serving;
  onTestFinished(async () => expect(await stop()).toBe(0));
  await expect(fetch(url + FILE)).rejects.toThrow();
  expect((await fetch(url)).status).toBe(200);
});
