import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { Sandbox } from 'ecotone';
import { test } from '../support/page.ts';

const MINUTES = 10;

/** In megabytes, after collecting garbage: the page's heap and buffers, and then its worker's. */
async function memoryOf(browser) {
  const root = await browser.newBrowserCDPSession();
  const { targetInfos } = await root.send('Target.getTargets');
  const sizes = [];
  for (const kind of ['page', 'worker']) {
    const { targetId } = targetInfos.find(({ type, url }) => type === kind && url.startsWith('http'));
    const { sessionId } = await root.send('Target.attachToTarget', { targetId });
    const ask = async (method) => {
      const answer = new Promise((resolve) =>
        root.once('Target.receivedMessageFromTarget', ({ message }) => resolve(JSON.parse(message).result)),
      );
      await root.send('Target.sendMessageToTarget', { sessionId, message: JSON.stringify({ id: 1, method }) });
      return answer;
    };
    await ask('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await ask('Runtime.getHeapUsage');
    sizes.push((usedSize + backingStorageSize) / 1e6);
  }
  await root.detach();
  return sizes;
}

test(`${MINUTES} minutes flat out, with the panels open, leave memory flat and the ledger balanced`, async ({
  app,
  page,
  browser,
}) => {
  test.setTimeout((MINUTES + 5) * 60_000);
  await app.openAtStart('ecotone');
  for (const panel of ['Food web', 'Charts', 'Tree']) await app.button(panel).click();
  await page.locator('#tree').click();
  await page.getByLabel('Speed').press('End');
  const samples = [];
  for (let third = 0; third < 3; third++) {
    await app.button('Play').click();
    await page.waitForTimeout((MINUTES * 60_000) / 3);
    await app.button('Pause').click();
    await app.hash();
    samples.push({ tick: await app.tick(), megabytes: await memoryOf(browser) });
  }
  console.log(JSON.stringify(samples));
  const [first, , last] = samples;
  expect(last.tick).toBeGreaterThan(1.5 * first.tick);
  for (const thread of [0, 1]) expect(last.megabytes[thread]).toBeLessThan(1.25 * first.megabytes[thread] + 5);
  const sandbox = await Sandbox.restore(readFileSync((await app.download('File', 'Save run')).path));
  const { entered, left, held } = sandbox.ledger();
  expect(Math.abs(entered - left - held)).toBeLessThanOrEqual(1e-9 * (entered + left));
});
