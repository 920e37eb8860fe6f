import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, type Page, test } from '@playwright/test';
import { loadScenario, Sandbox } from 'ecotone';
import { host, POLICY } from '../support/host.ts';

const MICE = `format: 2
name: <b>Mice</b>
knobs:
  stride: { value: 1, min: 0, max: 5, about: How far a mouse goes }
  mice: { value: 5, min: 1, max: 50, step: 1, about: Mice at the start }
world: { width: 20, height: 20 }
species:
  mouse:
    rules: [{ name: run, do: 'turn(uniform(-1, 1)); forward($stride)' }]
populate: [{ species: mouse, count: $mice }]
`;

let folder: string;
let site: Awaited<ReturnType<typeof host>>;
let faults: string[];

test.beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), 'ecotone-'));
  for (const path of ['dist/browser', 'examples']) cpSync(path, join(folder, path), { recursive: true });
  writeFileSync(join(folder, 'mice.yaml'), MICE);
  site = await host(folder, { policy: POLICY });
});
test.afterAll(() => {
  site.stop();
  rmSync(folder, { recursive: true });
});
test.beforeEach(({ page }) => {
  faults = [];
  page.on('pageerror', ({ message }) => faults.push(message));
  page.on('console', (message) => message.text().includes('Content Security Policy') && faults.push(message.text()));
});
test.afterEach(() => expect(faults).toEqual([]));

const FAR = '<div style="height: 3000px"></div>';

async function article(page: Page, body: string, files = ''): Promise<void> {
  const head = `<link rel="icon" href="data:,"><script type="module" src="${files}dist/browser/element.js"></script>`;
  writeFileSync(join(folder, 'index.html'), `<!doctype html>${head}<body style="width: 640px">${body}`);
  await page.goto(site.url);
}

async function inNode(source: string, options?): Promise<Sandbox> {
  return Sandbox.create(await loadScenario(source === MICE ? Buffer.from(MICE) : source), options);
}

test("a reader's controls and buttons make the run that Node makes, and the article hears of it", async ({ page }) => {
  await article(page, '<ecotone-world scenario="mice.yaml" seed="3" knobs="stride: 2" controls chart paused>');
  const world = page.locator('ecotone-world');
  const heard = await world.evaluateHandle(async (element) => {
    const events = [];
    await element.ready;
    for (const type of ['change', 'tick', 'tap'])
      element.addEventListener(type, ({ detail }) => events.push({ type, ...detail }));
    return events;
  });
  const enter = async (name: string, value: string): Promise<void> => {
    await page.getByRole('textbox', { name }).fill(value);
    await page.keyboard.press('Enter');
  };
  const step = async (tick: number): Promise<void> => {
    await page.getByRole('button', { name: 'Step' }).click();
    await expect(page.getByText(`tick ${tick}, seed 3`)).toBeVisible();
  };
  await step(1);
  await enter('mice', '8');
  await expect(page.getByText('tick 0, seed 3')).toBeVisible();
  await enter('stride', '4');
  await step(1);
  await page.getByRole('button', { name: 'Reset stride' }).click();
  await expect(page.getByRole('textbox', { name: 'stride' })).toHaveValue('2');
  await step(2);
  await page.getByRole('application', { name: '<b>Mice</b>' }).click();

  const sandbox = await inNode(MICE, { seed: 3, set: { mice: 8, stride: 4 } });
  sandbox.step();
  sandbox.set('stride', 2);
  sandbox.step();
  expect(await world.evaluate((element) => element.hash())).toBe(sandbox.hash());
  const events = await heard.jsonValue();
  expect(events.filter(({ type }) => type === 'change').map(({ value }) => value)).toEqual([8, 4, 2]);
  expect(events.slice(-2)).toEqual([
    { type: 'tick', tick: 2, counts: { mouse: 8 } },
    { type: 'tap', x: expect.closeTo(10, 0), y: expect.closeTo(10, 0) },
  ]);
  await expect(page.getByRole('region', { name: 'Populations' })).toContainText('mouse8');

  const hashes = await world.evaluate(async (element) => {
    const link = await element.link();
    await element.seek(0);
    const rewound = element.tick;
    for (const name of ['seed', 'knobs']) element.removeAttribute(name);
    element.setAttribute('scenario', link);
    return [rewound, await element.hash()];
  });
  expect(hashes).toEqual([0, sandbox.hash()]);
});

test('it loads when it is scrolled to, sleeps out of sight, and ends when it is removed', async ({ page }) => {
  await article(page, `${FAR}<ecotone-world scenario="mice.yaml"></ecotone-world>`);
  const world = page.locator('ecotone-world');
  const tick = (): Promise<number> => world.evaluate((element) => element.evaluate('tick'));
  await page.waitForTimeout(300);
  expect(page.workers()).toEqual([]);

  await world.scrollIntoViewIfNeeded();
  await expect.poll(tick).toBeGreaterThan(2);
  await expect(page.locator('.world canvas')).toHaveCount(1);
  await page.getByRole('application').hover();
  await page.mouse.wheel(0, -5000);
  await expect(page.locator('.world canvas')).toHaveCount(0);
  const asleepAt = await tick();
  await page.waitForTimeout(400);
  expect(await tick()).toBe(asleepAt);
  expect(await world.evaluate(({ asleep, playing }) => [asleep, playing])).toEqual([true, true]);

  await world.evaluate((element) => document.body.prepend(element));
  await expect(page.locator('.world canvas')).toHaveCount(1);
  await expect.poll(tick).toBeGreaterThan(asleepAt);
  const outcome = await world.evaluate(async (element) => {
    const stepping = element.step(1e9);
    await element.hash();
    element.remove();
    return stepping.catch(({ message }) => message);
  });
  expect(outcome).toContain('was removed');
  await expect.poll(() => page.workers().length).toBe(0);
});

test('a mistake is shown and told of, and mending it opens the world', async ({ page }) => {
  await article(page, `${FAR}<ecotone-world paused></ecotone-world>`);
  const world = page.locator('ecotone-world');
  const mistakes = [
    [{ scenario: 'jungel' }, /no built-in scenario called "jungel".*jungle/],
    [{ scenario: 'missing.yaml' }, /missing.yaml could not be fetched: its server answered 404/],
    [{ scenario: 'mice.yaml', knobs: 'stride=2' }, /knobs: expected name: value/],
    [{ knobs: 'stride: 2', controls: 'strid' }, /"strid".*stride/],
  ] as const;
  for (const [attributes, message] of mistakes) {
    const told = await world.evaluate(async (element, given) => {
      const event = new Promise((resolve) =>
        element.addEventListener('error', ({ detail }) => resolve(detail.message)),
      );
      for (const [name, value] of Object.entries(given)) element.setAttribute(name, value);
      return [await element.ready.catch((error) => error.message), await event];
    }, attributes);
    expect(told).toEqual([expect.stringMatching(message), expect.stringMatching(message)]);
    await expect(page.getByRole('status')).toHaveText(message);
  }
  const refusals = await world.evaluate(async (element) => {
    element.setAttribute('controls', 'stride');
    const calls = [element.set('stride', 99), element.step(-1)];
    return Promise.all(calls.map((call) => call.catch(({ message }) => message)));
  });
  expect(refusals).toEqual([expect.stringContaining('99'), expect.stringContaining('ticks')]);
  await expect(page.getByRole('status')).toBeEmpty();
  expect(await world.evaluate((element) => element.hash())).toBe((await inNode(MICE, { set: { stride: 2 } })).hash());
});

test('a rule that fails ends a step there, and the article hears why', async ({ page }) => {
  const text = 'format: 2\nvars: { n: 0 }\nrules: [{ name: divide, for: world, do: n = 1 / (tick - 3) }]';
  await article(page, `${FAR}<ecotone-world paused><script type="text/yaml">${text}</script></ecotone-world>`);
  const [messages, tick] = await page.locator('ecotone-world').evaluate(async (element) => {
    const heard = [];
    element.addEventListener('error', ({ detail }) => heard.push(detail.message));
    await element.step(10);
    return [heard, element.tick];
  });
  expect([messages, tick]).toEqual([[expect.stringContaining('divide')], 3]);
  await expect(page.getByRole('status')).toContainText('divide');
});

test('the example article runs its three worlds', async ({ page }) => {
  const plain = await host(folder);
  try {
    await page.goto(`${plain.url}examples/article.html`);
    await page.getByRole('button', { name: '63%' }).click();
    await expect(page.getByRole('textbox', { name: 'density' })).toHaveValue('0.63');
    await expect(page.locator('#burnt')).not.toHaveText('0%');
    const rumour = page.locator('#rumour');
    await rumour.scrollIntoViewIfNeeded();
    const knowing = (): Promise<number> => rumour.evaluate((element) => element.evaluate('knowing'));
    await rumour.evaluate(async (element) => {
      await element.set('telling', 0);
      await element.step(400);
    });
    expect(await knowing()).toBe(0);
    await rumour.getByRole('application').click();
    await expect.poll(knowing).toBeGreaterThan(0);
    const town = await inNode('schelling', { set: { wanted: 3, side: 60 } });
    expect(await page.locator('#town').evaluate((element) => element.hash())).toBe(town.hash());
  } finally {
    plain.stop();
  }
});

test('its files can be on another site than the article', async ({ page }) => {
  const files = await host(folder, {
    intercept: (_path, response) => void response.setHeader('access-control-allow-origin', '*'),
  });
  const { origin } = new URL(files.url);
  const policy = POLICY.replace("default-src 'self'", `$& ${origin}`).replace(
    "script-src 'self'",
    `$& ${origin} blob:`,
  );
  const own = site;
  site = await host(folder, { policy });
  try {
    await article(page, `${FAR}<ecotone-world scenario="jungle"></ecotone-world>`, files.url);
    const hash = await page.locator('ecotone-world').evaluate((element) => element.step(20).then(() => element.hash()));
    const sandbox = await inNode('jungle');
    sandbox.step(20);
    expect(hash).toBe(sandbox.hash());
  } finally {
    for (const one of [site, files]) one.stop();
    site = own;
  }
});
