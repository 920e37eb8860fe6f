import { expect, test } from 'vitest';
import { lagBehind, series } from '../support/series.ts';

test('grazers peak after the plants, and sleepers spread in hard winters but not in mild ones', async () => {
  const hard = await series('seasons', { ticks: 900, every: 10 });
  const mild = await series('seasons', { ticks: 900, every: 900, set: { harshness: 0.1 } });
  const lag = lagBehind(hard.slice(30), 'plant.count', 'grazer.count', 300);
  expect(lag).toBeGreaterThan(30);
  expect(lag).toBeLessThan(130);
  expect(hard.at(-1)?.sleepers).toBeGreaterThan(0.7);
  expect(mild[0].sleepers).toBeLessThan(0.25);
});
