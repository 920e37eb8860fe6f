import { expect } from '@playwright/test';
import { loadScenario, Sandbox } from 'ecotone';
import { test } from '../support/page.ts';

const HEN = `format: 2
name: Hen
world: { width: 20, height: 10 }
species:
  hen: { energy: { start: 30 }, walk: { cost: 1 } }
populate: [{ species: hen, tile: [3, 3], heading: 0 }]
view: { pauseOnStart: true }
`;

test("the inspector switches off one creature's trait, and a rewind and a reload show it as it was", async ({
  app,
  page,
}) => {
  await app.openAtStart('jungle');
  await app.openText(HEN);
  await app.dismissBanners();
  await app.run(1);
  await page.mouse.click(...(await app.screen(20, 10))(3.5, 2.5));
  const walk = page.getByRole('checkbox', { name: 'walk', exact: true });
  await walk.click();
  await expect(walk).not.toBeChecked();
  await app.run(5);

  const sandbox = await Sandbox.create(await loadScenario(Buffer.from(HEN)));
  sandbox.step();
  sandbox.switchTrait(sandbox.uids('hen')[0], 'walk', false);
  sandbox.step(5);
  expect(sandbox.agents()).toMatchObject([{ y: 2.5, energy: 29 }]);
  expect(await app.hash()).toBe(sandbox.hash());
  const link = await app.shareLink();
  await app.goTo(0);
  await expect(walk).toBeChecked();
  await page.goto('about:blank');
  await page.goto(link);
  await expect(page.locator('#hash')).toHaveText(sandbox.hash());
});

for (const [label, border] of [
  ['walled in', 'wall'],
  ['keeps newcomers in', ['/cells/cell', '/cells/food']],
  ['keeps natives out', ['/animal', '/plant']],
  ['closed to some species', ['/animal', '/cells/cell']],
] as const) {
  test(`a world is added with a border that is "${label}"`, async ({ app, page }) => {
    await app.openAtStart('jungle');
    await app.tool('Add a world');
    await page.getByLabel('World to add').selectOption('cells');
    await page.getByLabel('Border').selectOption({ label });
    if (label.startsWith('closed')) await page.getByLabel('Species or tags that cannot cross').fill('animal, cell');
    const onScreen = await app.screen(100, 30);
    await app.drag(onScreen(40.5, 25.5), onScreen(5.5, 2.5));
    await app.button('Add it').click();
    await expect(page.locator('#legend')).toContainText('cells/cell');
    await app.run(20);

    const sandbox = await Sandbox.create(await loadScenario('jungle'));
    sandbox.addWorld(await loadScenario('cells'), { as: 'cells', in: { tiles: [5, 2, 36, 24] }, border });
    sandbox.step(20);
    expect(await app.hash()).toBe(sandbox.hash());
  });
}
