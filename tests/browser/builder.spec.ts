import { expect } from '@playwright/test';
import { test } from '../support/page.ts';

test.use({ arrangement: 'Build', viewport: { width: 1366, height: 650 } });

test('a species is built from cards, previewed, released, and kept through a reload', async ({ app, page }) => {
  const builder = app.panel('Species builder');
  const step = (name) => builder.getByRole('tab', { name, exact: true }).click();
  const card = (name) => builder.getByRole('checkbox', { name, exact: true });
  await app.openAtStart('jungle');
  await app.run(200);
  const hash = await app.hash();
  await builder.getByLabel('Name', { exact: true }).fill('vole');
  await step('Mind');
  await card('Wander').check();
  await expect(page.locator('#builder-advice')).toContainText('Wander needs a way of moving');
  await expect(app.button('Release')).toBeDisabled();
  await app.button('Add Walk').click();
  await app.button('Add Energy').click();
  await step('Diet');
  await card('Graze').check();
  await expect(builder.getByRole('group', { name: 'Graze: Eats' }).getByLabel('plant')).toBeChecked();
  await step('Breeding');
  await card('Budding').check();
  await app.type('Budding: At', 'soon');
  await expect(page.locator('#builder-advice')).toContainText('budding at: expected a number');
  await app.type('Budding: At', '150');
  await card('Budding: At evolves').check();
  await builder.getByLabel('Where to release them').selectOption('jungle');
  await expect(page.locator('#builder-text')).toContainText('in: jungle');
  await expect(page.locator('#preview-state')).toContainText(/alive after \d\d/);
  await expect(page.locator('#hash')).toHaveText(hash);

  await app.stored();
  await page.goto(app.url);
  await app.button('Resume').click();
  await expect(builder.getByLabel('Name', { exact: true })).toHaveValue('vole');
  await step('YAML');
  await expect(page.locator('#builder-text')).toContainText('buddingAt: { start: 150');
  await app.button('Release').click();
  await expect(page.locator('#legend')).toContainText(/vole\s*20/);
  await expect(builder.getByLabel('Name', { exact: true })).toHaveValue('vole2');
  await app.button('Undo').click();
  await expect(page.locator('#hash')).toHaveText(hash);
  await app.button('Redo').click();
  await expect(page.locator('#legend')).toContainText('vole');
  await app.openPanel('Editor');
  await app.panel('Editor').getByRole('textbox').press('ControlOrMeta+End');
  await page.keyboard.press('PageUp');
  await expect(app.panel('Editor')).toContainText('# The founders of vole.');
});

test('a copy is changed and released by keyboard', async ({ app, page }) => {
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await app.openAtStart('jungle');
  await page.getByLabel('What to start from').focus();
  await keys('ArrowDown', 'Tab', 'Enter');
  await expect(app.panel('Species builder').getByLabel('Name', { exact: true })).toHaveValue('animal2');
  await keys('Tab', 'ArrowRight', 'ArrowRight', 'Tab', 'Space');
  await expect(page.getByRole('checkbox', { name: 'Wander', exact: true })).toBeChecked();
  await expect(page.getByRole('checkbox', { name: 'Turn genes', exact: true })).not.toBeChecked();
  await expect(page.locator('#builder-advice')).toContainText('Mutation needs genes');
  await app.button('Remove Mutation').press('Enter');
  await expect(app.button('Release')).toBeFocused();
  await expect(page.locator('#builder-text')).toContainText(/extend: animal.*turnGenes: false/s);
  await keys('Shift+Tab', 'Shift+Tab', 'ArrowUp', 'Tab', 'Tab', 'Enter');
  await expect(page.locator('#legend')).toContainText(/animal2\s*21/);
});

test('a food source is drawn by mouse, and a region by keyboard', async ({ app, page }) => {
  await app.openAtStart('jungle');
  await app.openText('format: 2\nname: Bare\nworld: { width: 40, height: 40 }\nspecies: { moss: { edible: {} } }');
  await app.restartPaused();
  await app.tool('Region or food source');
  await expect(app.button('Add region')).toBeDisabled();
  const at = await app.screen(40, 40);
  await page.getByLabel('Shape of the region').selectOption('Circle');
  await app.drag(at(20.5, 28.5), at(26.5, 28.5));
  await page.getByLabel('Food that grows there').selectOption('moss');
  await page.getByLabel('Name of the region').fill('two words');
  await app.button('Add region').click();
  await expect(page.locator('#toasts')).toContainText('Give the region a name');
  await page.getByLabel('Name of the region').fill('oasis');
  await app.button('Add region').click();
  await expect(page.locator('#toasts')).toContainText('Added oasis');
  await app.run(30);
  await expect(page.locator('#legend')).toContainText(/moss\s*30/);

  await page.getByLabel('Shape of the region').selectOption('Freehand');
  await page.getByLabel('Food that grows there').selectOption('');
  await page.locator('#world').press('Escape');
  await page.keyboard.press('r');
  await page.keyboard.down('Enter');
  for (const key of ['ArrowLeft', 'ArrowLeft', 'ArrowUp']) await page.keyboard.press(key);
  await page.keyboard.up('Enter');
  await app.button('Add region').press('Enter');
  await app.openPanel('Editor');
  await expect(app.panel('Editor')).toContainText('oasis: { circle: [20.5, 28.5, 6.5], colour: green }');
  await expect(app.panel('Editor')).toContainText(/patch: \{ path: \[\[20, 20\](, \[\d+, \d+\]){3}\], margin: 2/);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true });

  test('a species is released by touch', async ({ app, page }) => {
    await page.goto(`${app.url}?scenario=jungle`);
    await expect(page.locator('#legend button').first()).toBeAttached();
    await app.dismissBanners();
    await app.openPanel('Species builder');
    await page.getByRole('checkbox', { name: 'Walk', exact: true }).tap();
    await app.button('Add Energy').tap();
    await app.button('Release').tap();
    await expect(page.locator('#toasts')).toContainText('Released 20 of creature');
  });
});
