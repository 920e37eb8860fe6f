import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { test } from '../support/page.ts';

/** Hares gain their bite in each tick, and at tick 5 a better one takes the first one's place. */
const HARES = `format: 2
name: Hares
world: { width: 20, height: 10 }
species:
  hare:
    genes: { bite: 1 }
    energy: {}
    rules: [{ name: nibble, do: gain(bite) }]
populate: [{ species: hare, at: [3.5, 2.5] }]
schedule:
  - { at: 5, remove: { species: hare } }
  - { at: 5, place: { species: hare, at: [3.5, 2.5], genes: { bite: 3 } } }
view: { pauseOnStart: true }
`;

test('the arena compares moments and kept creatures, can be cancelled, and leaves the run as it is', async ({
  app,
  page,
}) => {
  await page.goto(`${app.url}?scenario=jungle`);
  await expect(page.locator('#legend button').first()).toBeAttached();
  await app.openText(HARES);
  await app.dismissBanners();
  await app.run(8);
  await page.mouse.click(...(await app.screen(20, 10))(3.5, 2.5));
  await app.type('Name', '<b>Ada</b>');
  await app.button('Keep it').click();
  const hash = await app.hash();
  const panel = page.locator('#arena');
  const intake = panel.locator('figure').first();

  await app.openPanel('Arena');
  await expect(panel.getByLabel('First side', { exact: true })).toHaveValue('fresh');
  await panel.getByLabel('First side', { exact: true }).selectOption('Those alive at tick');
  await panel.getByLabel('Ticks').fill('10');
  await app.button('Compare').click();
  await expect(intake).toContainText('The second (hare at tick 8) took in more energy, and led in 10 of 10 seeds.');
  await expect(intake.locator('.difference')).toContainText('20 (20 to 20)');
  const rows = readFileSync((await app.download('Download the seeds as CSV')).path, 'utf8').trim();
  expect(rows.split('\n')).toHaveLength(21);

  await panel.getByLabel("First side's tick").fill('1000000000');
  await app.button('Compare').click();
  await expect(panel).toContainText('Running to tick 1,000,000,000');
  await panel.getByRole('button', { name: 'Cancel' }).click();
  await expect(panel.getByRole('alert')).toHaveText('Cancelled.');
  expect([await app.tick(), await app.hash()]).toEqual([8, hash]);

  await app.goTo(2);
  await panel.getByLabel('First side', { exact: true }).selectOption('My creatures: <b>Ada</b>');
  await app.button('Compare').click();
  await expect(intake).toContainText('The first (<b>Ada</b>) took in more energy');
  await expect(intake.locator('.difference')).toContainText('-20 (-20 to -20)');

  await app.fromGallery('Jungle');
  await app.button('Compare').click();
  await expect(panel.getByRole('alert')).toContainText('this world has no species called "hare"');
  await expect(intake).toHaveCount(0);
});
