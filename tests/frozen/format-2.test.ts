/** The files in format-2 were stored with format 2 and are never made again. See "What must not change" in the docs. */
import { readFileSync } from 'node:fs';
import { defaultRegistry, loadScenario, readLink, releaseCreature, Sandbox } from 'ecotone';
import { describe, expect, test } from 'vitest';
import { expectToGoOn, frozenFiles, testFrozenLink, testFrozenRun } from '../support/frozen.ts';
import { PAGE, PageWorker } from '../support/worker.ts';
import { builtIn } from '../support/worlds.ts';

const { frozen, EXPECTED } = frozenFiles(2);

// language.yaml has every function, value and statement of the language, and its save has every command.
describe.each(['language', 'peacocks', 'forest-fire', 'cell-programs', 'puck-programs', 'mix-spillover'])(
  '%s',
  (id) => {
    testFrozenRun({ frozen, EXPECTED }, id, id === 'language' ? ['msgpack', 'yaml', 'json'] : ['msgpack', 'yaml']);
  },
);

describe('a short link to a built-in of format 1', () => {
  testFrozenLink({ frozen, EXPECTED }, 'jungle');
});

test('a link that was deflated with the dictionary replays', async () => {
  const replay = await readLink(readFileSync(frozen('dictionary.link.txt'), 'utf8').trim(), defaultRegistry);
  const sandbox = await Sandbox.create(replay.scenario, replay);
  for (const { at, ...command } of replay.log) {
    sandbox.step(at - sandbox.tick);
    sandbox.apply(command);
  }
  sandbox.step(replay.tick - sandbox.tick);
  expect([replay.log.length, sandbox.hash()]).toEqual([5, '48ada2595e8982a5']);
});

test.each(['yaml', 'json'])('a save in %s opens and goes on', async (form) => {
  expectToGoOn(await builtIn(frozen(`language.save.${form}`)), EXPECTED.language);
});

test('a kept creature is released with its name and its genes', async () => {
  const [kept, sandbox] = [await loadScenario(frozen('creature.msgpack')), await builtIn(frozen('peacocks.msgpack'))];
  const original = (await builtIn(frozen('language.save.msgpack'))).agents().find(({ name }) => name === 'Ada');
  releaseCreature(sandbox, kept, [5, 5]);
  expect(sandbox.agents().find(({ name }) => name === 'Ada')).toMatchObject({ x: 5, y: 5, genes: original.genes });
  sandbox.step(5);
});

test('a project has both its sides, its sets, pins, experiment, unfinished species and unapplied text', async () => {
  const worker = await PageWorker.on(readFileSync(frozen('project.msgpack')));
  const [experiment] = worker.experiment.list().experiments;
  await worker.settle();
  expect(worker.state.sandbox.hash()).toBe(EXPECTED.project.B);
  expect([worker.description.pins, worker.builder.recipe().name]).toEqual([['rain', 'hunting'], 'newt']);
  expect(await worker.text()).toContain('about: Half written');
  expect(Buffer.from((await worker.experiment.file(PAGE, experiment, 'csv')).content).toString()).toBe(
    readFileSync(frozen('project-experiment.csv'), 'utf8'),
  );
  worker.compare.select('A');
  await worker.settle();
  expect(worker.state.sandbox.hash()).toBe(EXPECTED.project.A);
  const rainIn = (set) => {
    worker.sets.use(set);
    return worker.state.sandbox.knobs.find(({ name }) => name === 'rain').value;
  };
  expect([rainIn('as written'), rainIn('wet')]).toEqual([2, 4]);
});
