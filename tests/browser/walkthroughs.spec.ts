import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { parse } from 'csv-parse/sync';
import { loadScenario, Sandbox } from 'ecotone';
import { decode } from 'fast-png';
import { App, test } from '../support/page.ts';
import { CLI } from '../support/server.ts';

const inNode = async (id) => Sandbox.create(await loadScenario(id));
const rowsOf = ({ path }) => parse(readFileSync(path), { columns: true, cast: true });

test('a tuned jungle with a named animal reaches one hash by its link and by its file', async ({
  app,
  page,
  browser,
}) => {
  const sandbox = await inNode('jungle');
  sandbox.set('plantEnergy', 40);
  sandbox.step(5000);
  await app.openAtStart('jungle');
  await app.type('plantEnergy', '40');
  await app.run(5000);
  const [{ x, y }] = sandbox.agents('animal');
  await page.mouse.click(...(await app.screen(100, 30))(x, y));
  await app.type('Name', '<b>Ada</b>');
  sandbox.apply({ name: { uid: sandbox.pick(x, y), as: '<b>Ada</b>' } });
  await expect(page.locator('#hash')).toHaveText(sandbox.hash());
  await expect(page.locator('#creature-pictures canvas')).toHaveAccessibleName(/^ahead \d+%, half right/);

  const chart = app.chart('Chart of measures');
  await app.openPanel('Charts');
  const rows = rowsOf(await app.download(chart.getByLabel('Export CSV'))).filter(({ run }) => run === 'this run');
  expect([rows[0].tick, rows.length <= 1025]).toEqual([0, true]);
  expect(rows.at(-1)).toMatchObject({
    seed: 1,
    tick: 5000,
    'animal.count': sandbox.counts().animal,
    'plant.meanEnergy': 40,
  });
  expect(decode(readFileSync((await app.download(chart.getByLabel('Export PNG'))).path)).width).toBeGreaterThan(250);

  const fresh = await browser.newPage();
  await fresh.goto(await app.shareLink());
  await expect(fresh.locator('#tick')).toHaveText('5,000');
  expect(await new App(fresh, app.url).hash()).toBe(sandbox.hash());
  await expect(fresh.locator('#banner-warning')).toHaveCount(0);
  await fresh.close();

  const { path } = await app.download('File', 'Save run');
  const row = execFileSync(process.execPath, [CLI, 'run', path, '--ticks', '0', '--format', 'jsonl']);
  expect(JSON.parse(row).hash).toBe(sandbox.hash());
});

test('a wall across an ant trail is rewound, and a branch is compared with it', async ({ app, page }) => {
  const sandbox = await inNode('ants');
  sandbox.step(1500);
  await app.openAtStart('ants');
  await app.run(1500);
  const [{ x, y }] = sandbox.agents('ant').filter(({ mode, sinceSource }) => mode === 'return' && sinceSource > 8);
  const onScreen = await app.screen(160, 120);
  await app.tool('Wall');
  await app.drag(onScreen(x - 8, y - 8), onScreen(x + 8, y + 8));
  await expect(page.locator('#marks button')).toHaveAccessibleName('Tick 1,500: wall');
  await app.run(600);
  const walled = await Sandbox.restore(readFileSync((await app.download('File', 'Save run')).path));
  expect(walled.text().split('\n')[Math.floor(y)][1 + Math.floor(x)]).toMatch(/[#a]/);

  await app.goTo(1400);
  await page.getByRole('checkbox', { name: 'followScent' }).uncheck();
  await expect(page.locator('#marks button')).toHaveAccessibleName('Tick 1,400: followScent = false');
  await app.run(700);
  const branch = await inNode('ants');
  branch.step(1400);
  branch.set('followScent', false);
  branch.step(700);
  expect(await app.hash()).toBe(branch.hash());

  await app.openPanel('Charts');
  await page.getByLabel('Measure', { exact: true }).selectOption('deliveries');
  await expect(app.chart('Chart of measures').locator('li span')).toHaveText([
    'ant',
    /before a restart/,
    'ant, earlier run 2 (left at tick 1,400)',
  ]);
  await expect(app.chart('Chart of measures').locator('li b')).toHaveText([
    `${branch.measure()['ant.deliveries']}`,
    /^\d+ at tick [\d,]+$/,
    `${walled.measure()['ant.deliveries']}`,
  ]);
});

test('a cell picked in the tree is driven into food, and the autosave brings it back after a reload', async ({
  app,
  page,
}) => {
  await app.openAtStart('cells');
  await app.run(50);
  await app.openPanel('Tree');
  await expect(page.locator('#tree')).toContainText('Showing');
  await page.locator('#tree .chart-plot').click();
  await expect(page.locator('#creature-title')).toHaveText(/^cell \d+, alive$/);
  await expect(page.locator('#creature-pictures canvas')).toHaveCount(2);
  const uid = Number((await page.locator('#creature-title').innerText()).match(/\d+/)[0]);
  const saved = async () => Sandbox.restore(readFileSync((await app.download('File', 'Save run')).path));
  const { x, y } = (await saved()).inspect(uid).agent;
  const [onScreen, way] = [await app.screen(1280, 720), x < 640 ? 1 : -1];
  await app.tool('Food');
  for (const offset of [-20, 0, 20])
    await app.drag(onScreen(x + 40 * way, y + offset), onScreen(x + 120 * way, y + offset));
  await app.button('Drive').click();
  await expect(app.button('Drive')).toHaveAttribute('aria-pressed', 'true');
  await page.keyboard.down(way > 0 ? 'ArrowRight' : 'ArrowLeft');
  await app.run(25);
  await page.keyboard.up(way > 0 ? 'ArrowRight' : 'ArrowLeft');
  const driven = await saved();
  const cell = driven.agents('cell').find((one) => driven.inspect(one.uid).driven);
  expect([cell.heading, cell.lastMeal > 50 || cell.parent === uid]).toEqual([
    expect.closeTo((way * Math.PI) / 2),
    true,
  ]);

  await app.run(1);
  const hash = await app.hash();
  await app.goTo(20);
  await expect(page.locator('body')).toHaveAttribute('data-autosaved', '20');
  await page.reload();
  await expect(page.locator('#banner-autosave')).toContainText('You left Cells at tick 20.');
  await app.button('Resume').click();
  await expect(page.locator('#tick')).toHaveText('20');
  await app.goTo(76);
  await expect(page.locator('#hash')).toHaveText(hash);
});

test('seeking gives the hash of running straight there, with every panel open, and undo and redo are exact', async ({
  app,
  page,
}) => {
  const straight = await inNode('savanna');
  const hashes = new Map();
  for (const tick of [0, 1, 63, 130, 200, 333, 400]) {
    straight.step(tick - straight.tick);
    if (tick === 200) hashes.set('before', straight.hash()) && straight.set('systems.mate', false);
    hashes.set(tick, straight.hash());
  }
  await app.openAtStart('savanna');
  await app.button('Systems').click();
  for (const panel of ['Charts', 'Food web', 'Diets', 'Tree']) await app.openPanel(panel);
  await page.getByLabel('Colour by').selectOption('lineage');
  await page.locator('#tree .chart-plot[tabindex]').press('ArrowDown');
  await app.run(200);
  await app.openPanel('Controls');
  await page.getByRole('checkbox', { name: 'systems.mate' }).press('Space');
  await app.run(200);
  await expect(page.locator('[data-control="systems.walk"]')).toContainText(/\d ms/);
  for (const tick of [333, 0, 130, 400, 63, 200, 1, 400]) {
    await app.goTo(tick);
    await expect(page.locator('#hash')).toHaveText(hashes.get(tick));
  }
  await page.getByLabel('Timeline').press('Home');
  await expect(page.locator('#hash')).toHaveText(hashes.get(0));
  await page.getByLabel('Timeline').press('End');
  await expect(page.locator('#hash')).toHaveText(hashes.get(400));
  await page.keyboard.press('Control+z');
  await expect(page.locator('#hash')).toHaveText(hashes.get('before'));
  await app.button('Redo').click();
  await expect(page.locator('#hash')).toHaveText(hashes.get(400));
  await app.openPanel('Tree');
  expect(readFileSync((await app.download('Export Newick')).path, 'utf8')).toMatch(/^\(.*animal-\d+:\d+.*\);\n$/);
});
