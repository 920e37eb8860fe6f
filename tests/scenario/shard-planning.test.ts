import { loadScenario, planSweep } from 'ecotone';
import { expect, test } from 'vitest';
import { planShard } from '../../src/experiment/plan.ts';

async function planned(scenario, experiment, shard) {
  let checked = 0;
  return { sweep: await planShard(scenario, experiment, shard, () => checked++), checked };
}

test('a shard checks its own settings and the two extreme ones, and plans the same sweep as the whole', async () => {
  const [scenario, experiment] = [await loadScenario('jungle'), { vary: { plantEnergy: '1:200:1' } }];
  const { sweep, checked } = await planned(scenario, experiment, { index: 7, count: 50 });
  expect([checked, sweep]).toEqual([4 + 2, await planSweep(scenario, experiment)]);
});

test('where a setting decides what is measured, every shard still has all the columns', async () => {
  const scenario = await loadScenario({
    format: 2,
    knobs: { food: 1 },
    species: { fly: { energy: { start: '$food' } } },
  });
  const experiment = { vary: { 'species.fly.lifespan': [false, true], food: '1:10:1' } };
  const whole = await planSweep(scenario, experiment);
  expect(whole.measures).toContain('fly.diedOf:age');
  for (const index of [1, 5, 20])
    expect((await planned(scenario, experiment, { index, count: 20 })).sweep).toEqual(whole);
});
