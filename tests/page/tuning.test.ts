import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { searchOutline, wholeOutline } from '../../src/app/panels/controls/outline.ts';
import { timeFormula } from '../../src/app/panels/controls/time-formulas.ts';
import { inWords } from '../../src/app/shell/words.ts';
import { defaultRegistry } from '../../systems/schedule.ts';
import { PAGE, PageWorker } from '../support/worker.ts';
import { sound } from '../support/worlds.ts';

const jungle = () => PageWorker.on(readFileSync('scenarios/jungle.yaml', 'utf8'));
const shown = ({ description: { knobs, parameters } }, name) =>
  [...knobs, ...parameters].find((control) => control.name === name)?.value;
const inUse = ({ description }) => description.sets.filter((set) => set.inUse).map(({ name }) => name);

test('a name is read as words', () => {
  expect(['plantEnergy', 'jungleX', 'oneATick', 'maxDNA', 'west/hare.walk.cost', 'größeDerÄste'].map(inWords)).toEqual([
    'Plant energy',
    'Jungle X',
    'One a tick',
    'Max DNA',
    'West hare walk cost',
    'Größe der äste',
  ]);
});

test("a knob's own label is shown and searched", async () => {
  const worker = await PageWorker.on('format: 2\nknobs: { k: { value: 1, label: Rainfall } }');
  expect(searchOutline(worker.description, 'rain').entries).toMatchObject([{ label: 'k', words: 'Rainfall' }]);
});

test('the systems stand phase by phase, each with what it reads', async () => {
  const { folders } = wholeOutline((await jungle()).description).folders.get('Systems');
  const reads = (phase) => folders.get(phase).entries[0].reads.entries.map(({ control }) => control.name);
  expect([...folders.keys()].slice(0, 4)).toEqual(['1. Deciding', '2. Turning', '3. Movement', '4. Eating']);
  expect(reads('3. Movement')).toEqual(['species.animal.walk.cost', 'species.animal.walk.payEvery']);
});

test('a rule reads its knobs', async () => {
  const text = 'format: 2\nknobs: { k: 1 }\nvars: { v: 0 }\nrules: [{ name: add, for: world, do: v += $k * $k }]';
  expect((await PageWorker.on(text)).description.systems).toEqual([{ name: 'add', phase: 'sensing', reads: ['k'] }]);
});

test('every parameter that a system is said to read exists', () => {
  const paths = defaultRegistry.traits.flatMap(({ name, params }) => [
    name,
    ...Object.keys(params).map((key) => `${name}.${key}`),
  ]);
  const read = defaultRegistry.systems.filter(({ name }) => name !== 'holdCourse').flatMap(({ reads = [] }) => reads);
  expect(read.filter((one) => !paths.includes(one)).sort()).toEqual(['fields', 'populate', 'scents']);
});

test.each([
  [{ shape: 'ramp', from: 10, to: 2 }, [10, 8, 6, 4, 2, 2]],
  [{ shape: 'wave', from: -1, to: 3 }, [-1, 1, 3, 1, -1, 1]],
  [{ shape: 'steps', from: 1, to: 5 }, [1, 1, 5, 5, 1, 1]],
  [{ shape: 'steps' }, [0, 0, 1, 1, 0, 0]],
])('%j begins at its start', async (variation, wanted) => {
  const sandbox = await sound({ knobs: { k: timeFormula({ ...variation, ticks: 4, start: 3 }) } });
  sandbox.step(2);
  for (const value of wanted) {
    sandbox.step();
    expect(sandbox.formulaRanges().k[0]).toBeCloseTo(value, 9);
  }
});

test('a set brings back values, traits, genes and what waits, as one step to undo', async () => {
  const worker = await jungle();
  worker.sets.keep('plain');
  worker.command.tune(1, { plantEnergy: '= 20 + tick', width: 120, 'systems.mutate': false });
  worker.command.letEvolve('species.animal.budding.chance', true);
  await worker.command.setTrait('animal', 'lifespan', 'ticks: 50');
  worker.sets.keep('hard');
  const hash = worker.state.sandbox.hash();
  expect(inUse(worker)).toEqual(['hard']);
  worker.sets.use('plain');
  expect([worker.description.settings, worker.description.waiting, inUse(worker)]).toEqual([{}, {}, ['plain']]);
  await worker.undo();
  expect(worker.state.sandbox.hash()).toBe(hash);
  await worker.redo();
  expect(worker.sets.use('hard')).toEqual([]);
  expect([shown(worker, 'species.animal.lifespan.ticks'), worker.description.waiting]).toEqual([50, { width: 120 }]);
  expect(inUse(worker)).toEqual(['hard']);
});

test("a set still means the same once its values have become the file's, and after a reload or a save", async () => {
  const worker = await jungle();
  worker.sets.keep('plain');
  worker.command.tune(1, { plantEnergy: 20, 'species.animal.budding.chance': 0.5 });
  expect(await worker.editor.apply(PAGE, false)).toEqual({});
  for (const again of [await worker.reloaded(), await worker.reopened()]) {
    again.sets.use('plain');
    expect(['plantEnergy', 'species.animal.budding.chance'].map((name) => shown(again, name))).toEqual([80, 1]);
  }
});

test('what no longer fits is named, and a replaced or deleted set can be restored', async () => {
  const worker = await jungle();
  worker.command.tune(1, { plantEnergy: 900, moveEnergy: 2 });
  worker.sets.keep('rich');
  worker.command.tune(2, { plantEnergy: null, moveEnergy: null });
  worker.sets.restore(worker.state.opening, worker.sets.keep('rich'));
  worker.sets.restore(worker.state.opening, worker.sets.forget('rich'));
  await worker.type((text) => text.replace('min: 1, max: 1000', 'min: 1, max: 100'));
  await worker.editor.apply(PAGE, false);
  expect(worker.sets.use('rich')).toEqual(['plantEnergy']);
  expect(shown(worker, 'moveEnergy')).toBe(2);
  expect(() => worker.sets.keep(' ')).toThrow('a name');
});
