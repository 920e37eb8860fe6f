import { expect } from '@playwright/test';
import { loadScenario, Sandbox } from 'ecotone';
import { test } from '../support/page.ts';

const COST = 'species.animal.walk.cost';

test('a parameter is let evolve, which a rewind, a save and the editor all keep, and a reset takes back', async ({
  app,
  page,
}) => {
  await app.openAtStart('jungle');
  const [row, search] = [page.locator(`[data-control="${COST}"]`), page.getByLabel('Search the controls')];
  const field = page.getByRole('textbox', { name: COST, exact: true });
  await search.fill('plant.edible');
  await expect(page.locator('[data-control="species.plant.edible.energy"]')).toBeVisible();
  await expect(page.getByRole('button', { name: /^Let .* evolve$/ })).toHaveCount(0);
  await search.fill('animal walk');
  await app.run(10);
  await row.hover();
  await app.button(`Let ${COST} evolve`).click();
  await expect(field).toHaveValue('= walkCost');
  await expect(page.getByRole('textbox', { name: 'species.animal.genes.walkCost.spread' })).toHaveValue('0.05');
  await app.run(300);
  await expect(row).toContainText(/now [\d.]+ to [\d.]+/);
  const hash = await app.hash();

  await app.goTo(5);
  await expect(field).toHaveValue('1');
  await app.goTo(310);
  await expect(field).toHaveValue('= walkCost');
  await expect(page.locator('#hash')).toHaveText(hash);

  const { path } = await app.download('File', 'Save run');
  const saved = await Sandbox.create(await loadScenario(path));
  expect(saved.hash()).toBe(hash);
  expect(saved.measure()['animal.sd:walkCost']).toBeGreaterThan(0);
  await app.openAtStart('flock');
  await page.locator('#file').setInputFiles(path);
  await expect(page.locator('#hash')).toHaveText(hash);
  await search.fill('animal walk');
  await expect(field).toHaveValue('= walkCost');

  await app.button(`Reset ${COST}`).click();
  await expect(field).toHaveValue('1');
  await expect(page.locator('[data-control*="walkCost"]')).toHaveCount(0);
  await app.button('Undo').click();
  await expect(page.locator('#hash')).toHaveText(hash);
  await app.openPanel('Editor');
  await expect(page.locator('.cm-content').first()).toContainText('= walkCost');
});
