import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { outcomeFigure, outcomesOf } from '../../src/app/panels/experiments/outcomes.ts';
import { suggestedValues } from '../../src/experiment/suggestions.ts';
import { readValues, valuesText } from '../../src/experiment/values.ts';
import { loadScenario, Sandbox } from '../../src/index.ts';
import { PAGE, PageWorker } from '../support/worker.ts';

const COUNTER = `format: 2
name: Counter
knobs:
  rate: { value: 1, min: 0, max: 10 }
  start: 4
vars: { total: $start }
rules: [{ name: add, for: world, do: total += $rate }]
measures: { sum: total }
`;
const REQUEST = {
  vary: [
    { knob: 'rate', values: '1:3' },
    { knob: 'start', values: '0, 10' },
  ],
  replicates: 2,
  ticks: 6,
  stop: ['sum >= 18'],
};

/** Carries out the given runs, or all of them from the last to the first. */
async function carryOut(worker, request = REQUEST, runs?) {
  const { project, experiment } = await worker.experiment.plan(PAGE, request);
  for (const run of runs ?? experiment.runs.map(({ run }) => run).reverse())
    worker.experiment.record(project, experiment.number, [await worker.experiment.perform(PAGE, experiment, run)]);
  return experiment;
}

const filesOf = (worker) =>
  Promise.all(
    worker.experiment
      .list()
      .experiments.flatMap((one) => ['csv', 'html'].map((form) => worker.experiment.file(PAGE, one, form))),
  );

describe('an experiment in the page', () => {
  test('gives a mean for each pair of values, with runs ended by the stop rule', async () => {
    const experiment = await carryOut(await PageWorker.on(COUNTER));
    expect(outcomesOf(experiment, 'tick').map(({ mean }) => mean)).toEqual([6, 6, 6, 4, 6, 3]);
    const figure = outcomeFigure(experiment, 'sum');
    expect(figure).toMatchObject({
      x: { words: ['1', '2', '3'] },
      y: { words: ['0', '10'] },
      ramp: { low: '6', high: '19' },
    });
    expect(outcomesOf(experiment, 'sum').map(({ labels, mean }) => [...labels, mean].join(' '))).toEqual([
      '1 0 6',
      '1 10 16',
      '2 0 12',
      '2 10 18',
      '3 0 18',
      '3 10 19',
    ]);
  });

  test('is kept under the name that its world had, through a later one, a restart, a reload and a save', async () => {
    const worker = await PageWorker.on(COUNTER);
    await carryOut(worker);
    worker.project.rename('Tally');
    worker.command.tune(1, { start: 7 });
    await carryOut(worker, { ...REQUEST, vary: REQUEST.vary.slice(0, 1) });
    const files = await filesOf(worker);
    expect(files.map(({ name }) => name)).toEqual(
      ['counter-experiment-1', 'tally-experiment-2'].flatMap((stem) => [`${stem}.csv`, `${stem}.html`]),
    );
    expect(outcomesOf(worker.experiment.list().experiments[1], 'sum')[0].mean).toBe(13);
    await worker.run.restart();
    for (const other of [worker, await worker.reloaded(), await worker.reopened(), await worker.reopened('yaml')])
      expect(await filesOf(other)).toEqual(files);
  });

  test('that is removed can be got back from the earlier version', async () => {
    const worker = await PageWorker.on(COUNTER);
    await carryOut(worker);
    const files = await filesOf(worker);
    worker.experiment.remove(1);
    expect(await filesOf(worker)).toEqual([]);
    const [{ saved, before }] = worker.project.changes(true).others;
    await worker.run.resume(saved);
    expect([before, await filesOf(worker)]).toEqual(['experiment', files]);
  });

  test("takes each run once, none for another project's, and has no report until it is whole", async () => {
    const worker = await PageWorker.on(COUNTER);
    const experiment = await carryOut(worker, REQUEST, [3, 1, 3]);
    worker.experiment.record('another', 1, [await worker.experiment.perform(PAGE, experiment, 2)]);
    const { content } = await worker.experiment.file(PAGE, experiment, 'csv');
    expect(String(content).match(/^\w+/gm)).toEqual(['run', '1', '3']);
    await expect(worker.experiment.file(PAGE, experiment, 'html')).rejects.toThrow('needs every run');
  });

  test.each([
    [{ vary: [REQUEST.vary[0], REQUEST.vary[0]] }, 'two different knobs'],
    [{ vary: [{ knob: 'rate', values: '1,,2' }] }, 'rate: a value is missing'],
    [{ vary: [{ knob: 'rate', values: '11' }] }, /rate.*11/],
    [{ vary: [{ knob: 'start', values: '1:5000' }] }, 'the limit is 400'],
    [{ stop: ['sun > 3'] }, 'sun'],
  ])('refuses %j, and keeps nothing', async (change, message) => {
    const worker = await PageWorker.on(COUNTER);
    await expect(worker.experiment.plan(PAGE, { ...REQUEST, ...change })).rejects.toThrow(message);
    expect(worker.experiment.list().experiments).toEqual([]);
  });
});

describe('suggested values', () => {
  test('keep within the limits of what a knob feeds, and follow its setting', async () => {
    const worker = await PageWorker.on(
      'format: 2\nknobs: { n: 1, share: 0.8 }\nspecies: { a: { look: { opacity: $share } } }\npopulate: [{ species: a, count: $n }]',
    );
    expect(await worker.experiment.suggest('share')).toBe('0.4, 0.6, 0.8');
    expect(await worker.experiment.suggest('n')).toBe('0, 1, 2');
    worker.command.tune(1, { n: 9 });
    expect(await worker.experiment.suggest('n')).toBe('5, 9, 18');
  });

  test('read back as they were, whatever the words', () => {
    const values = ['wrap', 'true', false, '5', -1e-7, 'a, b', '1:3', "it's"];
    expect(readValues(valuesText(values, ', '))).toEqual(values);
  });

  const builtIns = JSON.parse(readFileSync('public/scenarios/index.json', 'utf8')).map(({ id }) => id);
  // The other mixes are made of these, and take seconds each to compile so often.
  const quick = builtIns.filter((id) => id === 'mix-ant-war' || !/^(mix-|ecotone$)/.test(id));
  test.each(quick)('start a run for every knob of %s', async (id) => {
    const scenario = await loadScenario(id);
    for (const knob of (await Sandbox.create(scenario)).knobs) {
      const values = readValues(valuesText(suggestedValues(scenario, knob), ', '));
      expect(values, knob.name).toContainEqual(knob.value);
      expect(values.length, knob.name).toBeGreaterThan(1);
      for (const value of values.filter((one) => one !== knob.value))
        (await Sandbox.create(scenario, { set: { [knob.name]: value } })).step(1);
    }
  });
});
