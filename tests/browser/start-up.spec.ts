import { pathToFileURL } from 'node:url';
import { test as base, expect } from '@playwright/test';
import { loadScenario, Sandbox } from 'ecotone';
import { type HostOptions, host, POLICY } from '../support/host.ts';
import { serve } from '../support/server.ts';

const test = base.extend<{ visit: (options?: HostOptions) => Promise<unknown> }>({
  visit: async ({ page }, use) => {
    const stops = [];
    await use(async (options) => {
      const { url, stop } = await host('dist/page', options);
      stops.push(stop);
      return page.goto(`${url}?scenario=jungle`);
    });
    for (const stop of stops) stop();
  },
});

const refusing = (pattern: RegExp): HostOptions => ({
  intercept: (path, response) => pattern.test(path) && response.writeHead(404).end(),
});

test("under default-src 'self', and with a language of C, the world runs and the page gives the policy", async ({
  page,
  visit,
}) => {
  await page.addInitScript(() => Object.defineProperty(navigator, 'language', { value: 'C' }));
  await visit({ policy: "default-src 'self'" });
  await expect(page.locator('#policy-notice')).toContainText('style-src)');
  await expect(page.locator('#policy-notice')).toContainText(POLICY);
  await expect(page.locator('#tick')).toHaveText(/\d\d/);
  await expect(page.locator('#world canvas')).toBeVisible();
  await expect(page.locator('#start-up')).toHaveCount(0);
  const scripted = await Sandbox.create(await loadScenario('pucks-ai-1'));
  await scripted.giveScript('user', { name: 'idle.js', source: 'function propose() {}' });
  await page.evaluate((link) => location.assign(link), scripted.link());
  await expect(page.locator('#report')).toContainText("Its script-src needs 'wasm-unsafe-eval'");
});

test('a host that will not serve .msgpack is named as the cause', async ({ page, visit }) => {
  await visit(refusing(/\.msgpack$/));
  await expect(page.locator('#report')).toContainText('will not serve .msgpack files');
});

test('a missing script, a missing worker and a script that throws are each reported', async ({ page, visit }) => {
  await visit(refusing(/assets\/index-.*js$/));
  await expect(page.locator('#start-up')).toHaveText(/could not start.*assets\/index-.*could not be loaded/);
  await visit(refusing(/assets\/main-.*js$/));
  await expect(page.locator('#report')).toContainText('The simulation could not be loaded');
  await page.addInitScript('delete window.ResizeObserver');
  await visit();
  await expect(page.locator('#start-up')).toHaveText(/could not start.*ResizeObserver/);
});

test('a host that never answers is not waited for in silence', async ({ page, visit }) => {
  await page.clock.install();
  await visit({ intercept: (path) => path.endsWith('.msgpack') });
  await page.clock.fastForward(10_000);
  await expect(page.locator('#start-up')).toContainText('still loading');
  await expect(page.locator('#start-up')).toBeVisible();
});

test('a folder that is opened from a disk says that it needs a server', async ({ page }) => {
  await page.goto(pathToFileURL('dist/page/index.html').href);
  await expect(page.getByText('A published folder needs a web server')).toBeInViewport();
});

test('serve isolates the page, so that its threads can share memory', async ({ page }) => {
  const { url, stop } = await serve('jungle');
  await page.goto(url);
  await expect(page.locator('#tick')).toHaveText(/\d\d/);
  expect(await page.workers()[0].evaluate(() => crossOriginIsolated)).toBe(true);
  await stop();
});
