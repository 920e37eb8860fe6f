/** Takes the README's pictures from the real page: npm run pictures. */
import { test } from '../tests/support/page.ts';

const PICTURES: Readonly<Record<string, number>> = {
  ecotone: 2400,
  jungle: 100_000,
  ants: 3600,
  cells: 6000,
  savanna: 600,
  'pucks-ai-4': 700,
};

test.use({ viewport: { width: 1280, height: 760 } });

for (const [id, ticks] of Object.entries(PICTURES)) {
  test(id, async ({ app, page }) => {
    await app.openAtStart(id);
    await app.run(ticks);
    await page.mouse.move(0, 0);
    await app.settle();
    await page.screenshot({ path: `docs/pictures/${id}.png` });
  });
}
