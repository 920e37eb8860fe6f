import { availableParallelism } from 'node:os';
import { expect } from '@playwright/test';
import { loadScenario, Sandbox } from 'ecotone';
import { test } from '../support/page.ts';

test("a large flock in the served page starts helper threads, and has the hash of Node's one thread", async ({
  app,
  page,
}) => {
  test.skip(availableParallelism() < 2, 'There is no second core to start a thread for.');
  const sandbox = await Sandbox.create(await loadScenario('flock'), { set: { birds: 5000, side: 600 } });
  sandbox.step(60);
  await page.goto(app.url + sandbox.link());
  await expect(page.locator('#tick')).toHaveText('60');
  await expect(page.locator('#hash')).toHaveText(sandbox.hash());
  await expect
    .poll(() => page.workers().map((worker) => worker.url()))
    .toContainEqual(expect.stringContaining('kernel-thread'));
});
