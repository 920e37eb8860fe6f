import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { Sandbox } from 'ecotone';
import { test } from '../support/page.ts';

test.use({ draws: true });

const MINUTES = 10;

/** A way to call the DevTools protocol in one target. Events come by the same channel, so a reply is known by its id. */
async function attach(root, targetId) {
  const { sessionId } = await root.send('Target.attachToTarget', { targetId });
  const waiting = [];
  root.on('Target.receivedMessageFromTarget', (received) => {
    const reply = JSON.parse(received.message);
    if (received.sessionId === sessionId) waiting[reply.id]?.(reply);
  });
  return async (method) => {
    const id = waiting.length;
    const replying = new Promise((resolve) => waiting.push(resolve));
    await root.send('Target.sendMessageToTarget', { sessionId, message: JSON.stringify({ id, method }) });
    const { result, error } = await replying;
    if (error) throw new Error(`${method}: ${error.message}`);
    return result;
  };
}

/** In megabytes, after collecting garbage: the page's heap and buffers, and then its worker's. */
async function memoryOf(browser) {
  const root = await browser.newBrowserCDPSession();
  const { targetInfos } = await root.send('Target.getTargets');
  const sizes = [];
  for (const kind of ['page', 'worker']) {
    const ask = await attach(
      root,
      targetInfos.find(({ type, url }) => type === kind && url.startsWith('http')).targetId,
    );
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
  for (const panel of ['Food web', 'Charts', 'Tree']) await app.openPanel(panel);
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
