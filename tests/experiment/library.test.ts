import { loadScenario, performRun, plannedRun, planSweep, statisticsOf, summariseSweep } from 'ecotone';
import { describe, expect, test } from 'vitest';
import { builtIn, tiny } from '../support/worlds.ts';

const jungle = await loadScenario('jungle');
const runsOf = (sweep) => Array.from({ length: sweep.runs }, (_, i) => plannedRun(sweep, i + 1));
const valuesOf = async (name, written) => (await planSweep(jungle, { vary: { [name]: written } })).axes[0].values;

async function firstRun(scenario, experiment) {
  const result = await performRun(scenario, await planSweep(scenario, experiment), 1);
  return { ...result, ticks: result.samples.map(({ measures }) => measures.tick) };
}

describe('planning', () => {
  test('a range includes its end, keeps to the decimals written, and mixes with a list', async () => {
    expect(await valuesOf('species.animal.walk.cost', '0:0.3:0.1')).toEqual([0, 0.1, 0.2, 0.3]);
    expect(await valuesOf('plantEnergy', '1:3, 50:10:-25,7')).toEqual([1, 2, 3, 50, 25, 7]);
    expect(await valuesOf('species.animal.budding.roundDown', 'true,false')).toEqual([true, false]);
    expect(await valuesOf('species.animal.graze.eats', '[],[plant,vegetation]')).toEqual([[], ['plant', 'vegetation']]);
  });

  test('every combination is run, and names joined by a comma move together', async () => {
    const sweep = await planSweep(jungle, { vary: { 'jungleWidth,jungleHeight': [4, 8], moveEnergy: '1,2' } });
    expect(runsOf(sweep).map(({ values }) => Object.values(values).join())).toEqual([
      '4,4,1',
      '4,4,2',
      '8,8,1',
      '8,8,2',
    ]);
  });

  test("a replicate's seed depends on the base seed and its number alone", async () => {
    const seeds = async (experiment) => runsOf(await planSweep(jungle, experiment)).map(({ seed }) => seed);
    const three = await seeds({ replicates: 3 });
    expect(await seeds({ replicates: 3, vary: { plantEnergy: [10, 20] } })).toEqual([...three, ...three]);
    const many = await seeds({ replicates: 1000 });
    expect(many.slice(0, 3)).toEqual(three);
    expect(new Set([...many, ...(await seeds({ replicates: 1000, seed: 2 }))]).size).toBe(2000);
  });

  test.each([
    [{ vary: { plantEnergi: [1] } }, 'Did you mean "plantEnergy"?'],
    [{ vary: { plantEnergy: '10,5000' } }, 'With plantEnergy=5000'],
    [{ vary: { plantEnergy: '1,,2' } }, 'a value is missing'],
    [{ vary: { plantEnergy: '1,2,1.0' } }, '1 is there twice'],
    [{ vary: { plantEnergy: '5:1' } }, 'never lead from 5 to 1'],
    [{ vary: { plantEnergy: '1:5:0' } }, 'never lead from 1 to 5'],
    [{ vary: { plantEnergy: [] } }, 'at least one value'],
    [{ vary: { plantEnergy: '1:2:1e-12' } }, 'the limit is 10,000'],
    [{ vary: { plantEnergy: '1:1000', moveEnergy: '1:11' } }, '11,000 settings'],
    [{ vary: { plantEnergy: '1,2' }, replicates: 500_001 }, '1,000,002 runs'],
    [{ vary: { plantEnergy: '1,2' }, set: { plantEnergy: 3 } }, 'both set and varied'],
    [{ ticks: 1e9, every: 1 }, 'Sample less often'],
    [{ stop: 'animal.cuont<3' }, 'Did you mean "animal.count"?'],
    [{ stop: 'animal.count' }, 'expected a rule'],
    [{ replicate: 3 }, 'Did you mean "replicates"?'],
  ])('%j is refused', async (experiment, message) => {
    await expect(planSweep(jungle, experiment)).rejects.toThrow(message);
  });

  test('a rule on a measure that is text is refused', async () => {
    const planning = planSweep(await loadScenario('savanna'), { stop: 'animal.dominantGenome>3' });
    await expect(planning).rejects.toThrow('is text');
  });

  test('the measures include those of a trait that only a later setting or the schedule gives', async () => {
    const world = { format: 1, species: { bug: {} }, populate: [{ species: 'bug' }] };
    const varied = await planSweep(await loadScenario(world), {
      vary: { 'species.bug.energy': [false, { start: 5 }] },
    });
    const schedule = [{ at: 5, set: { 'species.bug.energy': { start: 5 } } }];
    const scheduled = await planSweep(await loadScenario({ ...world, schedule }), {});
    expect((await planSweep(await loadScenario(world), {})).measures).not.toContain('bug.meanLifespan');
    for (const { measures } of [varied, scheduled]) expect(measures).toContain('bug.meanLifespan');
  });
});

describe('a run', () => {
  test('is sampled at its start, at multiples and at its end', async () => {
    expect(await firstRun(jungle, { ticks: 25, every: 10 })).toMatchObject({ status: 'ok', ticks: [0, 10, 20, 25] });
    expect((await firstRun(jungle, { ticks: 0, every: 10 })).ticks).toEqual([0]);
  });

  test('stops on the first tick at which a rule holds, or the first that is tried', async () => {
    // The founder's line doubles on each of the first three days.
    const stop = ['animal.meanEnergy<0', 'animal.births >= 7'];
    const stopped = { status: 'stopped', reason: 'animal.births>=7' };
    expect(await firstRun(jungle, { stop, every: 2 })).toMatchObject({ ...stopped, ticks: [0, 2, 3] });
    expect(await firstRun(jungle, { stop, stopEvery: 5 })).toMatchObject({ ...stopped, ticks: [5] });
  });

  test('stops at extinction, but not while the founders have yet to come', async () => {
    const scenario = await loadScenario({
      format: 1,
      species: { bug: { energy: { start: 5 }, turnGenes: {}, walk: { cost: 1 } }, stone: {} },
      populate: [{ species: 'bug', from: 10 }, { species: 'stone' }],
    });
    for (const stop of ['extinct', 'extinct:bug']) {
      const { reason, samples } = await firstRun(scenario, { stop, every: 1 });
      expect([reason, ...samples.slice(-2).map(({ measures }) => measures['bug.count'])]).toEqual([stop, 1, 0]);
    }
    expect((await firstRun(scenario, { stop: 'extinct:stone', ticks: 30 })).status).toBe('ok');
  });

  test('is the same when its host does it in slices and takes ticks back', async () => {
    const sweep = await planSweep(jungle, { every: 2, stop: 'animal.births>9' });
    const stumbling = (sandbox) => async (work) => {
      const before = sandbox.checkpoint();
      work(() => sandbox.tick % 5 === 0);
      sandbox.rewind(before);
      work(() => true);
    };
    const plain = await performRun(jungle, sweep, 1);
    expect(plain.samples.length).toBeGreaterThan(5);
    expect(await performRun(jungle, sweep, 1, stumbling)).toEqual(plain);
  });

  test('goes on from a save, which takes no value that needs a restart', async () => {
    const sandbox = await builtIn('jungle');
    sandbox.step(15);
    const save = await loadScenario(sandbox.save());
    expect((await firstRun(save, { ticks: 20, every: 10 })).ticks).toEqual([15, 20, 30, 35]);
    await expect(planSweep(save, { vary: { width: '100,200' } })).rejects.toThrow('width needs a restart');
  });
});

describe('statistics', () => {
  test.each([
    [2, 12.7062],
    [3, 4.3027],
    [6, 2.5706],
    [31, 2.0423],
    [1001, 1.9623],
  ])("the interval for %i values reaches Student's %f standard errors", (n, t) => {
    const { mean, sd, low, high } = statisticsOf(Array.from({ length: n }, (_, i) => i));
    expect(mean).toBe((n - 1) / 2);
    expect(sd).toBeCloseTo(Math.sqrt((n * (n + 1)) / 12), 9);
    for (const reach of [high - mean, mean - low]) expect(reach / (sd / Math.sqrt(n))).toBeCloseTo(t, 3);
  });

  test('a summary leaves out failed runs and missing values, and gives one value no spread', async () => {
    const sweep = await planSweep(jungle, { vary: { moveEnergy: [1, 2] }, replicates: 3 });
    const result = (run, status, tick, energy) => ({
      run,
      status,
      samples: [{ measures: { tick, 'animal.meanEnergy': energy } }],
    });
    const results = [result(3, 'failed', 1, 1), result(2, 'stopped', 10, null), result(1, 'ok', 30, 8)];
    expect(summariseSweep(sweep, results)).toMatchObject([
      {
        runs: 3,
        stopped: 1,
        failed: 1,
        measures: { tick: { n: 2, mean: 20 }, 'animal.meanEnergy': { mean: 8, sd: null } },
      },
      { values: { moveEnergy: 2 }, runs: 0, measures: { tick: { n: 0, mean: null } } },
    ]);
  });
});

test('the gap in straightness shows two kinds of animal, but not one odd animal', async () => {
  const gapWith = async (loopers) => {
    const kind = (count, turns) => ({ species: 'bug', count, genome: { turns } });
    const sandbox = await tiny({
      species: { bug: { turnGenes: {}, walk: { cost: 0 }, energy: {} } },
      populate: [kind(loopers, [1, 1, 1, 1, 9, 1, 1, 1]), kind(20 - loopers, [9, 1, 1, 1, 1, 1, 1, 1])],
    });
    return sandbox.measure()['bug.straightnessGap'];
  };
  expect(await gapWith(3)).toBeCloseTo(1, 12);
  expect(await gapWith(2)).toBe(0);
});
