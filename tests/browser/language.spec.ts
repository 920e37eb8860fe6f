import { expect } from '@playwright/test';
import { loadScenario, Sandbox } from 'ecotone';
import { decode } from 'fast-png';
import { type App, test } from '../support/page.ts';

test.use({ draws: true });

const HARES = `format: 2
name: Hares
knobs: { haste: 2 }
world: { width: 20, height: 10 }
species:
  hare:
    vars: { health: { choices: [well, sick] }, vigour: 1 }
    energy: { start: 50, upkeep: = vigour * $haste }
    look: { colourBy: health }
    rules: [{ name: nibble, do: gain(1) }]
populate:
  - { species: hare, at: [3.5, 2.5] }
  - { species: hare, at: [9.5, 2.5], vars: { vigour: 3 } }
measures:
  sick: count(hare, o => o.health == 'sick')
  well: count(hare, o => o.health == 'well')
view: { pauseOnStart: true, chart: sick }
`;

const FIRE = `format: 2
name: Fire
world: { width: 21, height: 10 }
vars: { share: 0 }
fields:
  cell: { choices: [tree, fire, ash], colour: ['#00ff00', '#ff0000', '#0000ff'] }
rules:
  - { name: burn, for: tiles, do: "if (cell == 'fire') cell = 'ash'" }
  - { name: end, for: world, do: "if (tick == 2) stop('<b>out</b>'); share = 1 / (4 - tick)" }
view: { pauseOnStart: true }
`;

async function open(app: App, text: string): Promise<void> {
  await app.page.goto(`${app.url}?scenario=jungle`);
  await expect(app.page.locator('#legend button').first()).toBeAttached();
  await app.openText(text);
  await app.dismissBanners();
}

test('a field is painted, drawn and read, and a stop and a fault pause a run that a link still replays', async ({
  app,
  page,
}) => {
  await open(app, FIRE);
  const [x, y] = (await app.screen(21, 10))(15.5, 3.5);
  const pixel = async () => [
    ...decode(await page.screenshot({ clip: { x, y, width: 1, height: 1 } })).data.slice(0, 3),
  ];
  await expect(page.locator('#colour-keys')).toHaveText('celltreefireash');
  await app.tool('Field');
  await page.mouse.click(x, y);
  await expect(page.locator('#tile-values')).toHaveText('Tile 15, 3: cell fire');
  await expect.poll(pixel).toEqual([255, 0, 0]);

  await app.button('Play').click();
  await expect(page.locator('#banner-halt p')).toHaveText('A rule stopped the run at tick 2: <b>out</b>');
  await app.button('Play').click();
  await expect(page.locator('#banner-halt')).toContainText(/rule end failed.*tick 4/);
  const { path } = await app.download('Save this run');
  expect((await Sandbox.create(await loadScenario(path))).hash()).toBe(await app.hash());
  await app.run(2);
  await expect(page.locator('#banner-halt')).toBeHidden();

  const [hash, link] = [await app.hash(), await app.shareLink()];
  await app.goTo(0);
  await expect.poll(pixel).toEqual([255, 0, 0]);
  await page.goto('about:blank');
  await page.goto(link);
  await expect(page.locator('#hash')).toHaveText(hash);
  await expect.poll(pixel).toEqual([0, 0, 255]);
  await page.getByRole('checkbox', { name: 'cell' }).uncheck();
  await expect.poll(pixel).toEqual([0x13, 0x1b, 0x22]);
});

test('variables, formulas, rules and measures can be seen and changed', async ({ app, page }) => {
  await open(app, HARES);
  const [upkeep, search] = ['species.hare.energy.upkeep', page.getByLabel('Search the controls')];
  const [row, field] = [page.locator(`[data-control="${upkeep}"]`), page.getByRole('textbox', { name: upkeep })];
  await search.fill('energy.upkeep');
  await expect(row).toContainText('now 2 to 6');
  await app.type(upkeep, '= vigour + $haste');
  await expect(row).toContainText('now 3 to 5');
  await app.button(`Formula for ${upkeep}`).click();
  await expect(field).toHaveValue('4');
  await app.button(`Formula for ${upkeep}`).click();
  await expect(field).toHaveValue('= 4');
  await search.fill('nibble');
  await app.run(1);
  await page.getByRole('checkbox', { name: 'systems.hare.nibble' }).click();
  await app.run(1);

  await page.mouse.click(...(await app.screen(20, 10))(3.5, 2.5));
  await app.openPanel('Evaluate');
  await page.getByLabel('Whom it is for').selectOption('chosen');
  await app.type('Expression or statement', 'energy');
  await expect(page.locator('#evaluate-answers output')).toHaveText(['43']);
  await page.getByLabel('Expression or statement').fill("health = 'sick'");
  await app.button('Run once').click();
  await app.openPanel('Inspector');
  await expect(page.locator('#creature-vars')).toContainText('healthsick');

  await app.openPanel('Charts');
  await page.getByRole('checkbox', { name: 'well' }).check();
  await expect(app.chart('Chart of measures').getByRole('listitem')).toHaveText(['sick1', 'well1']);
  await app.button('Undo').click();
  await expect(app.chart('Chart of a species').locator('.note')).toHaveText('2 alive: 2 well, 0 sick.');
});
