import { expect } from '@playwright/test';
import { CLOCKWORK } from '../support/authored.ts';
import { test } from '../support/page.ts';

test('the editor colours, explains and completes a rule, and underlines the very word at fault', async ({
  app,
  page,
}) => {
  await app.openAtStart('flock');
  for (const name of ['File', 'New']) await app.button(name).click();
  const text = page.getByLabel('Scenario text');
  await expect(text).toContainText('# A small world to start from');
  await text.press('ControlOrMeta+a');
  await page.keyboard.insertText(CLOCKWORK);
  await text.press('ControlOrMeta+Home');
  const lineWith = (words) => page.locator('#editor .cm-line', { hasText: words });
  await expect(lineWith('upkeep').locator('.rule-knob')).toHaveText('$rate');
  await expect(lineWith('fly:').locator('.rule-word')).toHaveText("'sick'");

  await lineWith('const bite').locator('.rule-function').hover();
  await expect(page.locator('.cm-tooltip .help')).toHaveText('min(a, ...b): The least of two or more numbers');
  await lineWith('grass -= bite').locator('.rule-value').hover();
  await expect(page.locator('.cm-tooltip .help')).toHaveText('grass, field: What hares eat. Starts at 2');

  await lineWith('gain(bite)').click();
  await page.keyboard.press('End');
  const offered = page.locator('.cm-completionLabel');
  for (const [typed, first] of [
    ['; if (heal', 'health'],
    ["th == 'si", 'sick'],
    ["ck' && $ra", '$rate'],
    ['te > tile.gr', 'grass'],
  ]) {
    await page.keyboard.type(typed);
    await expect(offered.first()).toHaveText(first);
  }
  await page.keyboard.type('as + 1) di');
  await expect(offered.first()).toHaveText('die');
  await page.keyboard.type('e()');
  await expect(page.locator('#editor-problems')).toContainText('Did you mean "grass"?');
  await expect(page.locator('.cm-lintRange-error')).toHaveText('gras');
});
