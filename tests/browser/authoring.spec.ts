import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { loadScenario, replicateSeed, Sandbox } from 'ecotone';
import { App, test } from '../support/page.ts';
import { serve } from '../support/server.ts';

const saved = async (app) => Sandbox.restore(readFileSync((await app.download('File', 'Save run')).path));

/** Puts the cursor at the end of the line that holds some text. */
async function atEndOf(page, text) {
  await page.locator('#editor .cm-line', { hasText: text }).click();
  await page.keyboard.press('End');
}

async function useScript(app, source) {
  await app.page.getByLabel('Script text').fill(source);
  await app.button('Use it now').click();
}

test('a scenario is written from the template, an underlined error is fixed, and a script is seen to act', async ({
  app,
  page,
}) => {
  await app.openAtStart('flock');
  for (const name of ['File', 'New']) await app.button(name).click();
  await expect(page.getByLabel('Scenario text')).toContainText('# A small world to start from');
  await app.run(5);
  await atEndOf(page, 'rooted: {}');
  await page.keyboard.type('\nregro');
  await expect(page.getByRole('option', { name: 'regrow' })).toBeVisible();
  await page.keyboard.type('w: { afer: 3 }');
  await expect(page.locator('.cm-lintRange-error')).toHaveText('afer: 3');
  await expect(page.locator('#editor-problems')).toContainText('Did you mean "after"?');
  await page.locator('#editor-problems button').click();
  for (const key of ['ArrowRight', 'ArrowRight', 't']) await page.keyboard.press(key);
  await expect(page.locator('.cm-lintRange-error')).toHaveCount(0);
  await page.locator('#editor .cm-line span', { hasText: /^edible$/ }).hover();
  await expect(page.locator('.cm-tooltip .help')).toContainText('Is food');

  // A control's change flows into the text, around what has been typed and not yet applied.
  await app.type('cloverEnergy', '35');
  await expect(page.getByLabel('Scenario text')).toContainText('cloverEnergy: { value: 35, min: 1');
  const tick = await app.tick();
  await app.button('Apply').click();
  await expect(page.locator('#editor-state')).toHaveText('Applied.');
  const applied = await saved(app);
  expect([applied.tick, applied.species[0].traits, applied.knobs[0].value]).toEqual([
    tick,
    expect.arrayContaining(['regrow']),
    35,
  ]);

  await atEndOf(page, 'edges: wrap');
  for (const key of ['ArrowLeft', 'ArrowLeft', 'Backspace', 'Backspace', 'Backspace', 'a', 'l', 'l', 'Control+Enter'])
    await page.keyboard.press(key);
  await expect(page.locator('#editor-state')).toContainText('world.edges needs a restart');
  await app.button('Restart with it').click();
  await expect(page.locator('#tick')).toHaveText('0');

  await app.openPanel('Script');
  await useScript(app, 'function propose(self) { console.log("<b>east</b>"); return { rotation: Math.PI / 2 }; }');
  await expect(page.locator('#script-state')).toHaveText('Applied.');
  await app.run(3);
  await expect(page.locator('#console li').last()).toContainText('<b>east</b>');
  const rabbits = (await saved(app)).agents('rabbit').filter(({ age }) => age > 0);
  expect(new Set(rabbits.map(({ heading }) => heading))).toEqual(new Set([Math.PI / 2]));
});

test('unapplied text is never garbled by the run, and is there after a reload', async ({ app, page }) => {
  const text = page.getByLabel('Scenario text');
  await app.openAtStart('flock');
  await app.openText('format: 1\nname: Mine\nknobs: { meal: 5 }\nview: { pauseOnStart: true }\n');
  await app.openPanel('Editor');
  await expect(text).toContainText('meal: 5');
  await text.fill('format: 1\nname: Mine\nknobs: { meal: 9 }\nview: { pauseOnStart: true }\n');
  await expect(page.locator('#editor-state')).toHaveText('Not applied yet.');
  await app.type('meal', '4');
  await expect(page.locator('#editor-state')).toContainText('The run has changed knobs.meal too');
  await expect(text).toContainText('{ meal: 9 }');
  await app.stored();
  await page.reload();
  await app.button('Resume').click();
  await app.openPanel('Editor');
  await expect(text).toContainText('{ meal: 9 }');
});

test('a lesson shows its score, and a script with a global counter has the hash that it has in Node, also after a rewind', async ({
  app,
  page,
}) => {
  const source =
    'let n = 0;\nfunction propose(self) { n++; return { acceleration: 0.1 * n, rotation: Math.random() + Math.sin(self.steps) }; }';
  const sandbox = await Sandbox.create(await loadScenario('pucks-ai-1'));
  await sandbox.giveScript('user', { source });
  await app.openAtStart('pucks-ai-1');
  await useScript(app, source);
  await expect(page.locator('#script-state')).toHaveText('Applied.');
  await app.run(100);
  await app.goTo(70);
  sandbox.step(70);
  await expect(page.locator('#hash')).toHaveText(sandbox.hash());
  await expect(page.locator('#lesson')).toContainText(`Score: ${sandbox.lesson.score} ticks lived`);
});

test('a script that goes wrong in any way is stopped and named, and the world and the script are kept', async ({
  app,
  page,
}) => {
  await app.openAtStart('pucks-ai-1');
  await useScript(app, 'function propose(self) {\n  return {;\n}');
  await expect(page.locator('#script-problems')).toContainText('Line 2');
  const FAULTS = [
    ['for (;;);', /budget|steps/],
    ['return propose(self);', /stack|recurs|deep/],
    ['for (const all = []; ; ) all.push(new Array(1e6).fill(1));', /memory/],
    ['throw new Error("oops");', /oops/],
    ['return 7;', /must return a proposal/],
  ];
  for (const [i, [body, message]] of FAULTS.entries()) {
    await useScript(app, `function propose(self) {\n  ${body}\n}`);
    await expect(page.locator('#script-state')).toHaveText('Applied.');
    await app.button('Play').click();
    await expect(page.locator('#script-problems')).toContainText(new RegExp(`user \\d+, tick ${i + 1}\\)`));
    await expect(page.locator('#script-problems')).toContainText(message);
    await expect(page.locator('#tick')).toHaveText(String(i + 1));
  }
  await expect(page.locator('body')).toHaveAttribute('data-autosaved', '5');
  await useScript(app, 'const big = new Array(400000).fill(1);\nfunction propose(self) { for (;;) big.indexOf(2); }');
  await expect(page.locator('#script-state')).toHaveText('Applied.');
  await app.button('Play').click();
  await expect(page.locator('#banner-crash')).toContainText(
    'Stopped the script of user: it was still running after 6 s. The run is back at tick 5',
  );
  await expect(page.getByLabel('Script text')).toContainText('big.indexOf(2)');
  await useScript(app, 'function propose(self) { return {}; }');
  await expect(page.locator('#banner-crash')).toHaveCount(0);
});

test('a file opened in the page can include nothing but built-ins, kept scenarios and what came with it', async ({
  app,
  page,
}) => {
  await app.openAtStart('flock');
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  const text = `format: 1\ninclude: ['${app.url}secret.yaml', ../secret.yaml]\nspecies: { a: { script: { file: secret.js } } }`;
  await page.locator('#file').setInputFiles({ name: 'nosy.yaml', mimeType: 'text/plain', buffer: Buffer.from(text) });
  await expect(
    page.locator('#report li').filter({ hasText: 'neither a built-in nor among the files opened' }),
  ).toHaveCount(3);
  expect(asked.filter((url) => url.includes('secret'))).toEqual([]);
});

test('each save of a served file is applied, and its problems show over the running world', async ({
  page,
  context,
}) => {
  const folder = mkdtempSync(join(tmpdir(), 'ecotone-'));
  const path = join(folder, 'mine.yaml');
  const write = (energy, width = 20) =>
    writeFileSync(
      path,
      `format: 1\nknobs: { meal: ${energy} }\nworld: { width: ${width} }\nspecies: { corn: { edible: { energy: $meal } } }\n`,
    );
  write(5);
  const { url, stop } = await serve('serve', path);
  try {
    const [app, knob] = [new App(page, url), page.getByRole('textbox', { name: 'meal', exact: true })];
    await page.goto(url);
    await app.openPanel('Controls');
    await expect(knob).toHaveValue('5');
    await app.run(10);
    const tick = await app.tick();
    write('[');
    await expect(page.locator('#banner-file')).toContainText('mine.yaml:');
    write(8);
    await expect(knob).toHaveValue('8');
    expect([await app.tick(), await page.locator('#banner-file').count()]).toEqual([tick, 0]);
    write(8, 30);
    await app.button('Restart with it').click();
    await expect(page.locator('#tick')).toHaveText('0');

    // It goes on following after a resume, and keeps what was written in the page.
    await app.openPanel('Editor');
    await page.getByLabel('Scenario text').press('Control+End');
    await page.keyboard.type('name: From the page');
    await app.button('Apply').click();
    await expect(page.locator('h1')).toHaveText('From the page');
    await app.stored();
    await page.reload();
    await app.button('Resume').click();
    await expect(page.locator('h1')).toHaveText('From the page');
    write(9, 30);
    await expect(knob).toHaveValue('9');
    await expect(page.locator('h1')).toHaveText('From the page');

    // And after a reload while the file is broken, in the seventh tab as in the first.
    write('[');
    await expect(page.locator('#banner-file')).toContainText('mine.yaml:');
    await page.reload();
    await expect(page.locator('#report')).toContainText('mine.yaml:');
    await expect(page.locator('#legend button').first()).toBeAttached();
    write(11);
    await expect(knob).toHaveValue('11');
    await context.addInitScript(() => Object.assign(window, { WebGLRenderingContext: undefined }));
    for (let i = 0; i < 6; i++) await (await context.newPage()).goto(url);
    const last = context.pages().at(-1).getByRole('textbox', { name: 'meal', exact: true });
    await expect(last).toHaveValue('11');
    write(12);
    await expect(last).toHaveValue('12');
    await stop();
    await expect(page.locator('#banner-file')).toContainText('The server has stopped');
  } finally {
    await stop();
    rmSync(folder, { recursive: true });
  }
});

test('an experiment runs in the background, and one of its runs is watched to the same count', async ({
  app,
  page,
}) => {
  const sandbox = await Sandbox.create(await loadScenario('jungle'), {
    seed: replicateSeed(1, 2),
    set: { plantEnergy: 160 },
  });
  sandbox.step(400);
  await app.openAtStart('jungle');
  await app.openPanel('Experiment');
  await expect(page.getByRole('textbox', { name: 'Values', exact: true })).toHaveValue('40, 80, 160');
  await page.getByLabel('Replicates').fill('2');
  await page.getByLabel('Ticks each').fill('400');
  await app.button('Start').click();
  await expect(page.locator('#experiment-progress')).toHaveText('6 of 6 runs');
  await expect(page.locator('#experiment-rows tr').last()).toContainText(/^160[\d.]+ ± [\d.]+/);
  await app.button(`${sandbox.counts().animal}. Watch run 6, seed ${sandbox.seed}`).click();
  await expect(page.getByLabel('Seed', { exact: true })).toHaveValue(String(sandbox.seed));
  await app.goTo(400);
  await expect(page.locator('#hash')).toHaveText(sandbox.hash());
});
