import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { type App, test } from '../support/page.ts';
import { CLI } from '../support/server.ts';

/** Gives the command that the panel shows to a shell, and compares what that writes with the panel's downloads. */
async function expectSameAsCommand(app: App, folder: string, stem: string): Promise<void> {
  const command = app.page.locator('#experiment-command');
  await expect(command).toContainText(`--out ${stem}.csv`);
  const script = `ecotone() { "$NODE" "$CLI" "$@" --workers 1; }; ${await command.textContent()}`;
  const env = { ...process.env, NODE: process.execPath, CLI };
  expect(spawnSync('sh', ['-c', script], { cwd: folder, env, encoding: 'utf8' })).toMatchObject({ status: 0 });
  for (const button of ['Table of runs', 'Report']) {
    const { name, path } = await app.download(button);
    expect(readFileSync(path, 'latin1')).toBe(readFileSync(join(folder, name), 'latin1'));
  }
}

test('experiments on one knob and on two are kept, and download as the command writes them', async ({
  app,
  page,
}, info) => {
  const folder = info.outputPath('sweeps');
  mkdirSync(folder, { recursive: true });
  const progress = page.locator('#experiment-progress');
  await app.openAtStart('jungle');
  await app.openPanel('Experiment');
  await page.getByLabel('Knob to vary').focus();
  for (const key of ['Tab', 'Tab', 'Tab', 'Tab', '2', 'Tab', '6', '0', 'Enter']) await page.keyboard.press(key);
  await expect(progress).toHaveText('6 of 6 runs');
  await expect(app.button('Scenario file')).toBeHidden();
  await expectSameAsCommand(app, folder, 'jungle-experiment-1');

  await app.type('junglePlantsPerDay', '3');
  await page.getByLabel('Second knob').selectOption({ index: 2 });
  await page.getByLabel('Replicates').fill('1');
  await page.getByLabel('Stop rules').fill('animals.count > 3');
  await app.button('Start').click();
  await expect(page.locator('#experiment-problem')).toContainText('animal.count');
  await page.getByLabel('Stop rules').fill('extinct\ncount(plant) > 70');
  await app.button('Start').click();
  await expect(progress).toHaveText('9 of 9 runs');
  await page.getByLabel('Measure at the end').selectOption('tick');
  await expect(app.chart('Outcomes').locator('.chart-key')).toContainText('mean tick');
  await expect(page.locator('#experiment-rows .stopped').first()).toBeVisible();
  const rows = await page.locator('#experiment-rows').innerText();

  await app.button('Restart').click();
  await app.stored();
  await page.reload();
  await app.button('Resume').click();
  await app.openPanel('Experiment');
  await page.getByLabel('Measure at the end').selectOption('tick');
  await expect(page.locator('#experiment-rows')).toHaveText(rows, { useInnerText: true });
  const scenario = await app.download('Scenario file');
  copyFileSync(scenario.path, join(folder, scenario.name));
  await expectSameAsCommand(app, folder, 'jungle-experiment-2');
  await page.getByLabel('Results to show').selectOption('1. Jungle: plantEnergy');
  await expect(progress).toHaveText('6 of 6 runs');
});
