import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { test } from '../support/page.ts';

const YARD = `format: 1
name: Yard
knobs:
  cost: { value: 1, min: 0, max: 5000, about: What a step takes }
  hens: { value: 2, min: 1, max: 9, about: How many there are at first }
world: { width: 20, height: 10 }
species:
  hen: { energy: { start: 30 }, walk: { cost: $cost }, turnGenes: {} }
populate: [{ species: hen, tile: [3, 3] }, { species: hen, count: $hens }]
view: { pauseOnStart: true, knobs: [cost, hens] }
`;
const WHOLLY = { ratio: 0.99 };
const tab = (page, name) => page.getByRole('tab', { name, exact: true });
const box = (app, title) => app.panel(title).boundingBox();
const onShow = (page) => page.locator('#panel-buttons [aria-pressed="true"]');
const middle = ({ x, y, width, height }): [number, number] => [x + width / 2, y + height / 2];

async function openYard(app, text = YARD) {
  await app.page.goto(`${app.url}?scenario=drift`);
  await expect(app.page.locator('footer')).not.toHaveAttribute('inert');
  await app.openText(text);
  await app.dismissBanners();
}

test.use({ arrangement: '', viewport: { width: 1366, height: 650 } });

test('a first view has the world, a chart, the words and four sliders', async ({ app, page }) => {
  const inSight = async (query, chart) => {
    await page.goto(app.url + query);
    await expect(page.locator('footer')).not.toHaveAttribute('inert');
    await page.keyboard.press('.');
    for (const part of ['#world', '#intro', chart]) await expect(page.locator(part).first()).toBeInViewport(WHOLLY);
    await expect(page.locator('#pinned .tp-sldv_t:visible').nth(3)).toBeInViewport(WHOLLY);
  };
  await inSight('', '#plot canvas');
  await inSight('?scenario=selection', '#charts .chart-plot canvas');
  await expect(page.locator('#question')).toBeInViewport(WHOLLY);
  await inSight('?scenario=pucks-ai-4', '#plot canvas');
  await expect(page.locator('#lesson-goal')).toBeInViewport(WHOLLY);
});

test('a pinned slider tunes the run, and pins stay with the project', async ({ app, page }) => {
  await openYard(app);
  const pinned = () =>
    page.locator('#pinned [data-control]').evaluateAll((rows) => rows.map((row) => row.dataset.control));
  const cost = page.getByRole('textbox', { name: 'cost', exact: true });
  await page.locator('#pinned .tp-sldv_t:visible').first().click();
  await expect.poll(async () => Number(await cost.inputValue())).toBeCloseTo(2, 0);
  await app.type('cost', '4000');
  await expect(cost).toHaveValue('4000');
  await app.type('hens', '5');
  await app.button('Restart now').click();
  await expect(page.locator('#legend')).toContainText('hen6');
  await expect(cost).toHaveValue('4000');

  const hash = await app.hash();
  await app.button('Pin hens').press('Enter');
  await app.button('All controls').click();
  await page.getByLabel('Search the controls').fill('no such thing');
  await expect(page.locator('#no-controls')).toBeVisible();
  await page.getByLabel('Search the controls').fill('energy.start');
  await page.locator('[data-control="species.hen.energy.start"]').hover();
  await app.button('Pin species.hen.energy.start').click();
  await tab(page, 'About').click();
  await expect.poll(pinned).toEqual(['cost', 'species.hen.energy.start']);
  await app.stored();
  await page.reload();
  await app.button('Resume').click();
  await expect.poll(pinned).toEqual(['cost', 'species.hen.energy.start']);
  expect(await app.hash()).toBe(hash);
});

test('panels are split, resized and floated by mouse, remembered, and reset', async ({ app, page }) => {
  await openYard(app);
  const [first, world] = [await box(app, 'About'), await page.locator('#world-panel').boundingBox()];
  await app.drag([first.x, 200], [first.x - 100, 200]);
  expect((await box(app, 'About')).width).toBeCloseTo(first.width + 100, -1);
  await app.drag(middle(await tab(page, 'Controls').boundingBox()), [world.x + 70, 300]);
  await expect.poll(async () => (await box(app, 'Controls'))?.x).toBeLessThan(10);
  await app.button('Float Population').click();
  await app.button('Analyse').click();
  await expect(onShow(page)).toHaveText(['Population', 'Charts', 'Tree']);
  await app.button('Watch').click();
  const boxes = () => Promise.all(['Controls', 'Population'].map((title) => box(app, title)));
  const moved = await boxes();
  await page.reload();
  await expect(app.button('Dock Population')).toBeVisible();
  expect(await boxes()).toEqual(moved);
  for (const name of ['Panels', 'Reset the layout']) await app.button(name).click();
  await expect(onShow(page)).toHaveText(['About', 'Population']);
  expect(await box(app, 'About')).toEqual(first);
});

test('the keyboard opens, moves, resizes and closes a panel, and reads the manual', async ({ app, page }) => {
  await page.addInitScript(() => localStorage.setItem('ecotone layout Watch', '{"grid":{"root":7}}'));
  await openYard(app);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await app.button('Panels').focus();
  await press('Enter', 'Tab', 'Tab', 'Enter');
  await expect(app.panel('Controls')).toBeFocused();
  await tab(page, 'Controls').focus();
  await press('Alt+Shift+ArrowLeft');
  const { x, width } = await box(app, 'Controls');
  await press('Shift+ArrowRight');
  expect([x, (await box(app, 'Controls')).width]).toEqual([0, width + 32]);
  await app.button('Float Controls').press('Enter');
  await expect.poll(async () => (await box(app, 'Controls')).width).toBeGreaterThan(350);
  const floated = await box(app, 'Controls');
  await press('Alt+Shift+ArrowRight');
  await expect.poll(() => box(app, 'Controls')).toEqual({ ...floated, x: floated.x + 32 });
  await press('Delete', '?');
  await expect(app.panel('Controls')).toBeHidden();
  await expect(page.getByRole('table', { name: 'Keyboard shortcuts' })).toContainText('Play or pause');
  await page.getByRole('link', { name: 'The page', exact: true }).press('Enter');
  await page.locator('#help a[href="scenarios.md#view"]').first().press('Enter');
  await expect(page.getByRole('heading', { name: 'View', exact: true })).toBeInViewport();
  await app.button('Gallery').press('Enter');
  await page.getByLabel('Search the gallery').fill('zzz');
  await expect(page.locator('#gallery-empty')).toBeVisible();
});

test('an exhibit has its question, controls and panels in sight, whatever was arranged before', async ({
  app,
  page,
}) => {
  await openYard(app);
  await app.button('Analyse').click();
  const view = 'question: Why?, controls: [cost], panels: [charts]';
  await app.openText(YARD.replace('Yard', 'Show').replace('knobs: [cost, hens]', view));
  await expect(onShow(page)).toHaveText(['About', 'Controls', 'Charts']);
  await app.dismissBanners();
  await page.mouse.click(...(await app.screen(20, 10))(3.5, 3.5));
  await expect(page.locator('#creature-title')).toContainText('hen');
  await expect(page.locator('#question')).toBeInViewport(WHOLLY);
  await expect(page.getByRole('textbox', { name: 'cost', exact: true })).toBeInViewport(WHOLLY);
  await expect(app.button('Analyse')).toBeHidden();

  const link = await app.shareLink();
  for (const name of ['File', 'Show every control and tool']) await app.button(name).click();
  await page.keyboard.press('Escape');
  await app.openPanel('Editor');
  await page.goto('about:blank');
  await page.goto(link);
  await expect(onShow(page)).toHaveText(['About', 'Controls', 'Charts']);
});

test('axe finds nothing serious in any panel, in either theme', async ({ app, page }) => {
  test.slow();
  await openYard(app);
  await page.mouse.click(...(await app.screen(20, 10))(3.5, 3.5));
  await app.run(5);
  const found = [];
  const check = async (part) => {
    for (const theme of ['dark', 'light']) {
      await expect(page.locator('html')).toHaveAttribute('data-theme', theme);
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().include(part).analyze();
      for (const { id, nodes } of violations.filter(({ impact }) => impact === 'serious' || impact === 'critical'))
        found.push(...nodes.map(({ target }) => `${part}, ${theme}: ${id} at ${target}`));
      await page.locator('#theme').dispatchEvent('click');
    }
  };
  await check('body');
  for (const title of await page.locator('#panel-buttons button').allTextContents()) {
    await app.openPanel(title);
    await expect(app.panel(title).locator('.body > div[id]:is(.code, :only-child):empty')).toHaveCount(0);
    await app.settle();
    await check(`.panel[aria-label="${title}"]`);
  }
  expect(found).toEqual([]);
  await app.button('Light theme').click();
  await page.reload();
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'light');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true });

  test('a panel slides over the world when asked for, either way up', async ({ app, page }) => {
    await page.goto(`${app.url}?scenario=forest-fire`);
    await expect(page.locator('#banner-hint')).toContainText('Tap');
    expect((await page.locator('#banner-hint').boundingBox()).height).toBeLessThan(60);
    await expect(page.locator('#caption-question')).toBeInViewport(WHOLLY);
    await expect(onShow(page)).toHaveCount(0);
    await app.openText(YARD);
    await app.dismissBanners();
    await page.touchscreen.tap(...(await app.screen(20, 10))(3.5, 3.5));
    await expect(page.locator('#creature-title')).toBeInViewport(WHOLLY);
    await app.button('About').tap();
    await page.locator('#pinned .tp-sldv_t:visible').first().tap();
    await expect(app.button('Reset cost')).toBeVisible();
    await app.button('Close About').tap();
    await page.setViewportSize({ width: 800, height: 360 });
    await expect.poll(async () => (await page.locator('#world').boundingBox()).height).toBeGreaterThan(220);
    await app.button('Controls').tap();
    await expect(app.panel('Controls')).toBeInViewport(WHOLLY);
    await page.setViewportSize({ width: 667, height: 375 });
    await expect.poll(async () => (await page.locator('#track').boundingBox()).width).toBeGreaterThan(60);
    await page.setViewportSize({ width: 1180, height: 820 });
    await app.button('Tune').tap();
    await expect(onShow(page)).toHaveText(['Controls', 'Population', 'Charts']);
  });
});
