import { expect } from '@playwright/test';
import { test } from '../support/page.ts';

test('a knob is made to ramp, kept in a set and replayed, and the tick shows what each system reads', async ({
  app,
  page,
}) => {
  const row = page.locator('#controls [data-control="plantEnergy"]');
  const field = row.getByRole('textbox');
  const keep = async (name) => {
    await page.getByLabel('What to call these values').fill(name);
    await page.keyboard.press('Enter');
    await expect(app.button(`Use the set ${name}`)).toHaveAttribute('aria-pressed', 'true');
  };
  await app.openAtStart('jungle');
  await expect(row).toContainText(/Plant energy.*plantEnergy/);
  await keep('steady');

  await row.getByRole('button', { name: 'Vary plantEnergy over time' }).press('Enter');
  await expect(page.getByRole('dialog').getByLabel('How')).toBeFocused();
  for (const typed of ['80', '20', '100']) {
    await page.keyboard.press('Tab');
    await page.keyboard.type(typed);
  }
  await page.keyboard.press('Enter');
  await expect(field).toHaveValue('= 80 - 60 * clamp(tick / 100, 0, 1)');
  await keep('famine');
  await app.run(50);
  await expect(row).toContainText('now 50');

  await app.button('Use the set steady').click();
  await expect(field).toHaveValue('80');
  await app.button('Use the set famine').click();
  await expect(row).toContainText('now 50');
  await app.button('Systems').click();
  await app.run(25);
  await expect(app.button('3. Movement')).toBeVisible();
  await app.button('What walk reads').click();
  await app.type('species.animal.walk.cost', '2');
  await expect(page.locator('#controls [data-control="moveEnergy"] input')).toHaveValue('2');
  await app.run(5);
  const hash = await app.hash();
  await app.goTo(10);
  await app.goTo(80);
  await expect(page.locator('#hash')).toHaveText(hash);

  await app.stored();
  await page.goto(app.url);
  await app.button('Resume').click();
  await expect(page.locator('#hash')).toHaveText(hash);
  await app.button('Delete the set steady').click();
  await app.button('Bring it back').click();
  await app.button('Use the set steady').click();
  await expect(field).toHaveValue('80');

  await row.hover();
  await app.button('Vary plantEnergy over time').click();
  await page.getByRole('dialog').getByLabel('How').selectOption('Oscillate smoothly');
  await app.button('Use this formula').click();
  await expect(field).toHaveValue('= 120 - 40 * cos(2 * pi * (tick - 80) / 1000)');
});
