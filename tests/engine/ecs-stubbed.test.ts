import { expect, test, vi } from 'vitest';
import { RIGHT, tiny } from '../support/worlds.ts';

vi.mock('bitecs', async (original) => ({ ...(await original()), query: () => [], observe: () => () => {} }));

test("with bitECS's queries stubbed out, no system finds anyone", async () => {
  const sandbox = await tiny({
    species: { walker: { energy: { start: 100, upkeep: 1 }, walk: {} } },
    populate: [{ species: 'walker', tile: [5, 5], heading: RIGHT }],
  });
  sandbox.step(3);
  expect(sandbox.agents()).toMatchObject([{ x: 5.5, energy: 100, age: 3 }]);
});
