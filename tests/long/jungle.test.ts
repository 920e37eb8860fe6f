import { expect, test } from 'vitest';
import { mean, miss, reference, seeds } from '../support/statistics.ts';
import { builtIn } from '../support/worlds.ts';

function straightness({ genome: { turns } }) {
  return turns.reduce((sum, gene, k) => sum + gene * Math.cos((k * Math.PI) / 4), 0) / turns.reduce((a, b) => a + b);
}

/** The widest gap in straightness that leaves at least 15% of the animals on each side. */
function split(sandbox) {
  const sorted = sandbox
    .agents('animal')
    .map(straightness)
    .sort((a, b) => a - b);
  const least = Math.ceil(0.15 * sorted.length);
  const gaps = sorted.map((value, i) => (i >= least && sorted.length - i >= least ? value - sorted[i - 1] : 0));
  const widestGap = Math.max(...gaps);
  const at = gaps.indexOf(widestGap);
  return {
    widestGap,
    walkerShare: 1 - at / sorted.length,
    looperStraightness: mean(sorted.slice(0, at)),
    walkerStraightness: mean(sorted.slice(at)),
  };
}

async function splits(set) {
  const found = [];
  for (const seed of seeds(10)) {
    const sandbox = await builtIn('jungle', { seed, set });
    sandbox.step(100_000);
    found.push(split(sandbox));
  }
  return found.filter(({ widestGap }) => widestGap >= 0.2);
}

test('by day 100,000 there are two species in at least 9 of 10 seeds, as far apart as in the original', async () => {
  const parted = await splits({});
  const expected = reference('jungle').speciation.checkpoints[100000];
  expect(parted.length).toBeGreaterThanOrEqual(9);
  expect(
    Object.keys(parted[0]).flatMap((name) =>
      miss(
        name,
        parted.map((run) => run[name]),
        expected[name],
      ),
    ),
  ).toEqual([]);
});

test('with the same food spread evenly, and no jungle, they seldom part', async () => {
  expect((await splits({ junglePlantsPerDay: 0, worldPlantsPerDay: 2 })).length).toBeLessThanOrEqual(3);
});
