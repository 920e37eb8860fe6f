/** The built page in Chromium. Its times are by the wall clock, but for the script time a frame. */
import type { AddressInfo } from 'node:net';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { loadScenario } from '../src/host/node/scenarios.ts';
import { servePage } from '../src/host/node/server.ts';
import { Sandbox } from '../src/sandbox/sandbox.ts';
import { BROWSER_ARGUMENTS, findChromium, playwright } from '../tools/chromium.ts';
import { withoutDrawing } from '../tools/without-drawing.ts';
import { type Benchmark, median, type Row } from './benchmark.ts';

const CROWD = {
  format: 1,
  world: { width: 700, height: 500 },
  species: { walker: { energy: {}, walk: { cost: 0 }, wander: {} } },
  populate: [{ species: 'walker', count: 100_000 }],
};

/** The field changes in every tick, so each picture brings the whole of it. */
const CROWD_ON_A_FIELD = {
  ...CROWD,
  format: 2,
  world: { width: 1024, height: 1024 },
  fields: { heat: { start: '= random()', min: 0, max: 1, diffuse: 0.1, colour: ['#102040', '#d9803a'] } },
};

async function inPage(
  scenario: string | object,
  work: (page: Page, open: () => Promise<void>) => Promise<number>,
): Promise<Row> {
  const save = (await Sandbox.create(await loadScenario(scenario))).save();
  const server = await servePage(0, { opening: async () => save });
  const browser = await playwright().chromium.launch({ executablePath: findChromium(), args: BROWSER_ARGUMENTS });
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 760 } });
    await page.addInitScript(withoutDrawing);
    const open = async (): Promise<void> => {
      await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
      await page.waitForFunction(() => Number(document.querySelector('#tick')?.textContent) > 5);
    };
    return { figure: await work(page, open), peakMemory: null };
  } finally {
    await browser.close();
    server.close();
  }
}

/** Milliseconds from a press of a button until an element shows some text. */
function answerTime(page: Page, pressed: string, watched: string, text: string): Promise<number> {
  return page.evaluate(
    async ([button, element, wanted]) => {
      const start = performance.now();
      document.querySelector<HTMLElement>(button)?.click();
      const shown = (): string | null | undefined =>
        document.querySelector(element)?.ariaLabel ?? document.querySelector(element)?.textContent;
      while (shown() !== wanted) await new Promise(requestAnimationFrame);
      return performance.now() - start;
    },
    [pressed, watched, text],
  );
}

async function frameTime(page: Page, open: () => Promise<void>): Promise<number> {
  await open();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const read = async (): Promise<number[]> => {
    const { metrics } = await devtools.send('Performance.getMetrics');
    const seconds = metrics.find(({ name }) => name === 'ScriptDuration')?.value ?? Number.NaN;
    return [seconds, await page.evaluate(() => performance.getEntriesByName('picture').length)];
  };
  await page.waitForTimeout(2000);
  const before = await read();
  await page.waitForTimeout(8000);
  const after = await read();
  return (1000 * (after[0] - before[0])) / (after[1] - before[1]);
}

async function pauseTime(page: Page, open: () => Promise<void>): Promise<number> {
  await open();
  await page.locator('#speed').press('End');
  const times: number[] = [];
  for (let round = 0; round < 15; round++) {
    await page.waitForTimeout(300);
    times.push(await answerTime(page, '#play', '#play', 'Play'));
    await answerTime(page, '#play', '#play', 'Pause');
  }
  return median(times);
}

async function slowestSeek(page: Page, open: () => Promise<void>): Promise<number> {
  await open();
  await page.locator('#run-for-ticks').fill('100000');
  await page.locator('#run-for-ticks').press('Enter');
  await page.locator('#hash:not(:empty)').waitFor({ timeout: 120_000 });
  const times: number[] = [];
  for (let round = 1; round <= 20; round++) {
    const tick = (round * 61_803) % 100_000;
    await page.locator('#go-to-tick').fill(String(tick));
    times.push(await answerTime(page, '#go-to button', '#tick', tick.toLocaleString('en')));
  }
  return Math.max(...times);
}

async function firstViewSize(page: Page, open: () => Promise<void>): Promise<number> {
  const addresses = new Set<string>();
  page.on('request', (request) => addresses.add(request.url()));
  await open();
  const sizes = [...addresses]
    .filter((address) => address.startsWith('http'))
    .map(async (address) => gzipSync(await (await fetch(address)).arrayBuffer()).length);
  return (await Promise.all(sizes)).reduce((sum, size) => sum + size) / 1000;
}

export const PAGE: readonly Benchmark[] = [
  { name: 'page: 100,000 creatures', unit: 'ms script a frame', target: 8, measure: () => inPage(CROWD, frameTime) },
  {
    name: 'page: crowd on a field',
    unit: 'ms script a frame',
    target: 8,
    measure: () => inPage(CROWD_ON_A_FIELD, frameTime),
  },
  { name: 'page: pause, flat out', unit: 'ms', target: 100, measure: () => inPage('ecotone', pauseTime) },
  { name: 'page: slowest seek', unit: 'ms', target: 1000, measure: () => inPage('jungle', slowestSeek) },
  { name: 'page: first view', unit: 'kB gzipped', target: 850, measure: () => inPage('ecotone', firstViewSize) },
];
