import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Sandbox } from 'ecotone';
import { expect, onTestFinished, test } from 'vitest';
import { ecotone, lastRow } from '../support/command.ts';
import { serve } from '../support/server.ts';
import { scratch } from '../support/worlds.ts';

const STONE = 'format: 2\nspecies: { stone: {} }';
const publish = (...args) => ecotone(['publish', ...args]);
const siteIn = (path) => JSON.parse(/id="ecotone-site">(.*?)<\/script>/.exec(readFileSync(path, 'utf8'))[1]);

test("publishing again replaces the site's own files, and nobody else's", () => {
  const path = scratch();
  const [first, second, site] = [path('first.yaml', STONE), path('second.yaml', STONE), path('site')];
  mkdirSync(site);
  writeFileSync(join(site, 'CNAME'), 'mine');
  expect(publish(first, '--out', site)).toMatchObject({ status: 0, stdout: '' });
  const written = statSync(join(site, 'index.html')).mtimeMs;
  expect(publish(first, '--out', site).status).toBe(0);
  expect(statSync(join(site, 'index.html')).mtimeMs).toBe(written);

  expect(publish(second, second, '--out', site).stderr).toContain('?scenario=second-2');
  expect(readdirSync(join(site, 'worlds')).sort()).toEqual([
    'second-2.msgpack',
    'second-2.png',
    'second.msgpack',
    'second.png',
  ]);
  expect(readFileSync(join(site, 'CNAME'), 'utf8')).toBe('mine');

  writeFileSync(join(site, 'index.html'), 'edited');
  expect(publish(first, '--out', site)).toMatchObject({ status: 2, stderr: expect.stringContaining('index.html') });
  expect(readFileSync(join(site, 'index.html'), 'utf8')).toBe('edited');
  expect(existsSync(join(site, 'worlds/first.msgpack'))).toBe(false);
});

test('one file holds a save at its hash, replaces itself, and keeps any other file', async () => {
  const path = scratch();
  const { hash } = lastRow('jungle', '--ticks', '50', '--save', path('run.msgpack'));
  const args = [path('run.msgpack'), '--out', path('lesson.html', 'my notes')];
  expect(publish(...args).stderr).toContain('is kept as');
  expect(publish(...args, '--seed', '2').stderr).not.toContain('is kept as');
  publish(...args);
  const save = Buffer.from(siteIn(path('lesson.html')).files['worlds/run.msgpack'], 'base64');
  expect((await Sandbox.restore(save)).hash()).toBe(hash);
});

test.each([
  [['jungle', 'jungel'], 'Did you mean "jungle"'],
  [['jungle', '--set', 'plantEnergie=1'], 'plantEnergy'],
  [['jungle', '--title', ' '], '--title takes'],
  [['examples/winter.yaml'], 'torpor'],
])('%j is refused, and nothing is written', (args, message) => {
  const site = scratch()('site');
  expect(publish(...args, '--out', site)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  expect(existsSync(site)).toBe(false);
});

test.each([
  ["import 'node:fs';", 'it imports "node:fs"'],
  ["import './plugin.mjs';", 'in a circle'],
  ["import './gone.mjs';", 'in ./gone.mjs'],
  ['await import(String(1));', 'works out what to import'],
  ["import { Sandbox } from 'ecotone';", "'its code' does not provide an export named 'Sandbox'"],
  ['export default {', 'Unexpected token (1:16)'],
])('the plugin %j is refused for a page', (code, message) => {
  const path = scratch();
  const { status, stderr } = publish('jungle', '--plugin', path('plugin.mjs', code), '--out', path('site'));
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});

test('a served plugin that is broken by an edit is reported, and the page is still served', async () => {
  const plugin = scratch()('torpor.mjs', readFileSync('examples/torpor.js', 'utf8'));
  const { url, stop } = await serve('examples/winter.yaml', '--plugin', plugin);
  onTestFinished(async () => expect(await stop()).toBe(0));
  writeFileSync(plugin, 'export default {');
  expect((await fetch(url)).status).toBe(200);
  const opening = await fetch(`${url}opening.msgpack`);
  expect([opening.status, await opening.text()]).toEqual([422, expect.stringContaining('cannot load the plugin')]);
});
