import { expect, test } from 'vitest';
import { builtIn, expectBalanced } from '../support/worlds.ts';

test('speed stays low while it costs, and runs towards its limit once it is free', async () => {
  const sandbox = await builtIn('selection');
  sandbox.step(1000);
  expect(sandbox.value('speed')).toBeLessThan(1.3);
  expect(sandbox.value('forager.diedOf:eaten')).toBeGreaterThan(0);
  sandbox.set('speedCosts', false);
  sandbox.step(1200);
  expect(sandbox.value('speed')).toBeGreaterThan(2.5);
  expectBalanced(sandbox);
});
