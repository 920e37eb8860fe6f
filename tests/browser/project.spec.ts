import { expect } from '@playwright/test';
import { host } from '../support/host.ts';
import { App, test } from '../support/page.ts';

const cards = (page, section) => page.getByRole('region', { name: section }).locator('article');
const knob = (page, name) => page.getByRole('textbox', { name, exact: true });

const YARD = `format: 2
name: Yard
knobs: { cost: 1, start: 500 }
world: { width: 20, height: 10 }
species:
  hen: { energy: { start: 500, upkeep: $cost }, fly: { speed: 0 } }
populate: [{ species: hen, count: 2, energy: $start }]
view: { pauseOnStart: true }
`;

async function openYard(app) {
  await app.page.goto(`${app.url}?scenario=savanna-classic`);
  await expect(app.page.locator('#legend button').first()).toBeAttached();
  await app.openText(YARD);
  await app.dismissBanners();
}

test('a project is resumed whole and in place, and no other tab is offered it', async ({ app, page, context }) => {
  await openYard(app);
  await app.run(40);
  await app.button('Knobs that need a restart').click();
  await app.type('start', '77');
  await app.openPanel('Editor');
  await page.getByLabel('Scenario text').press('Control+End');
  await page.keyboard.type('about: Half done');
  await app.type('cost', '2');
  await expect(page.getByLabel('Scenario text')).toContainText('cost: 2');
  await page.locator('#new').dispatchEvent('click');
  await expect(page.locator('h1')).not.toHaveText('Yard');
  await expect(page.getByLabel('Scenario text')).not.toContainText('Half done');
  await app.button('Gallery').click();
  await expect(cards(page, 'My projects')).toHaveCount(1);
  for (let i = 0; i < 2; i++) {
    await page.reload();
    await app.button('Resume').click();
    await expect(page.locator('#tick')).toHaveText(String(40 + i));
    await app.button('Step').click();
    await expect(page.locator('body')).toHaveAttribute('data-autosaved', String(41 + i));
  }
  await expect(page.locator('#pending-names')).toHaveText('start');
  await app.openPanel('Editor');
  await expect(page.getByLabel('Scenario text')).toContainText('about: Half done');

  const other = await context.newPage();
  await other.goto(`${app.url}?scenario=savanna-classic`);
  await other.getByRole('button', { name: 'Gallery' }).click();
  await expect(cards(other, 'My projects')).toHaveText(/Yard, tick 42.*Open in another tab/);
  await expect(other.locator('#banner-autosave')).toHaveCount(0);
});

test('work is stored while the tab gets no animation frames', async ({ app, page }) => {
  await openYard(app);
  await app.button('Play').click();
  await expect.poll(() => app.tick()).toBeGreaterThan(0);
  await page.evaluate(() => Object.assign(window, { requestAnimationFrame: () => 0 }));
  const shown = await app.tick();
  await expect
    .poll(async () => Number(await page.locator('body').getAttribute('data-autosaved')))
    .toBeGreaterThan(shown + 20);
});

test('a project that is resumed before the first world has arrived stays open', async ({ page }) => {
  // Only a static host's page waits for the catalogue to name its first world.
  const site = await host('dist/page');
  const app = new App(page, site.url);
  await openYard(app);
  await app.run(3);
  await expect(page.locator('body')).toHaveAttribute('data-autosaved', '3');
  await page.route('**/scenarios/index.json*', async (route) => {
    await expect(page.locator('h1')).toHaveText('Yard');
    await route.continue();
  });
  await page.goto(app.url);
  await app.button('Resume').click();
  await expect(page.locator('#start-up')).toHaveCount(0);
  await app.settle();
  await app.button('Step').click();
  await expect(page.locator('#tick')).toHaveText('4');
  await expect(page.locator('h1')).toHaveText('Yard');
  site.stop();
});

test('what is restarted, replaced or deleted is got back from the bin, and a backup brings it all to another browser', async ({
  app,
  page,
  browser,
}) => {
  await openYard(app);
  await app.run(60);
  for (const cost of ['2', '3']) {
    await app.type('cost', cost);
    await app.button('File').click();
    await app.button('Keep in My scenarios…').click();
    await page.getByLabel('Name to keep it under').fill('Coop');
    await page.locator('#keep-submit').click();
    await expect(page.locator('h1')).toHaveText('Coop');
  }
  for (let i = 0; i < 4; i++) await app.button('Restart').click();
  await app.stored();
  await app.button('Gallery').click();
  await cards(page, 'My scenarios').getByRole('button', { name: 'Delete' }).dblclick();
  await page.locator('#bin summary').click();
  await expect(page.locator('#bin-rows tr')).toHaveText([
    /Coop.*Deleted/,
    /Coop, tick 60.*Before a restart/,
    /Coop.*Replaced/,
  ]);
  await page.locator('#bin-rows tr').last().getByRole('button').click();
  await app.button('Get back Coop, tick 60').click();
  await expect(page.locator('#tick')).toHaveText('60');
  const { path } = await app.download('File', 'Download everything');

  const elsewhere = await (await browser.newContext()).newPage();
  await elsewhere.goto(`${app.url}?scenario=savanna-classic`);
  await expect(elsewhere.locator('#legend button').first()).toBeAttached();
  for (const message of ['Added to the gallery: 3.', 'has all of that already']) {
    await elsewhere.locator('#backup-file').setInputFiles(path);
    await expect(elsewhere.locator('#toasts')).toContainText(message);
  }
  await elsewhere.getByRole('button', { name: 'Gallery' }).click();
  await expect(cards(elsewhere, 'My projects')).toHaveCount(2);
  await cards(elsewhere, 'My scenarios').getByRole('button', { name: 'Coop', exact: true }).click();
  await expect(knob(elsewhere, 'cost')).toHaveValue('2');
  await elsewhere.close();
});

test("after watching an experiment's runs there is a way back", async ({ app, page }) => {
  await openYard(app);
  await app.run(12);
  const hash = await app.hash();
  await app.openPanel('Experiment');
  await page.getByLabel('Replicates').fill('1');
  await page.getByLabel('Ticks each').fill('5');
  await page.locator('#experiment-form').getByRole('button', { name: 'Start' }).click();
  await expect(page.locator('#experiment-stop')).toBeHidden();
  for (const run of [0, 1]) {
    const seed = await page.locator('#run-seed').innerText();
    await page.locator('#experiment-rows button').nth(run).click();
    await expect(page.locator('#tick')).toHaveText('0');
    if (run === 0) await expect(page.locator('#run-seed')).not.toHaveText(seed);
  }
  await app.button('Back to Yard').click();
  await expect(page.locator('#hash')).toHaveText(hash);
});
