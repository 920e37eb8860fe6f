import { createHash } from 'node:crypto';
import AxeBuilder from '@axe-core/playwright';
import { expect, type Locator } from '@playwright/test';
import { loadScenario, Sandbox } from 'ecotone';
import { type App, test } from '../support/page.ts';

test.use({ draws: true });

/** The jungle, with plants made richer at tick 100 or not. */
async function runTo(tick: number, richer: boolean): Promise<Sandbox> {
  const sandbox = await Sandbox.create(await loadScenario('jungle'));
  sandbox.step(100);
  if (richer) sandbox.set('plantEnergy', 160);
  sandbox.step(tick - 100);
  return sandbox;
}

const hashAt = async (tick: number, richer: boolean): Promise<string> => (await runTo(tick, richer)).hash();

/** Without what is laid over it, or the outline of the selected side. */
async function pictureOf(app: App, world: Locator): Promise<string> {
  await app.settle();
  const style = 'main > :not(#world, #labels) { visibility: hidden }';
  const { x, y, width, height } = await world.boundingBox();
  const picture = await app.page.screenshot({
    style,
    clip: { x: x + 3, y: y + 3, width: width - 6, height: height - 6 },
  });
  return createHash('sha256').update(picture).digest('hex');
}

test('a forked run shows both sides in step, with a change on one, through a rewind and a reload', async ({
  app,
  page,
}) => {
  const [hash, selected, other] = ['#hash', '#world', '#other-world'].map((id) => page.locator(id));
  await app.openAtStart('jungle');
  await app.run(100);
  await app.openPanel('Compare');
  await app.button('Fork at this tick').click();
  await expect(page.locator('#compare-state')).toHaveText('Forked at tick 100. The sides are the same.');
  await expect(app.button('Side B')).toHaveAttribute('aria-pressed', 'true');

  await app.type('plantEnergy', '160');
  await app.run(200);
  await expect(hash).toHaveText(await hashAt(300, true));
  await expect(page.locator('#compare-changes tbody tr').first()).toHaveText('plantEnergy80160');
  await page.getByLabel('Measure to compare').selectOption('animal.count');
  const counts = [await runTo(300, false), await runTo(300, true)].map((run) => String(run.counts().animal));
  await expect(app.chart('Chart of both sides').locator('.chart-key b')).toHaveText(counts);
  await expect(page.locator('#legend b').first()).toHaveText(`A ${counts[0]} · B ${counts[1]}`);
  const [place, a, b] = [await other.boundingBox(), await pictureOf(app, other), await pictureOf(app, selected)];
  expect(a).not.toBe(b);

  await other.click();
  await expect(hash).toHaveText(await hashAt(300, false));
  await expect(page.getByRole('textbox', { name: 'plantEnergy', exact: true })).toHaveValue('80');
  await page.mouse.move(0, 0);
  expect(await selected.boundingBox()).toEqual(place);
  await expect.poll(() => pictureOf(app, other)).toBe(b);
  await expect.poll(() => pictureOf(app, selected)).toBe(a);
  const { violations } = await new AxeBuilder({ page }).include('#sides').include('#compare').analyze();
  expect(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')).toEqual([]);

  await app.goTo(150);
  await app.stored();
  await page.reload();
  await app.button('Resume').click();
  await expect(hash).toHaveText(await hashAt(150, false));
  await other.press('Enter');
  await expect(hash).toHaveText(await hashAt(150, true));

  await app.openPanel('Compare');
  await app.button('Keep side A').press('Enter');
  await expect(other).toHaveCount(0);
  await expect(hash).toHaveText(await hashAt(150, false));
  await app.openPanel('Charts');
  await expect(app.chart('Chart of measures')).toContainText('earlier run 2 (side B)');
  await app.openPanel('Compare');
  await app.button('Fork at this tick').press('Enter');
  await expect(page.locator('#compare-state')).toHaveText('Forked at tick 150. The sides are the same.');
  await expect(other.locator('canvas:not(.other-labels)')).toHaveCount(1);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true });

  test('the sides stand beside or above each other, as shows them larger, and a tap selects one', async ({
    app,
    page,
  }) => {
    await page.goto(`${app.url}?scenario=ants`);
    await app.button('Step').tap();
    await app.openPanel('Compare');
    await app.button('Fork at this tick').tap();
    await app.dismissBanners();
    await page.locator('#other-world').tap();
    await expect(app.button('Side A')).toHaveAttribute('aria-pressed', 'true');
    const [a, b] = [page.locator('#world'), page.locator('#other-world')];
    const placeOfB = async (): Promise<string> => {
      const [first, second] = [await a.boundingBox(), await b.boundingBox()];
      if (!first || !second || Math.hypot(first.width - second.width, first.height - second.height) > 1)
        return 'unlike';
      return second.x >= first.x + first.width ? 'beside' : second.y >= first.y + first.height ? 'below' : 'over';
    };
    await expect.poll(placeOfB).toBe('beside');
    await page
      .locator('#sheet')
      .getByRole('button', { name: /^Close/ })
      .tap();
    await expect.poll(placeOfB).toBe('below');
    for (const world of [a, b]) await expect(world).toBeInViewport({ ratio: 1 });
  });
});
