import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, type Page } from '@playwright/test';
import { loadPlugins, loadScenario, Sandbox } from 'ecotone';
import { unzipSync } from 'fflate';
import { ecotone } from '../support/command.ts';
import { host, ONE_FILE_POLICY, POLICY } from '../support/host.ts';
import { App, test } from '../support/page.ts';
import { serve } from '../support/server.ts';

const NAME = '</script><!--<script></title><img src=x onerror=alert(1)> $& é';

test.use({ arrangement: '' });

let folder: string;
let undo: (() => unknown)[];
test.beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'ecotone-'));
  undo = [() => rmSync(folder, { recursive: true })];
});
test.afterEach(async () => {
  for (const step of undo.reverse()) await step();
});

function file(name: string, content?: string | Uint8Array): string {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  if (content !== undefined) writeFileSync(path, content);
  return path;
}

function publish(out: string, ...args: string[]): string {
  const { status, stderr } = ecotone(['publish', ...args, '--out', file(out)]);
  expect(status, stderr).toBe(0);
  return file(out);
}

async function hosted(...args: Parameters<typeof host>): ReturnType<typeof host> {
  const server = await host(...args);
  undo.push(server.stop);
  return server;
}

/** A plugin in two files, which imports the library. */
function windPlugin(speed = 0.5): string {
  file('plugin/speed.mjs', `export const SPEED = ${speed};`);
  return file(
    'plugin/wind.mjs',
    `import { defineSystem, defineTrait } from 'ecotone/plugin';
    import { SPEED } from './speed.mjs';
    const Blown = defineTrait({ name: 'blown', about: 'Is carried east.', params: {} });
    const run = ({ body, space }, { members }) => members.forEach((one) => { body.x[one] = space.keepX(body.x[one] + SPEED); });
    export default { traits: [Blown], systems: [defineSystem({ name: 'blow', phase: 'movement', about: 'Wind.', trait: Blown, run })] };`,
  );
}

const windyWorld = (): string =>
  file(
    'windy.json',
    JSON.stringify({
      format: 2,
      name: NAME,
      species: { seed: { blown: {} } },
      measures: { east: 'mean(seed, o => o.x)' },
      populate: [{ species: 'seed', at: [0, 0] }],
      view: { pauseOnStart: true },
    }),
  );

async function expectEast(app: App, east: number): Promise<void> {
  await expect(app.page.locator('h1')).toHaveText(NAME);
  await app.button('Step').click();
  await app.page.locator('#measures').evaluate((details: HTMLDetailsElement) => (details.open = true));
  const cell = app.page.locator('#measure-rows tr', { hasText: 'east' }).locator('td');
  await expect.poll(async () => Number(await cell.textContent())).toBe(east);
}

async function expectNodesHash(app: App, name: string, sandbox: Sandbox): Promise<void> {
  await expect(app.page.locator('h1')).toHaveText(name);
  await expect(app.page.locator('#tick')).not.toHaveText('0');
  await app.button('Step').click();
  const hash = await app.hash();
  sandbox.step((await app.tick()) - sandbox.tick);
  expect(hash).toBe(sandbox.hash());
}

const started = async (source: string, options = {}, plugins: string[] = []): Promise<Sandbox> =>
  Sandbox.create(await loadScenario(source, { registry: await loadPlugins(plugins) }), options);

const keptForOffline = (page: Page): Promise<void> =>
  expect(page.locator('#offline-state')).toHaveText('This page works offline.', { timeout: 90_000 });

test('a published folder runs under a sub-path with the documented policy, and its page publishes another', async ({
  app,
  page,
}) => {
  const plugins = ['--plugin', 'examples/torpor.js', '--plugin', windPlugin()];
  const site = publish('site', 'examples/winter.yaml', windyWorld(), '--seed', '7', '--title', NAME, ...plugins);
  const { url } = await hosted(site, { policy: POLICY });
  const refused = [];
  page.on('response', (response) => response.status() >= 400 && refused.push(response.url()));
  await page.goto(url);
  const winter = await started('examples/winter.yaml', { seed: 7 }, ['examples/torpor.js']);
  await expectNodesHash(app, 'Winter', winter);
  await app.fromGallery(NAME);
  await expectEast(app, 0.5);

  await app.button('File').click();
  await app.button('Publish…').click();
  await page.getByLabel('A folder').check();
  const zip = await app.download('Download');
  await expect(page.locator('#policy-notice')).toHaveCount(0);
  for (const [path, content] of Object.entries(unzipSync(readFileSync(zip.path)))) file(`second/${path}`, content);
  await page.goto((await hosted(file('second'), { policy: POLICY })).url);
  await expectEast(app, 0.5);
  expect(refused).toEqual([]);
  expect(readFileSync('docs/publishing.md', 'utf8')).toContain(POLICY);
});

test('one file runs from a disk with its script and plugin, makes no request, and publishes another', async ({
  app,
  page,
}) => {
  file('turn.js', 'function propose(self) { return { rotation: self.rotation + 0.1, acceleration: 0.1 }; }');
  const turning = file(
    'turning.yaml',
    `format: 2
name: Turning
include: [pucks-ai-1]
species: { turner: { extend: active, script: { file: turn.js } } }
populate: [{ species: turner, at: [600, 420] }]`,
  );
  const path = publish('one.html', turning, windyWorld(), '--title', NAME, '--plugin', windPlugin());
  const requests = [];
  page.context().on('request', (request) => /^(blob|data):/.test(request.url()) || requests.push(request.url()));
  await page.goto(pathToFileURL(path).href);
  await expectNodesHash(app, 'Turning', await started(turning));
  await expect(page).toHaveTitle(`Turning · ${NAME}`);
  await app.fromGallery(NAME);
  await expectEast(app, 0.5);

  await app.button('File').click();
  await app.button('Publish…').click();
  await page.getByLabel('At this moment').check();
  copyFileSync((await app.download('Download')).path, file('second.html'));
  await page.goto(pathToFileURL(file('second.html')).href);
  await expectEast(app, 1);
  expect(requests).toEqual([path, file('second.html')].map((one) => pathToFileURL(one).href));
});

test("the served page's file runs in a learning platform's sandboxed frame", async ({ app, page }) => {
  await app.openAtStart('jungle');
  await app.openPanel('Controls');
  await app.type('plantEnergy', '40');
  await app.button('File').click();
  await app.button('Publish…').click();
  copyFileSync((await app.download('Download')).path, file('course/jungle.html'));
  file('course/index.html', '<iframe sandbox="allow-scripts" src="jungle.html" width="1200" height="700"></iframe>');
  await page.goto((await hosted(file('course'), { policy: ONE_FILE_POLICY })).url);
  const framed = new App(page.frames()[1] as unknown as Page, '');
  await expectNodesHash(framed, 'Jungle', await started('jungle', { set: { plantEnergy: 40 } }));
  await framed.fromGallery('Flock');
  await expect(framed.page.locator('h1')).toHaveText('Flock');
  await expect(framed.page.locator('#policy-notice')).toHaveCount(0);
  expect(readFileSync('docs/publishing.md', 'utf8')).toContain(ONE_FILE_POLICY);
});

test('a link that was made with a plugin does not bring it', async ({ app, page }) => {
  await page.goto(app.url + (await started('examples/winter.yaml', {}, ['examples/torpor.js'])).link());
  await expect(page.locator('#report')).toContainText('torpor');
});

test.describe('after one visit', () => {
  test.use({ serviceWorkers: 'allow' });

  test('serve shows the plugin as it now is, and the page reloads once the server has stopped', async ({
    app,
    page,
  }) => {
    const { url, stop } = await serve('serve', windyWorld(), '--plugin', windPlugin());
    undo.push(stop);
    await page.goto(url);
    await keptForOffline(page);
    windPlugin(2);
    await page.reload();
    await expectEast(app, 2);
    await keptForOffline(page);
    await stop();
    await page.reload();
    await expect(page.locator('#toasts')).toContainText('the copy that your browser has kept');
    await expectEast(app, 2);
    await app.fromGallery('Jungle');
    await expectNodesHash(app, 'Jungle', await started('jungle'));
    expect(await page.evaluate(() => crossOriginIsolated)).toBe(true);
  });

  test('an update reaches a new tab, leaves an open one whole, and is not kept while half uploaded', async ({
    app,
    page,
    context,
  }) => {
    const version = (speed: number): string => {
      const plain = file('plain.yaml', `format: 2\nname: Plain ${speed}\nspecies: { stone: {} }`);
      return publish('site', windyWorld(), plain, '--plugin', windPlugin(speed));
    };
    const { url, stop } = await hosted(version(1), { policy: POLICY });
    await page.goto(url);
    await keptForOffline(page);
    const { errors } = await (await context.newCDPSession(page)).send('Page.getAppManifest');
    expect(errors).toEqual([]);

    version(2);
    const second = new App(await context.newPage(), url);
    await second.page.goto(url);
    await expectEast(second, 2);
    await keptForOffline(second.page);
    const uploaded = readFileSync(file('site/worlds/plain.msgpack'));
    version(3);
    file('site/worlds/plain.msgpack', uploaded);
    await second.page.reload();
    await expect(second.page.locator('#offline-state')).toContainText('is not kept', { timeout: 90_000 });

    await expectEast(app, 1);
    await app.fromGallery('Plain 1');
    await expect(page.locator('h1')).toHaveText('Plain 1');
    stop();
    await page.reload();
    await expectEast(app, 2);
    await app.fromGallery('Plain 2');
    await expect(page.locator('h1')).toHaveText('Plain 2');
    await app.openPanel('Editor');
    await expect(page.locator('.cm-content')).toContainText('name: Plain 2');
  });
});
