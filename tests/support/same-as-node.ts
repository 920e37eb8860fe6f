import { expect } from '@playwright/test';
import { listScenarios, loadScenario, Sandbox } from 'ecotone';
import type { App } from './page.ts';

/** Opens each of some built-ins from the gallery, one after another, and runs it in the page and in Node. */
export async function expectSameAsNode(app: App, ids: readonly string[]): Promise<void> {
  await app.openAtStart('jungle');
  for (const id of ids) {
    const { name } = listScenarios().find((one) => one.id === id);
    await app.fromGallery(name);
    await expect(app.page.locator('h1')).toHaveText(name);
    await app.restartPaused();
    await app.run(100);
    const hash = await app.hash();
    const sandbox = await Sandbox.create(await loadScenario(id));
    sandbox.step(await app.tick());
    expect([id, hash]).toEqual([id, sandbox.hash()]);
  }
}
