import { expect, test } from 'vitest';
import { builtIn } from '../support/worlds.ts';

test('the tail grows while females choose, and shrinks back once they do not', async () => {
  const sandbox = await builtIn('peacocks');
  sandbox.step(900);
  expect(sandbox.value('tail')).toBeGreaterThan(2.5);
  sandbox.set('choosy', false);
  sandbox.step(2000);
  expect(sandbox.value('tail')).toBeLessThan(1.5);
});
