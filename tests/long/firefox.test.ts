/** A link that Node has made is replayed by the page in Firefox, whose JavaScript and WebAssembly engines are others. */

import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { loadPlugins, loadScenario, Sandbox } from 'ecotone';
import { type Browser, launch } from 'puppeteer-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { FIREFOX_PREFERENCES, findFirefox } from '../../tools/firefox.ts';
import { ecotone } from '../support/command.ts';
import { host, POLICY } from '../support/host.ts';
import { serve } from '../support/server.ts';
import { builtIn, scratch } from '../support/worlds.ts';

const TICKS = 300;
const FAMILIES = ['jungle', 'savanna', 'ants', 'cells', 'pucks-dev-15'];
const OTHERS = ['flock', 'ecotone', 'cell-programs'];
const OF_RULES = ['sugarscape', 'epidemic', 'slime'];

let browser: Browser;
let server: Awaited<ReturnType<typeof serve>>;

beforeAll(async () => {
  server = await serve('serve');
  browser = await launch({ browser: 'firefox', executablePath: findFirefox(), extraPrefsFirefox: FIREFOX_PREFERENCES });
}, 600_000);

afterAll(async () => {
  await browser?.close();
  await server?.stop();
});

async function open(url: string) {
  const page = await browser.newPage();
  onTestFinished(() => page.close());
  page.setDefaultTimeout(300_000);
  await page.goto(url);
  return page;
}

/** Half way through, a knob is moved, so that the link has a command to replay. */
async function tuned(id: string) {
  const sandbox = await builtIn(id, { seed: 11 });
  const {
    name,
    value,
    min,
    step = (value - min) / 10,
  } = sandbox.knobs.find((knob) => !knob.needsRestart && typeof knob.value === 'number' && knob.value > knob.min);
  sandbox.step(TICKS / 2);
  sandbox.set(name, value - step);
  sandbox.step(TICKS / 2);
  return sandbox;
}

async function scripted() {
  const sandbox = await builtIn('pucks-ai-1', { seed: 11 });
  await sandbox.giveScript('user', { source: readFileSync('scenarios/scripts/seek-vent.js', 'utf8') });
  sandbox.step(TICKS);
  return sandbox;
}

async function expectReplayed(sandbox, address = server.url): Promise<void> {
  const page = await open(address + sandbox.link());
  const shown = await page.waitForFunction(
    (ticks) => {
      const [tick, hash] = ['tick', 'hash'].map((id) => document.getElementById(id)?.textContent);
      return tick === ticks && hash;
    },
    { polling: 200 },
    String(TICKS),
  );
  expect(await shown.jsonValue()).toBe(sandbox.hash());
}

test.each([...FAMILIES, ...OTHERS, ...OF_RULES])("a link to %s ends on Node's hash", async (id) => {
  await expectReplayed(await tuned(id));
});

test("a link to a scripted world ends on Node's hash", async () => {
  await expectReplayed(await scripted());
});

test('an element replays a link too', async () => {
  const [site, sandbox] = [await host('.'), await scripted()];
  onTestFinished(site.stop);
  const page = await open(`${site.url}examples/article.html`);
  const hash = await page.$eval(
    '#fire',
    (world, link) => {
      for (const name of ['seed', 'knobs', 'controls']) world.removeAttribute(name);
      world.setAttribute('scenario', link);
      return world.hash();
    },
    sandbox.link(),
  );
  expect(hash).toBe(sandbox.hash());
});

test('one published file runs from a disk, with a plugin and a script', async () => {
  const [path, plugin] = [scratch()('one.html'), 'examples/starfish.js'];
  expect(ecotone(['publish', 'jungle', '--plugin', plugin, '--out', path]).status).toBe(0);
  const registry = await loadPlugins([plugin]);
  const pool = await Sandbox.create(await loadScenario('examples/rock-pool.yaml', { registry }));
  pool.step(TICKS);
  for (const sandbox of [pool, await scripted()]) await expectReplayed(sandbox, pathToFileURL(path).href);
});

test('a site works after its host has stopped', async () => {
  const site = await host('dist/page', { policy: POLICY });
  onTestFinished(site.stop);
  const page = await open(`${site.url}?scenario=pucks-ai-1`);
  await page.waitForFunction(() => document.getElementById('offline-state').textContent.includes('works offline'), {
    polling: 200,
  });
  site.stop();
  await expectReplayed(await scripted(), site.url);
});
