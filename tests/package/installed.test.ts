import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, get } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { chromium } from '@playwright/test';
import { listScenarios } from 'ecotone';
import sirv from 'sirv';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import browserTests from '../../playwright.config.ts';
import { rowsOf } from '../support/sweeps.ts';
import { builtIn, bytesOf } from '../support/worlds.ts';
import { install, SOURCES } from './installing.ts';
import { addVite, MAIN, SCRIPTED_BUGS, startVite } from './vite-project.ts';

const SCRIPTED = `format: 1
species:
  bug: { energy: { start: 100 }, walk: { cost: 1 }, script: { file: east.js } }
populate: [{ species: bug, at: [2, 2] }]
`;

const PLUGIN = `import { defineTrait, Energy } from 'ecotone/plugin';
export default { traits: [defineTrait({ name: 'tired', about: 'Needs energy.', params: {}, needs: [Energy] })] };
`;

const CONSUMER = `import { loadScenario, performRun, planSweep, type RunResult, Sandbox } from 'ecotone';
import { Energy, type Plugin } from 'ecotone/plugin';
export const plugin: Plugin = ({ defineTrait }) => ({
  traits: [defineTrait({ name: 'tired', about: 'Needs energy.', params: {}, needs: [Energy] })],
});
const scenario = await loadScenario('jungle');
const sandbox: Sandbox = await Sandbox.create(scenario, { seed: 1 });
export const hash: string = sandbox.hash();
export const result: RunResult = await performRun(scenario, await planSweep(scenario, { ticks: 5 }), 1);
// @ts-expect-error
sandbox.step('ten');
// @ts-expect-error
export const wrong: number = sandbox.hash();
`;

async function hashAfter(source, ticks, options?) {
  const sandbox = await builtIn(source, options);
  sandbox.step(ticks);
  return sandbox.hash();
}

const jungleHash = (ticks, options?) => hashAfter('jungle', ticks, options);

describe.each(Object.keys(SOURCES))('installed from %s', (source) => {
  let folder: string;
  let project: string;
  beforeAll(() => {
    folder = mkdtempSync(join(tmpdir(), 'ecotone-'));
    project = install(source, folder);
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  const path = (name) => join(project, name);
  const run = (program, args) => spawnSync(program, args, { cwd: project, encoding: 'utf8' });
  const ecotone = (line) => run(path('node_modules/.bin/ecotone'), line.split(' '));

  test('it has every built-in, and runs one to the same hash as the checkout', async () => {
    expect(ecotone('list').stdout.match(/^\S+/gm)).toEqual(listScenarios().map(({ id }) => id));
    expect(rowsOf(ecotone('run jungle --ticks 500 --format csv').stdout)[0].hash).toBe(await jungleHash(500));
  });

  test('it sweeps on two workers', async () => {
    const sweep = 'sweep jungle --vary plantEnergy=40,80 --replicates 2 --ticks 100 --workers 2 --out table.csv';
    expect(ecotone(`${sweep} --report report.html`).status).toBe(0);
    const rows = rowsOf(readFileSync(path('table.csv')));
    expect(rows).toHaveLength(4);
    expect(rows[1].hash).toBe(await jungleHash(100, { seed: Number(rows[1].seed), set: { plantEnergy: 40 } }));
  });

  test('it runs a script, alone and in a sweep', () => {
    writeFileSync(path('east.js'), 'function propose() { return { rotation: Math.PI / 2 }; }');
    writeFileSync(path('scripted.yaml'), SCRIPTED);
    expect(ecotone('run scripted.yaml --ticks 5 --agents agents.csv')).toMatchObject({ status: 0, stderr: '' });
    expect(rowsOf(readFileSync(path('agents.csv')))).toMatchObject([{ x: '7.5', y: '2.5' }]);
    expect(ecotone('sweep scripted.yaml --ticks 5 --out scripted.csv').status).toBe(0);
  });

  test("the README's library example runs", () => {
    const [, example] = /```js\n(.*?)```/s.exec(readFileSync(path('node_modules/ecotone/README.md'), 'utf8'));
    writeFileSync(path('example.js'), example);
    expect(run(process.execPath, ['example.js'])).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/true\n$/),
    });
  });

  test('it has all that the README links to, and all that those pages link to', () => {
    const files = new Set([path('node_modules/ecotone/README.md')]);
    for (const file of files) {
      expect(existsSync(file), file).toBe(true);
      const text = file.endsWith('.md') ? readFileSync(file, 'utf8').replace(/```.*?```/gs, '') : '';
      for (const [, link] of text.matchAll(/\]\((?!\w+:)([^)#]+)/g)) files.add(join(dirname(file), link));
    }
    expect(files.size).toBeGreaterThan(10);
  });

  test('a plugin can import ecotone/plugin, and its traits are those that the command knows', () => {
    writeFileSync(path('plugin.js'), PLUGIN);
    writeFileSync(path('tired.yaml'), 'format: 1\nspecies: { bug: { energy: {}, tired: {} } }');
    expect(ecotone('run tired.yaml --plugin plugin.js --ticks 1')).toMatchObject({ status: 0, stderr: '' });
  });

  test.each([
    ['nodenext', 'nodenext'],
    ['esnext', 'bundler'],
  ])('its type declarations check a program, with module %s and resolution %s', (module, moduleResolution) => {
    const compilerOptions = { module, moduleResolution, target: 'es2022', strict: true, noEmit: true, types: [] };
    writeFileSync(path('consumer.ts'), CONSUMER);
    writeFileSync(path('in-a-page.ts'), MAIN);
    writeFileSync(path('tsconfig.json'), JSON.stringify({ compilerOptions, files: ['consumer.ts', 'in-a-page.ts'] }));
    expect(run(resolve('node_modules/.bin/tsc'), [])).toMatchObject({ stdout: '', status: 0 });
  });

  test("serve listens on loopback, gives nothing outside the page's folder, and explains a busy port", async () => {
    const server = spawn(path('node_modules/.bin/ecotone'), ['serve', '--port', '0'], { cwd: project });
    onTestFinished(() => void server.kill());
    const url = String((await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]))[0]).trim();
    const { hostname, port } = new URL(url);
    const statusOf = async (options) => (await once(get(url, options), 'response'))[0].resume().statusCode;
    expect(hostname).toBe('127.0.0.1');
    // On Linux a server on every address would answer on this other loopback one too.
    if (process.platform === 'linux') await expect(statusOf({ hostname: '127.0.0.2' })).rejects.toThrow('ECONNREFUSED');
    for (const path of ['/', '/scenarios/jungle.msgpack']) expect(await statusOf({ path })).toBe(200);
    for (const path of ['/package.json', '/../../package.json', '/..%2f..%2fpackage.json', '/../node/cli.js'])
      expect(await statusOf({ path })).toBe(404);
    expect(await statusOf({ headers: { host: 'elsewhere.example' } })).toBe(403);
    expect(ecotone(`serve --port ${port}`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('another program is using it'),
    });
  });

  test('the page runs from a sub-path of a static host', async () => {
    const [prefix, files] = ['/courses/alife', sirv(path('node_modules/ecotone/dist/page'))];
    const host = createServer((request, response) => {
      if (!request.url.startsWith(`${prefix}/`)) return response.writeHead(404).end();
      request.url = request.url.slice(prefix.length);
      return files(request, response);
    });
    await once(host.listen(0, '127.0.0.1'), 'listening');
    const browser = await chromium.launch(browserTests.use.launchOptions);
    onTestFinished(async () => {
      await browser.close();
      host.close();
    });
    const [page, faults] = [await browser.newPage(), []];
    page.setDefaultTimeout(120_000);
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('response', (response) => response.status() >= 400 && faults.push(response.url()));
    await page.goto(`http://127.0.0.1:${host.address().port}${prefix}/?scenario=jungle`);
    await page.locator('#legend button').first().waitFor();
    await page.getByRole('button', { name: 'Step', exact: true }).click();
    const hash = await page.locator('#hash', { hasText: /\w{16}/ }).innerText();
    const tick = Number((await page.locator('#tick').innerText()).replaceAll(',', ''));
    expect([hash, faults]).toEqual([await jungleHash(tick), []]);
  });

  describe.runIf(source === 'npm pack')('in a fresh Vite project', () => {
    beforeAll(() => addVite(project));

    test.each(['preview', 'dev'])(
      "two elements and ecotone/browser reach Node's hashes under vite %s",
      async (mode) => {
        if (mode === 'preview') {
          const { status, stderr } = run(path('node_modules/.bin/vite'), ['build']);
          expect([status, stderr]).toEqual([0, expect.not.stringContaining('externalized')]);
        }
        const url = await startVite(project, mode);
        const browser = await chromium.launch(browserTests.use.launchOptions);
        onTestFinished(() => browser.close());
        const [page, faults] = [await browser.newPage({ viewport: { width: 500, height: 1200 } }), []];
        page.setDefaultTimeout(120_000);
        page.on('response', (response) => response.status() >= 400 && faults.push(response.url()));
        const failed = new Promise((_resolve, reject) => page.on('pageerror', reject));
        await page.goto(url);
        const hashes = await Promise.race([page.locator('output:not(:empty)').innerText(), failed]);
        const bugs = await hashAfter(bytesOf(SCRIPTED_BUGS), 50);
        const jungle = await jungleHash(50, { seed: 7, set: { plantEnergy: 40 } });
        expect([hashes, faults]).toEqual([[jungle, bugs, await hashAfter('ants', 50), bugs].join(' '), []]);
        await page.locator('[data-tick="50"] .world canvas').nth(1).waitFor();
        await page.getByRole('textbox', { name: 'plantEnergy' }).waitFor();
        await page.locator('.chart canvas').waitFor();
      },
    );
  });
});
