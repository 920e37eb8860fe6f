import { expect } from '@playwright/test';
import { test } from '../support/page.ts';

const pond = (name, mind) => `format: 2
name: ${name}
world: { width: 200, height: 200, tileSize: 10 }
species:
  cell:
    energy: { start: 10, upkeep: 0 }
    size: { radius: 30 }
    feelers: {}
    swim: {}
${mind}
populate: [{ species: cell, at: centre }]
view: { pauseOnStart: true }
`;

test("a creature's program is shown, and what is copied opens as a rule", async ({ app, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.openAtStart('jungle');
  await app.openText(pond('Owner', '    evolvedProgram: {}'));
  await page.mouse.click(...(await app.screen(200, 200))(100, 100));
  await expect(page.locator('#program-text')).toContainText('steer(heading + ');
  await page.locator('#copy-program').click();
  await expect(page.getByText('The program is copied')).toBeVisible();
  await app.openText(pond('Copy', await page.evaluate(() => navigator.clipboard.readText())));
  await page.mouse.click(...(await app.screen(200, 200))(100, 100));
  await expect(page.locator('#creature-title')).toContainText('alive');
  await expect(page.locator('#creature-program')).toBeHidden();
});
