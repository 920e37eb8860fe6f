import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { loadScenario, Sandbox } from 'ecotone';
import { test } from '../support/page.ts';

const YARD = `format: 1
name: Yard
knobs:
  cost: { value: 1, min: 0, max: 50, about: What a step takes } # per step
world: { width: 20, height: 10 }
scents: { musk: {} }
species:
  hen: { energy: { start: 30 }, walk: { cost: $cost }, turnGenes: {}, graze: { eats: [corn] } }
  corn: { edible: {}, rooted: {} }
populate: [{ species: hen, tile: [3, 3] }]
view: { pauseOnStart: true }
`;
const saved = async (app) => Sandbox.restore(readFileSync((await app.download('File', 'Save run')).path));
const tilesOf = (sandbox, species) => sandbox.agents(species).map(({ x, y }) => [x - 0.5, y - 0.5]);

async function openYard(app, text = YARD) {
  await app.openAtStart('savanna-classic');
  await app.openText(text);
  await expect(app.page.locator('#banner-start')).toContainText('Yard');
  await app.dismissBanners();
  return app.screen(20, 10);
}

test('every tool works by mouse while paused, a stroke is undone whole, and the export holds the walls', async ({
  app,
  page,
}) => {
  const at = await openYard(app);
  await app.tool('Place');
  await page.mouse.click(...at(6.5, 3.5));
  await app.tool('Move a creature');
  await app.drag(at(3.5, 3.5), at(3.5, 7.5));
  await app.tool('Food');
  await page.getByLabel('Brush').press('Home');
  await app.drag(at(10.5, 5.5), at(13.5, 5.5));
  await app.tool('Remove');
  await page.mouse.click(...at(13.5, 5.5));
  await app.drag(at(5.5, 3.5), at(8.5, 3.5));
  await app.tool('Scent');
  await app.drag(at(10.5, 8.5), at(12.5, 8.5));
  await app.tool('Wall');
  await app.drag(at(16.5, 2.5), at(16.5, 8.5));
  await app.drag(at(18.5, 2.5), at(18.5, 8.5));
  await app.button('Undo').click();
  await page.getByLabel('Erase').check();
  await page.mouse.click(...at(16.5, 5.5));
  await app.type('cost', '2');
  const sandbox = await saved(app);
  expect([sandbox.tick, tilesOf(sandbox, 'hen'), tilesOf(sandbox, 'corn')]).toEqual([
    0,
    [[3, 7]],
    [
      [10, 5],
      [11, 5],
      [12, 5],
    ],
  ]);
  expect(sandbox.scent('musk')[8].slice(9, 14)).toEqual([0, 255, 255, 255, 0]);
  await app.button('File').click();
  await page.getByLabel('File format').selectOption('yaml');
  const text = readFileSync((await app.download('Export scenario')).path, 'utf8');
  expect(text).toContain('value: 2, min: 0, max: 50, about: What a step takes } # per step');
  expect((await loadScenario(Buffer.from(text))).document.terrain).toEqual([
    { wall: [{ tiles: [16, 2, 1, 3] }] },
    { wall: [{ tiles: [16, 6, 1, 3] }] },
  ]);
});

test('the keyboard alone places, moves and inspects, and a death and the extinction are announced', async ({
  app,
  page,
}) => {
  await openYard(app);
  await page.locator('#world').focus();
  for (const key of ['3', 'Enter', '2', 'Enter', 'ArrowRight', 'Enter', '1', 'Enter']) await page.keyboard.press(key);
  await expect(page.locator('#creature-title')).toHaveText('hen 2, alive');
  expect(tilesOf(await saved(app), 'hen')).toEqual([
    [3, 3],
    [11, 5],
  ]);
  await app.type('Name', 'Ginger');
  await app.button('Play').click();
  await expect(page.locator('#toasts')).toContainText('Nothing is left alive');
  await expect(page.locator('#toasts p')).toContainText([
    'Ginger has died, aged 30.',
    'The species hen died out at tick 30.',
  ]);
  await expect(page.locator('#creature-title')).toHaveText('hen 2, dead');
  expect([await app.tick(), await app.button('Play').isVisible()]).toEqual([30, true]);
});

test('tools act in the order of their use, however late the worker answers', async ({ app, page }) => {
  await openYard(app);
  // All in one task, so that no answer can come between two presses.
  await page.locator('#world').evaluate((world) => {
    for (const key of ['3', 'Enter', '2', 'Enter', 'ArrowRight', 'ArrowRight', 'Enter', '1', 'Enter'])
      for (const type of ['keydown', 'keyup']) world.dispatchEvent(new KeyboardEvent(type, { key, bubbles: true }));
  });
  await expect(page.locator('#creature-title')).toHaveText('hen 2, alive');
});

test('controls are searched, marked and reset, and traits are given and taken away', async ({ app, page }) => {
  await openYard(app);
  await page.getByLabel('Search the controls').fill('hen max');
  await app.type('species.hen.energy.max', '12');
  await expect(page.locator('[data-control="species.hen.energy.max"]')).toHaveClass(/modified/);
  expect((await saved(app)).agents('hen')[0].energy).toBe(12);
  await app.button('Reset species.hen.energy.max').click();
  await expect(page.getByRole('textbox', { name: 'species.hen.energy.max' })).toHaveValue('');
  await page.getByLabel('Search the controls').fill('');
  for (const folder of ['Species', 'hen', 'graze', 'Take graze away from hen']) await app.button(folder).click();
  await expect(app.button('graze')).toHaveCount(0);
  await page.getByLabel('New trait for hen', { exact: true }).selectOption('budding');
  await app.type('Parameters of the new trait for hen', 'at: 4');
  await app.button('Give hen the trait').click();
  await expect(app.button('budding')).toBeVisible();
  await app.run(1);
  await expect(page.locator('#legend')).toContainText('hen2');
  await app.button('Reset all').click();
  await expect(app.button('graze')).toBeVisible();
});

test('a view can show just a question and a knob, and a link hands that on', async ({ app, page }) => {
  await openYard(
    app,
    YARD.replace('pauseOnStart: true', 'pauseOnStart: true, question: <i>Why?</i>, controls: [cost], tools: [food]'),
  );
  await page.goto(await app.shareLink());
  await page.reload();
  await expect(page.locator('#question')).toHaveText('<i>Why?</i>');
  await expect(page.locator('#controls [data-control]')).toHaveText([/^Cost.*What a step takes$/s]);
  await expect(page.getByRole('radio')).toHaveCount(2);
  await app.button('Panels').click();
  await expect(page.locator('#panel-buttons').getByRole('button')).toHaveText([
    'About',
    'Controls',
    'Population',
    'Inspector',
    'Help',
  ]);
});

test("the gallery remembers a world's last settings, which never override an address", async ({ app, page }) => {
  const knob = page.getByRole('textbox', { name: 'plantEnergy', exact: true });
  await page.goto(`${app.url}?scenario=savanna-classic`);
  await app.button('See all the worlds').click();
  await expect(page.getByRole('article').filter({ hasText: 'jungle loopers' })).toContainText('compass roses');
  await expect
    .poll(() =>
      page
        .locator('#gallery img')
        .first()
        .evaluate((image) => image.naturalWidth),
    )
    .toBeGreaterThan(100);
  await app.button('Jungle').click();
  await expect(page.locator('h1')).toHaveText('Jungle');
  await app.type('plantEnergy', '55');
  await expect(app.button('Reset plantEnergy')).toBeVisible();
  await page.goto(`${app.url}?scenario=jungle`);
  await expect(knob).toHaveValue('80');
  await expect(app.button('See all the worlds')).toHaveCount(0);
  await app.fromGallery('Jungle');
  await expect(knob).toHaveValue('55');
});

test('a kept creature and a kept scenario are offered by the gallery and the tools', async ({ app, page }) => {
  const at = await openYard(app);
  const [{ genome }] = (await saved(app)).agents('hen');
  await page.mouse.click(...at(3.5, 3.5));
  await app.type('Name', 'Ginger');
  await app.button('Keep it').click();
  for (const name of ['File', 'Keep in My scenarios…', 'Keep']) await app.button(name).click();
  await expect(page.locator('#toasts')).toContainText('"Yard" is in My scenarios.');
  await app.openAtStart('jungle');
  await app.tool('Place');
  await page.getByLabel('What the tool puts down').selectOption('My creatures: Ginger');
  await page.mouse.click(...(await app.screen(100, 30))(20.5, 20.5));
  await expect(page.locator('#legend')).toContainText('/hen1');
  await app.tool('Add a world');
  await page.getByLabel('World to add').selectOption('My scenarios: Yard');
  await app.button('Add it').click();
  await expect(page.locator('#legend')).toContainText('Yard/hen');
  expect((await saved(app)).agents().find(({ name }) => name === 'Ginger')).toMatchObject({ x: 20.5, y: 20.5, genome });
  await app.fromGallery('Yard');
  await expect(page.locator('h1')).toHaveText('Yard');

  await app.button('Gallery').click();
  const card = page.getByRole('region', { name: 'My creatures' });
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    card.getByRole('button', { name: 'Download' }).click(),
  ]);
  await card.getByRole('button', { name: 'Delete' }).click();
  await expect(card).toHaveCount(0);
  await app.button('Close').click();
  await page.locator('#file').setInputFiles(await download.path());
  await app.button('Put it in My creatures').click();
  await expect(page.locator('#toasts p').last()).toContainText('"Ginger" is in My creatures.');
});

test('every control has a name', async ({ app, page }) => {
  await openYard(app);
  for (const name of ['Species', 'hen', 'Systems']) await app.button(name).click();
  for (const name of ['Tree', 'Diets']) await app.openPanel(name);
  const unnamed = /^\s*- (button|textbox|checkbox|radio|combobox|slider|spinbutton|searchbox|img)(:| \[|$)/m;
  expect(await page.locator('body').ariaSnapshot()).not.toMatch(unnamed);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true });

  test('the world can be watched and poked', async ({ app, page }) => {
    const at = await openYard(app);
    await app.tool('Food');
    await page.touchscreen.tap(...at(10.5, 5.5));
    await app.openPanel('Population');
    await expect(page.locator('#legend')).toContainText('corn9');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });
});
