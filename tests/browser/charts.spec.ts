import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { parse } from 'csv-parse/sync';
import { loadScenario, Sandbox } from 'ecotone';
import { decode } from 'fast-png';
import { type App, test } from '../support/page.ts';

const HARES = `format: 2
name: Hares
knobs: { risk: 0.03 }
world: { width: 20, height: 20 }
species:
  hare:
    genes:
      speed: { start: "= uniform(0, 1)", spread: 0.05 }
      coat: { alleles: { dark: 1, light: 1 }, diploid: true }
    fly: {}
    rules:
      - name: live
        do: |
          if (count(hare) < 40 && chance(0.3)) breed(pick(hare))
          if (age > 20) die('old')
          if (chance($risk)) die('shot')
populate: [{ species: hare, count: 40 }]
measures: { expected: 40 - tick / 10 }
view:
  pauseOnStart: true
  controls: [risk]
  charts:
    - { title: <b>Numbers</b>, measures: [hare.count], theory: [expected], axis: hares }
    - { title: Speeds, heatmap: speed }
    - { title: Dots, scatter: [speed, age], colourBy: coat }
    - { title: Coats, muller: coat }
    - { title: Deaths, deaths: hare }
    - { title: Descent, tree: speed }
`;
const TREE = 'Chart of the family tree';

const inNode = async () => Sandbox.create(await loadScenario(new TextEncoder().encode(HARES)));
const sum = (numbers: number[]) => numbers.reduce((total, one) => total + one, 0);

async function open(app: App): Promise<void> {
  await app.page.goto(app.url);
  await expect(app.page.locator('#legend button').first()).toBeAttached();
  await app.openText(HARES);
  await app.dismissBanners();
}

async function rowsOf(app: App, chart: string): Promise<Record<string, number>[]> {
  const { path } = await app.download(app.chart(chart).getByLabel('Export CSV'));
  return parse(readFileSync(path), { columns: true, cast: true });
}

/** The sandbox stands at the tick on show, and the run goes on to `end`. */
async function expectChartsOf(app: App, sandbox: Sandbox, end = sandbox.tick): Promise<void> {
  const [{ tick }, hares, measures] = [sandbox, sandbox.agents('hare'), sandbox.measure()];
  const speeds = new Map(hares.map(({ uid, genes }) => [uid, genes.speed]));
  await expect(app.chart('<b>Numbers</b>').getByRole('listitem')).toHaveText([
    `hare.count${hares.length}`,
    `expected (theory)${40 - tick / 10}`,
  ]);
  await expect(app.chart('Deaths')).toContainText(`shot${measures['hare.diedOf:shot']} (`);
  await expect(async () => {
    const cells = await rowsOf(app, 'Speeds');
    const now = cells.filter((cell) => cell.tick === tick);
    expect(new Set(cells.map((cell) => cell.tick)).size).toBe(end + 1);
    expect(sum(now.map(({ count }) => count))).toBe(hares.length);
    for (const { from, to, count } of now)
      expect([...speeds.values()].filter((speed) => speed >= from && speed < to)).toHaveLength(count);
    expect((await rowsOf(app, 'Coats'))[tick]).toMatchObject({
      total: 2 * hares.length,
      dark: sandbox.evaluate("sum(hare, o => copies(o.coat, 'dark'))"),
    });
    for (const chart of ['Dots', TREE]) {
      const living = (await rowsOf(app, chart)).filter(({ alive = true }) => String(alive) === 'true');
      expect(new Map(living.map(({ uid, speed }) => [uid, speed]))).toEqual(speeds);
    }
  }).toPass();
}

test.use({ arrangement: '' });

test("a view's charts are right after a rewind, a branch, a reload and a restart", async ({ app, page }) => {
  const [straight, branch, restarted] = [await inNode(), await inNode(), await inNode()];
  await open(app);
  await app.run(100);
  straight.step(100);
  await expectChartsOf(app, straight);
  await expect(app.chart(TREE).getByRole('heading')).toHaveText('Descent');

  await app.goTo(40);
  branch.step(40);
  await expectChartsOf(app, branch, 100);
  await app.type('risk', '0.06');
  await app.run(30);
  branch.set('risk', 0.06);
  branch.step(30);
  await expectChartsOf(app, branch);
  await expect(app.chart('<b>Numbers</b>')).toContainText('Faint lines are earlier runs.');

  const { path } = await app.download('File', 'Save run');
  await page.reload();
  await expect(page.locator('#legend button').first()).toBeAttached();
  await page.locator('#file').setInputFiles({ name: 'run.msgpack', mimeType: '', buffer: readFileSync(path) });
  await expectChartsOf(app, branch);

  await app.type('risk', '0.03');
  await app.button('Restart').click();
  await expect(page.locator('#tick')).toHaveText('0');
  await app.run(20);
  restarted.step(20);
  await expectChartsOf(app, restarted);
});

test('a dot is chosen by a click or by the arrow keys, and each chart is a large picture on white', async ({
  app,
  page,
}) => {
  const sandbox = await inNode();
  await open(app);
  const bySpeed = sandbox.agents('hare').sort((a, b) => a.genes.speed - b.genes.speed);
  const plot = app.chart('Dots').locator('.u-over');
  const { width, height } = await plot.boundingBox();
  await app.chart('Dots').getByRole('img').press('ArrowRight');
  await expect(page.locator('#creature-title')).toHaveText(`hare ${bySpeed[0].uid}, alive`);
  await app.chart('Dots').getByRole('img').press('ArrowRight');
  await expect(page.locator('#creature-title')).toHaveText(`hare ${bySpeed[1].uid}, alive`);
  await plot.click({ position: { x: width - 1, y: height / 2 } });
  const fastest = bySpeed.slice(-6).map(({ uid }) => uid);
  await expect(page.locator('#creature-title')).toHaveText(new RegExp(`^hare (${fastest.join('|')}),`));

  await app.openPanel('Tree');
  await app.run(40);
  await expect(app.chart('Deaths')).toContainText('have died');
  for (const chart of ['<b>Numbers</b>', 'Speeds', 'Dots', 'Coats', 'Deaths', TREE]) {
    const { path } = await app.download(app.chart(chart).getByLabel('Export PNG'));
    const { width, data, channels } = decode(readFileSync(path));
    let coloured = 0;
    // The axes and the text are grey, and the key is under these rows.
    for (let at = 0; at < 1100 * width * channels; at += channels)
      coloured += +(Math.abs(data[at] - data[at + 2]) > 60);
    expect([chart, width, data[0], coloured > 2000]).toEqual([chart, 1920, 255, true]);
  }
});

test('the charts are loaded only when a panel of them opens, and more can be added', async ({ app, page }) => {
  const loaded: string[] = [];
  page.on('request', (request) => loaded.push(request.url()));
  const ofCharts = () => loaded.filter((url) => /\/(mount|run-charts)-.*\.js$/.test(url));
  await app.openAtStart('jungle');
  await app.run(30);
  expect(ofCharts()).toEqual([]);
  await app.openPanel('Charts');
  await app.button('Add a chart').click();
  const added = app.chart('Chart 2 of a species');
  await added.getByLabel('Kind of chart').selectOption('muller');
  await expect(added.getByRole('listitem').first()).toHaveText(/^#\d+100%$/);
  expect(ofCharts()).toHaveLength(2);
  await added.getByLabel('Kind of chart').selectOption('scatter');
  await added.getByLabel('Quantity across').selectOption('age');
  await expect(added.getByRole('heading')).toHaveText('animal: genes against age');
  await added.getByLabel('Remove the chart').click();
  await expect(added).toHaveCount(0);
});
