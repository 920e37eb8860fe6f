import { expect, test } from 'vitest';
import { meanOf, outcomes } from '../support/models.ts';

const clumping = async (set: Record<string, number>, runs = 1): Promise<number> =>
  meanOf(await outcomes('slime', { set, runs, ticks: 200 }), 'clumping');

test('cells gather above a critical density and not below it', async () => {
  expect(await clumping({ density: 0.2 })).toBeGreaterThan(10);
  expect(await clumping({ density: 0.03 }, 3)).toBeLessThan(2);
});

test('cells that take no notice of the attractant stay scattered', async () => {
  expect(Math.abs((await clumping({ density: 0.2, sensitivity: 0 })) - 1)).toBeLessThan(0.2);
});
