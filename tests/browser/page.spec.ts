import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { listScenarios, loadScenario, Sandbox } from 'ecotone';
import { decode } from 'fast-png';
import { test } from '../support/page.ts';
import { expectSameAsNode } from '../support/same-as-node.ts';
import { serve } from '../support/server.ts';

test.use({ draws: true });

const inNode = async (id, options?) => Sandbox.create(await loadScenario(id), options);
const file = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

/** The colour on screen at any point of a world that is fitted to the view. */
async function sampler(app, worldWidth, worldHeight) {
  await app.settle();
  const { width, height, channels, data } = decode(await app.page.locator('#world').screenshot());
  const margin = 32 * (await app.page.evaluate(() => devicePixelRatio));
  const scale = Math.min((width - margin) / worldWidth, (height - margin) / worldHeight);
  return (x, y) => {
    const [column, row] = [width / 2 + (x - worldWidth / 2) * scale, height / 2 + (y - worldHeight / 2) * scale];
    const at = channels * (Math.floor(row) * width + Math.floor(column));
    return [...data.slice(at, at + 3)];
  };
}

test.describe(() => {
  test.use({ draws: false });

  test('the originals, and one built-in of each other shelf, have the same hash in Chromium as in Node', ({ app }) => {
    const [originals, others] = [['jungle', 'savanna', 'cells', 'pucks-dev-21', 'ants'], new Map()];
    for (const { id, shelf } of listScenarios()) others.set(shelf, id);
    return expectSameAsNode(app, [...new Set([...originals, ...others.values()])]);
  });
});

test('the jungle is marked, and every animal and plant is drawn where it is, tick after tick', async ({ app }) => {
  const sandbox = await inNode('jungle');
  await app.openAtStart('jungle');
  await app.page.getByLabel('Places', { exact: true }).uncheck();
  const bare = await sampler(app, 100, 30);
  expect(bare(5, 5)).toEqual([0x13, 0x1b, 0x22]);
  expect(bare(46, 11)[1]).toBeGreaterThan(bare(44, 11)[1] + 20);
  for (const ticks of [300, 1]) {
    sandbox.step(ticks);
    await app.run(ticks);
    const colourAt = await sampler(app, 100, 30);
    const taken = new Set(sandbox.agents().map(({ x, y }) => `${x} ${y}`));
    const lit = new Set();
    for (let y = 0.5; y < 30; y++)
      for (let x = 0.5; x < 100; x++) if (Math.max(...colourAt(x, y)) > 110) lit.add(`${x} ${y}`);
    expect(lit).toEqual(taken);
  }
});

test.describe('on a high-density screen', () => {
  test.use({ deviceScaleFactor: 2 });

  test('the canvas has every pixel, and headings and walls are drawn the right way round', async ({ app, page }) => {
    await app.openAtStart('jungle');
    const text =
      "format: 1\nname: Tiny\nworld: { width: 7, height: 5 }\nview: { pauseOnStart: true }\nterrain: [{ wall: { tiles: [6, 0, 1, 1] } }]\nspecies: { a: { look: { shape: arrow, colour: '#ff0000' } } }\npopulate: [{ species: a, tile: [1, 1], heading: 1.5708 }]";
    await page.locator('#file').setInputFiles(file('tiny.yaml', text));
    await expect(page.locator('h1')).toHaveText('Tiny');
    const colourAt = await sampler(app, 7, 5);
    expect([colourAt(1.85, 1.5), colourAt(1.15, 1.5)[0]]).toEqual([[255, 0, 0], 0x13]);
    expect([colourAt(6.5, 0.5), colourAt(6.5, 4.5)[0]]).toEqual([[0x4a, 0x58, 0x66], 0x13]);
    expect(await page.locator('#world canvas').evaluate((canvas) => canvas.width / canvas.clientWidth)).toBeCloseTo(
      2,
      2,
    );
  });
});

test('it opens running, and can be paused, stepped, run for a number of ticks and cancelled', async ({ app, page }) => {
  await page.goto(`${app.url}?scenario=jungle`);
  await expect.poll(() => app.tick()).toBeGreaterThan(10);
  await app.button('Pause').click();
  await app.hash();
  const paused = await app.tick();
  await app.button('Step').click();
  await expect.poll(() => app.tick()).toBe(paused + 1);
  await page.getByLabel('ticks', { exact: true }).fill('1000000000');
  await app.button('Run').click();
  await expect.poll(() => page.locator('#progress').evaluate((bar) => bar.value)).toBeGreaterThan(0);
  await app.button('Cancel').click();
  await expect(app.button('Play')).toBeVisible();
  await page.getByLabel('Speed').press('Home');
  await expect(page.locator('#speed-text')).toHaveText('1 / s');
  await page.getByLabel('Speed').press('End');
  await expect(page.locator('#speed-text')).toHaveText('flat out');
  const before = await app.tick();
  await app.button('Play').click();
  await expect.poll(() => app.tick()).toBeGreaterThan(before + 5000);
});

test('the view pans, zooms and fits again', async ({ app, page }) => {
  await app.openAtStart('jungle');
  await page.getByLabel('Places', { exact: true }).uncheck();
  const isJungle = async (x, y) => (await sampler(app, 100, 30))(x, y)[1] > 45;
  expect(await isJungle(42, 12)).toBe(false);
  const onScreen = await app.screen(100, 30);
  await page.mouse.move(...onScreen(50, 15));
  await page.mouse.wheel(0, -400);
  expect(await isJungle(42, 12)).toBe(true);
  await app.button('Fit').click();
  await app.drag(onScreen(50, 15), onScreen(28, 15));
  expect([await isJungle(28, 18), await isJungle(50, 18)]).toEqual([true, false]);
});

test('a slider changes the run at the next tick, and a saved file reopens to the same hash', async ({ app, page }) => {
  await app.openAtStart('jungle');
  await app.run(100);
  await page.locator('[data-control="plantEnergy"] .tp-sldv_t').click();
  const chosen = Number(await page.getByRole('textbox', { name: 'plantEnergy', exact: true }).inputValue());
  expect(chosen).toBeGreaterThan(300);
  await app.run(50);
  const sandbox = await inNode('jungle');
  sandbox.step(100);
  sandbox.set('plantEnergy', chosen);
  sandbox.step(50);
  expect(await app.hash()).toBe(sandbox.hash());
  await expect(page.locator('#legend')).toContainText(`animal${sandbox.counts().animal}`);

  const { name, path } = await app.download('File', 'Save run');
  expect(name).toBe('jungle-seed-1-tick-150.msgpack');

  expect((await Sandbox.restore(readFileSync(path))).hash()).toBe(sandbox.hash());
  await app.openAtStart('jungle');
  await app.button('File').click();
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), app.button('Open…').click()]);
  await chooser.setFiles(path);
  await expect(page.locator('#hash')).toHaveText(sandbox.hash());
  await expect(page.getByRole('textbox', { name: 'plantEnergy', exact: true })).toHaveValue(String(chosen));
});

test("a trait's control moves its knob, a refused value springs back, and a size waits for a restart", async ({
  app,
  page,
}) => {
  await app.openAtStart('jungle');
  await app.type('jungleX', '500');
  await expect(page.locator('#toasts')).toContainText('reaches outside the world');
  await expect(page.getByRole('textbox', { name: 'jungleX' })).toHaveValue('45');
  for (const title of ['Knobs that need a restart', 'Species']) await app.button(title).click();
  for (const title of ['animal', 'walk']) await app.button(title).click();
  await app.type('species.animal.walk.cost', '3');
  await expect(page.getByRole('textbox', { name: 'moveEnergy' })).toHaveValue('3');
  await app.type('width', '150');
  await page.getByLabel('Seed').fill('6');
  await app.button('Restart now').click();
  await expect(page.locator('#hash')).toHaveText(
    (await inNode('jungle', { seed: 6, set: { moveEnergy: 3, width: 150 } })).hash(),
  );
  await expect(app.button('Restart now')).toBeHidden();
});

test('a bad file changes nothing, dropped files can include each other, and their text stays text', async ({
  app,
  page,
}) => {
  const drop = async (files) => {
    const dataTransfer = await page.evaluateHandle((list) => {
      const transfer = new DataTransfer();
      for (const [name, text] of list) transfer.items.add(new File([text], name));
      return transfer;
    }, Object.entries(files));
    await page.dispatchEvent('body', 'drop', { dataTransfer });
  };
  await app.openAtStart('jungle');
  await app.run(20);
  const hash = await app.hash();
  await drop({ 'bad.yaml': 'format: 1\nworld: { widht: 5 }' });
  await expect(page.locator('#report')).toContainText(
    'bad.yaml:2:10: world.widht: unknown field "widht". Did you mean "width"?',
  );
  await app.button('Close').click();
  expect(await app.hash()).toBe(hash);
  await drop({
    'part.yaml': 'format: 1\nspecies: { dust: {} }',
    'main.yaml': 'format: 1\nname: <img src=x>\ninclude: [part.yaml, jungle]',
  });
  await expect(page.locator('h1')).toHaveText('<img src=x>');
  await expect(page.locator('#legend')).toContainText('dust');
});

test('the page opens on what the command was given', async ({ page }) => {
  const { url, stop } = await serve('serve', 'scenarios/jungle.yaml', '--seed', '12', '--set', 'plantEnergy=33');
  try {
    await page.goto(url);
    await expect(page.getByLabel('Seed')).toHaveValue('12');
    await expect(page.getByRole('textbox', { name: 'plantEnergy', exact: true })).toHaveValue('33');
    await expect(page.getByRole('button', { name: 'Pause' })).toBeVisible();
  } finally {
    await stop();
  }
});

test('scents glow where they lie, and each can be switched off without touching the run', async ({ app, page }) => {
  const sandbox = await inNode('ants');
  sandbox.step(1500);
  await app.openAtStart('ants');
  await app.run(1500);
  const trail = sandbox
    .scent('toFood')
    .flatMap((row, y) => row.flatMap((v, x) => (v > 200 ? [[x + 0.5, y + 0.5]] : [])));
  const redness = async () => {
    const colourAt = await sampler(app, 160, 120);
    return trail.map(([x, y]) => colourAt(x, y)[0]).sort((a, b) => a - b)[trail.length >> 2];
  };
  expect(await redness()).toBeGreaterThan(150);
  await page.getByRole('checkbox', { name: 'toFood' }).uncheck();
  expect(await redness()).toBeLessThan(90);
  expect(await app.hash()).toBe(sandbox.hash());
});

test('the page opens on ecotone, running, and its food web shows who takes from whom', async ({ app, page }) => {
  await page.goto(app.url);
  await expect(page.locator('h1')).toHaveText('Ecotone');
  await expect.poll(() => app.tick()).toBeGreaterThan(5);
  await app.openPanel('Food web');
  await expect(page.locator('#web')).toContainText('savanna/animal');
  await expect(page.locator('#web-text')).toContainText('savanna/grass → savanna/animal');
});

test('a world is added by dragging out a region, and a checkbox changes who eats whom', async ({ app, page }) => {
  await app.openAtStart('jungle');
  await app.run(200);
  await app.tool('Add a world');
  await page.getByLabel('World to add').selectOption('cells');
  const onScreen = await app.screen(100, 30);
  await app.drag(onScreen(40.5, 25.5), onScreen(5.5, 2.5));
  await app.button('Add it').click();
  await page.getByRole('checkbox', { name: 'cells/cell eats plant' }).uncheck();
  await app.run(100);

  const sandbox = await inNode('jungle');
  sandbox.step(200);
  sandbox.addWorld(await loadScenario('cells'), { as: 'cells', in: { tiles: [5, 2, 36, 24] } });
  sandbox.setDiet('cells/cell', 'plant', false);
  sandbox.step(100);
  expect(await app.hash()).toBe(sandbox.hash());
  await expect(page.locator('#legend')).toContainText(`cells/food${sandbox.counts()['cells/food']}`);
});
