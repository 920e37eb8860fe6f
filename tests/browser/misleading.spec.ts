/** What is on show is true of the run, and a key or a click does one thing. */
import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { Sandbox } from 'ecotone';
import { type App, test } from '../support/page.ts';

const POND = `format: 2
name: Pond
knobs:
  share: { value: 0.5, min: 0, max: 1, step: 0.01 }
  meal: { value: 80, min: 20, max: 160 }
  cost: { value: 1, min: -5, max: 5 }
world: { width: 20, height: 10 }
species:
  weed: { energy: { start: 1000000 } }
  pike:
    energy: { start: 100, upkeep: $cost }
    swim: {}
    rules: [{ name: eat, do: "for (const o of weed) take(o, 2); for (const o of pike) take(o, $share * $meal / 40)" }]
  fly:
    energy: { start: 100 }
    rules: [{ name: end, do: "if (age >= 20) die()" }]
populate:
  - { species: pike, at: [3.5, 2.5] }
  - { species: pike, at: [9.5, 7.5] }
  - { species: fly, at: [15.5, 2.5] }
  - { species: weed, at: [15.5, 7.5] }
lesson: { goal: Grow., species: pike, ticks: 10, score: meanEnergy, pass: 120 }
view: { pauseOnStart: true, speed: 10 }
`;

async function openPond(app: App): Promise<void> {
  await app.page.goto(`${app.url}?scenario=jungle`);
  await expect(app.page.locator('#legend button').first()).toBeAttached();
  await app.openText(POND);
  await app.dismissBanners();
}

const saved = async (app: App) => Sandbox.restore(readFileSync((await app.download('File', 'Save run')).path));

test('numbers run as shown, a double click acts once, and the grade and the food web are of their own ticks', async ({
  app,
  page,
}) => {
  await openPond(app);
  const field = (name: string) => page.getByRole('textbox', { name, exact: true });
  const start = await app.hash();
  await app.type('share', '0.48');
  await expect(page.locator('#hash')).not.toHaveText(start);
  await field('share').press('Control+z');
  await expect(page.locator('#hash')).toHaveText(start);
  await expect(field('share')).toHaveValue('0.5');
  await field('share').press('Control+Shift+z');
  await expect(field('share')).toHaveValue('0.48');
  await field('share').pressSequentially('7');
  await field('share').press('Control+z');
  await expect(field('share')).toHaveValue('0.48');
  await page.locator('[data-control="meal"] .tp-sldv_t').click({ position: { x: 37, y: 5 } });
  await expect(field('meal')).toHaveValue(/^(?!80$)\d+(\.\d)?$/);
  expect((await saved(app)).settings).toEqual({ share: 0.48, meal: Number(await field('meal').inputValue()) });

  await app.type('cost', '-1');
  await expect(page.locator('#toasts p').last()).toHaveText(/^Nothing has changed\. pike .*upkeep.*\(from cost\)/);

  await page.getByLabel('ticks', { exact: true }).fill('30');
  await app.button('Run').dblclick();
  await app.button('Step').dblclick();
  await expect(page.locator('#tick')).toHaveText('32');
  const grade = /Score: 13\d.* The grade, taken at tick 10, is 110(\.00)?\. That does not pass/;
  await expect(page.locator('#lesson-score')).toHaveText(grade);
  await app.openPanel('Food web');
  await expect(page.locator('#web-text')).toContainText('pike → pike');
  await app.goTo(31);
  await expect(page.locator('#web-window')).toHaveText('31');
  await expect(page.locator('#lesson-score')).toHaveText(grade);

  await app.openPanel('Editor');
  await expect(page.getByLabel('Scenario text')).toContainText('Pond');
  await page.getByLabel('Scenario text').press('Control+a');
  await page.keyboard.insertText(
    'format: 2\nspecies:\n  a:\n    script:\n      source: |\n        1;\n        let b b;\n',
  );
  await expect(page.locator('#editor-problems')).toContainText(/Line 7.*SyntaxError/);
  await expect(page.locator('#editor .cm-lintRange-error').first()).toContainText('let');
});

test('only the chosen creature is driven, and keys go where they are meant', async ({ app, page }) => {
  await openPond(app);
  const at = await app.screen(20, 10);
  await page.mouse.click(...at(3.5, 2.5));
  await app.button('Drive').click();
  await expect(app.button('Drive')).toHaveAttribute('aria-pressed', 'true');
  await page.keyboard.press('Space');
  await expect(app.button('Pause')).toBeVisible();
  await page.keyboard.press('Space');
  await expect(app.button('Play')).toBeVisible();
  await app.run(3);
  const end = await app.tick();
  await page.getByRole('slider', { name: 'Timeline' }).press('ArrowLeft');
  await expect(page.locator('#tick')).toHaveText(String(end - 1));
  await expect(page.locator('#past')).toBeVisible();
  await app.goTo(0);
  await page.mouse.click(...at(15.5, 2.5));
  await expect(page.locator('#creature-title')).toHaveText(/^fly/);
  await app.goTo(end);
  expect((await saved(app)).log).toEqual([
    { at: 0, drive: { uid: 1, thrust: 0 } },
    { at: end, drive: null },
  ]);

  await app.goTo(0);
  await page.mouse.click(...at(15.5, 2.5));
  await app.button('Play').click();
  await page.locator('#creature-name').pressSequentially('Mayfly');
  await expect(page.locator('#creature-title')).toHaveText(/dead$/);
  await page.keyboard.type(' 5');
  await app.settle();
  await expect(page.locator('#tool-inspect')).toBeChecked();
  await expect(app.button('Pause')).toBeVisible();
});

test('a double click in the gallery paints nothing, and a run that plays has no line for a rewind', async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    const { fillRect } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillRect = function (...area) {
      if (this.canvas.closest('#plot')) performance.mark('rule');
      fillRect.apply(this, area);
    };
  });
  const rules = () => page.evaluate(() => performance.getEntriesByName('rule').length);
  await openPond(app);
  await app.tool('Wall');
  const overWorld = (await app.screen(20, 10))(10, 1);
  await page.locator('#world').evaluate((world) => {
    world.addEventListener('pointerdown', () => world.toggleAttribute('data-pressed', true));
  });
  await app.button('Gallery').click();
  await expect(page.locator('#gallery article').first()).toBeVisible();
  // A locator's own dblclick would keep the second click from anything else.
  await page.mouse.dblclick(...overWorld);
  await expect(page.locator('h1')).not.toHaveText('Pond');
  await app.fromGallery('Jungle');
  await expect(page.locator('h1')).toHaveText('Jungle');
  await page.getByLabel('Speed', { exact: true }).press('End');
  await expect(page.locator('#tick')).toHaveText(/,/);
  await app.button('Pause').click();
  await expect(page.locator('#world')).not.toHaveAttribute('data-pressed');
  expect(await rules()).toBe(0);
  await app.goTo(5);
  await expect.poll(rules).toBeGreaterThan(0);
});
