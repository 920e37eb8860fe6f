import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { test } from '../support/page.ts';

/** Fills the browser's store from a blank page at the same origin, and then opens the real one. The file has every key
 * and value that a format's page left in IndexedDB after some use, with bytes written as `{ base64 }`. */
async function comeBack(page: Page, url: string, format = 1): Promise<void> {
  const stored = readFileSync(`tests/frozen/format-${format}/browser-store.json`, 'utf8');
  await page.route(url, (route) => route.fulfill({ contentType: 'text/html', body: '' }), { times: 1 });
  await page.goto(url);
  await page.evaluate(async (text) => {
    const entries = JSON.parse(text, (_, value) =>
      value?.base64 === undefined ? value : Uint8Array.from(atob(value.base64), (letter) => letter.charCodeAt(0)),
    );
    const opening = indexedDB.open('ecotone');
    opening.onupgradeneeded = () => {
      const store = opening.result.createObjectStore('kept');
      for (const [key, value] of Object.entries(entries)) store.put(value, key);
    };
    await new Promise((opened) => opening.addEventListener('success', opened));
    opening.result.close();
  }, stored);
  await page.goto(url);
}

test('an autosave of format 1 opens where it was left, with its future and the unapplied text', async ({
  app,
  page,
}) => {
  await comeBack(page, app.url);
  await expect(page.locator('#banner-autosave')).toContainText('You left Savanna at tick 30.');
  await app.button('Resume').click();
  await expect(page.locator('#hash')).toHaveText('1c5d2bae71ac6362');
  await app.goTo(100);
  await expect(page.locator('#hash')).toHaveText('c027f2d87c5124de');
  await expect(page.getByRole('textbox', { name: 'grassEnergy', exact: true })).toHaveValue(/^33(\.0+)?$/);
  await app.openPanel('Editor');
  await app.button('Bring back the text that you did not apply last time').click();
  await expect(page.getByLabel('Scenario text')).toContainText('Half written');
});

test('a scenario, its settings and a creature that format 1 kept are still there', async ({ app, page }) => {
  await comeBack(page, app.url);
  await expect(page.locator('#banner-autosave')).toBeVisible();
  await app.fromGallery('Yard');
  await expect(page.locator('h1')).toHaveText('Yard');
  await expect(page.getByRole('textbox', { name: 'cost', exact: true })).toHaveValue(/^3(\.0+)?$/);
  await app.dismissBanners();
  await app.tool('Place');
  await page.getByLabel('What the tool puts down').selectOption('My creatures: Ginger');
  await page.mouse.click(...(await app.screen(20, 10))(10.5, 5.5));
  await expect(page.locator('#legend')).toContainText('/hen');
});

test('the projects, bin, scenarios, creatures, layout and theme that format 2 kept are still there', async ({
  app,
  page,
}) => {
  const preferences = JSON.parse(readFileSync('tests/frozen/format-2/browser-preferences.json', 'utf8'));
  await page.addInitScript((kept) => Object.assign(localStorage, kept), preferences);
  await comeBack(page, app.url, 2);
  await expect(page.locator('#banner-autosave')).toContainText('You left Every word at tick 41.');
  await app.button('Resume').click();
  await expect(page.locator('#hash')).toHaveText('d331c87a6877156d');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'light');
  await expect(app.panel('Tree')).toBeVisible();
  await app.button('Gallery').click();
  await expect(page.getByRole('region', { name: 'My creatures' })).toContainText('Ada');
  await page.locator('#bin summary').click();
  await app.button('Get back Yard, tick 60').click();
  await expect(page.locator('#tick')).toHaveText('60');
  await app.button('Gallery').click();
  await page.getByRole('region', { name: 'My scenarios' }).getByRole('button', { name: 'Yard', exact: true }).click();
  await expect(page.locator('#tick')).toHaveText('0');
  await expect(page.getByRole('textbox', { name: 'cost', exact: true })).toHaveValue('3');
});
