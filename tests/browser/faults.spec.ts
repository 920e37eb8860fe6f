import { expect } from '@playwright/test';
import { loadScenario, Sandbox, writeLink } from 'ecotone';
import { test } from '../support/page.ts';

test.use({ draws: true });

for (const [how, crash] of Object.entries({
  throws: () => void setTimeout(() => JSON.parse('{')),
  'ends without a word': () => void setTimeout(() => self.close()),
})) {
  test(`when the worker ${how}, the run is brought back`, async ({ page, address }) => {
    await page.goto(`${address}?scenario=savanna-classic`);
    await page.getByRole('button', { name: 'Step' }).click();
    await expect(page.locator('#hash')).not.toBeEmpty();
    const [tick, hash] = [await page.locator('#tick').innerText(), await page.locator('#hash').innerText()];
    await expect(page.locator('body')).toHaveAttribute('data-autosaved', tick);
    await page.workers()[0].evaluate(crash);
    await expect(page.locator('#banner-crash')).toContainText(`The run is back at tick ${tick}`);
    await expect(page.locator('#hash')).toHaveText(hash);
    await page.getByRole('button', { name: 'Step' }).click();
    await expect(page.locator('#tick')).toHaveText(String(Number(tick) + 1));
  });
}

for (const [state, script] of Object.entries({
  full: "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError'); }",
  blocked: "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError'); }",
})) {
  test(`a ${state} store is reported, and the world goes on`, async ({ app, page }) => {
    await page.addInitScript(script);
    await page.goto(`${app.url}?scenario=jungle`);
    await expect(page.locator('#banner-store')).toContainText(`storage is ${state}`);
    await app.fromGallery('Flock');
    await expect(page.locator('h1')).toHaveText('Flock');
    await expect.poll(() => app.tick()).toBeGreaterThan(3);
  });
}

test('a step that is pressed while the first world is still loading is made, and autosaved', async ({ app, page }) => {
  await page.context().route('**/savanna-classic.msgpack?*', (route) => setTimeout(() => route.continue(), 2000));
  await page.goto(`${app.url}?scenario=savanna-classic`);
  await app.button('Step').click();
  await app.hash();
  await expect(page.locator('body')).toHaveAttribute('data-autosaved', String(await app.tick()));
});

test('a lost WebGL context is reported, and the same picture comes back with it', async ({ app, page }) => {
  await app.openAtStart('ants');
  await app.run(110);
  await app.goTo(100);
  await app.settle();
  const before = await page.locator('#world').screenshot();
  const context = await page
    .locator('#world canvas')
    .evaluateHandle((canvas) => canvas.getContext('webgl').getExtension('WEBGL_lose_context'));
  await context.evaluate((extension) => extension.loseContext());
  await expect(page.locator('#banner-webgl')).toBeVisible();
  await app.goTo(50);
  await app.goTo(100);
  await context.evaluate((extension) => extension.restoreContext());
  await expect.poll(async () => before.equals(await page.locator('#world').screenshot())).toBe(true);
});

test('with no WebGL the page says so, and still runs', async ({ app, page }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind.includes('webgl') ? null : getContext.call(this, kind, ...rest);
    };
  });
  await page.goto(`${app.url}?scenario=jungle`);
  await expect(page.locator('#world')).toContainText('no WebGL');
  await expect.poll(() => app.tick()).toBeGreaterThan(3);
});

test('a damaged link changes nothing, one that ends elsewhere warns, and a run too long for one is offered as a file', async ({
  app,
  page,
}) => {
  const sandbox = await Sandbox.create(await loadScenario('jungle'));
  sandbox.step(300);
  await app.openAtStart('flock');
  const hash = await app.hash();
  await page.evaluate((link) => location.assign(link), sandbox.link().slice(0, -30));
  await expect(page.locator('#report')).toContainText('Was all of it copied?');
  await app.button('Close').click();
  expect(await app.hash()).toBe(hash);

  await page.evaluate((link) => location.assign(link), writeLink({ ...sandbox.replay(), hash: '0123456789abcdef' }));
  await expect(page.locator('#banner-warning')).toContainText(`it ends on the hash ${sandbox.hash()}`);

  for (let i = 0; i < 6000; i++)
    sandbox.apply({ move: { uid: sandbox.uids('animal')[0], to: [Math.sqrt(i), Math.cbrt(i)] } });
  await page
    .locator('#file')
    .setInputFiles({ name: 'long.msgpack', mimeType: 'text/plain', buffer: Buffer.from(sandbox.save()) });
  await expect(page.locator('#hash')).toHaveText(sandbox.hash());
  await app.button('Share').click();
  await expect(page.locator('#share-note')).toContainText('Send a file instead.');
  expect((await app.download('Save a file')).name).toBe('jungle-seed-1-tick-300.msgpack');
});
