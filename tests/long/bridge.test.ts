import { expect, test } from 'vitest';
import { bridgeShares } from '../support/colonies.ts';
import { miss } from '../support/statistics.ts';

const count = (shares, holds) => shares.filter((share) => share !== null && holds(share)).length;

test('most colonies choose the short bridge, and without scent none commits to it', async () => {
  const shares = await bridgeShares({ branches: 'unequal' }, 100, 2000);
  expect(miss('share', shares, { mean: 0.83, sd: 0.35, n: 100 })).toEqual([]);
  expect(count(shares, (share) => share >= 0.8)).toBeGreaterThan(60);
  const blind = await bridgeShares({ branches: 'unequal', followScent: false }, 30, 2000);
  expect(miss('share', blind, { mean: 0.67, sd: 0.06, n: 30 })).toEqual([]);
  expect(count(blind, (share) => share >= 0.8)).toBeLessThan(3);
});

test('equal bridges break symmetry, either way, and only with scent', async () => {
  const shares = await bridgeShares({ branches: 'equal' }, 100, 2000);
  expect(miss('share', shares, { mean: 0.43, sd: 0.46, n: 100 })).toEqual([]);
  const [one, other] = [count(shares, (share) => share >= 0.8), count(shares, (share) => share <= 0.2)];
  expect(one + other).toBeGreaterThan(70);
  expect(Math.min(one, other)).toBeGreaterThan(25);
  expect(
    miss('share', await bridgeShares({ branches: 'equal', followScent: false }, 30, 2000), {
      mean: 0.51,
      sd: 0.03,
      n: 30,
    }),
  ).toEqual([]);
});

test('a short branch opened late goes unused', async () => {
  expect(miss('share', await bridgeShares({ branches: 'late' }, 60, 4000), { mean: 0.02, sd: 0.1, n: 100 })).toEqual(
    [],
  );
});
