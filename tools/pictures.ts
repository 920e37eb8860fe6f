/** Takes the pictures of the README and the docs from the real page: npm run pictures. */
import { test } from '../tests/support/page.ts';

test.use({ draws: true, arrangement: '', viewport: { width: 1280, height: 760 }, actionTimeout: 15_000 });

const PICTURES: Readonly<Record<string, number>> = {
  ecotone: 2400,
  jungle: 100_000,
  ants: 3600,
  cells: 6000,
  savanna: 600,
  'pucks-ai-4': 700,
};

for (const [id, ticks] of Object.entries(PICTURES)) {
  test(id, async ({ app, page }) => {
    await app.openAtStart(id);
    await app.run(ticks);
    await page.mouse.move(0, 0);
    await app.settle();
    await page.screenshot({ path: `docs/pictures/${id}.png` });
  });
}

test('laboratory', async ({ app, page }) => {
  await app.openAtStart('jungle');
  await app.run(40_000);
  await app.button('Analyse').click();
  await app.openPanel('Tree');
  await page.locator('#tree .chart-plot[tabindex]').press('ArrowDown');
  await app.openPanel('Charts');
  await page.getByLabel('Measure', { exact: true }).selectOption('straightnessGap');
  await page.getByRole('heading', { name: 'straightnessGap' }).waitFor();
  await page.mouse.move(0, 0);
  await app.settle();
  await page.screenshot({ path: 'docs/pictures/laboratory.png' });
});
