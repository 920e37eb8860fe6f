import { listScenarios, Sandbox } from 'ecotone';
import { expect, test } from 'vitest';
import { builtIn, expectBalanced } from '../support/worlds.ts';

test.each(listScenarios().map(({ id }) => id))(
  '%s balances on each of 2,400 ticks, and resumes exactly from every 400th',
  async (id) => {
    const sandbox = await builtIn(id, { seed: 3 });
    for (let round = 0; round < 6; round++) {
      const copy = await Sandbox.restore(sandbox.save());
      copy.step(400);
      for (let tick = 0; tick < 400; tick++) {
        sandbox.step();
        const { entered, left, held } = sandbox.ledger();
        expect(Math.abs(entered - left - held)).toBeLessThanOrEqual(1e-9 * (entered + left));
      }
      expectBalanced(sandbox);
      expect(copy.hash()).toBe(sandbox.hash());
    }
    expect(sandbox.takeNotices()).toEqual([]);
  },
);
