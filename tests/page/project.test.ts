/** Ways in which work could be lost in the page, or a figure be wrong, each tried on the page's worker. */
import { loadScenario, Sandbox } from 'ecotone';
import { describe, expect, test } from 'vitest';
import { readNewick } from '../../src/sandbox/lineage/newick.ts';
import { packScenario } from '../../src/scenario/write.ts';
import { PAGE, PageWorker } from '../support/worker.ts';
import { bytesOf } from '../support/worlds.ts';

const YARD = `format: 2
name: Yard
knobs: { cost: 1, start: 500 } # both matter
world: { width: 20, height: 10 }
species:
  hen: { energy: { start: 500, upkeep: $cost }, fly: { speed: 0 }, vision: {} }
populate:
  - { species: hen, count: 2, at: [15, 8], energy: $start }
view: { pauseOnStart: true }
`;
const SCRIPT = 'function propose() { return {}; } // mine';
const wall = (x) => ({ wall: { tiles: [x, 0, 1, 3] } });
const wallsOf = ({ state }) =>
  [...(state.sandbox.world.space.walls ?? [])].slice(0, 20).flatMap((one, x) => (one ? [x] : []));
const knobOf = ({ state }, name) => state.sandbox.knobs.find((knob) => knob.name === name).value;
const builtIn = async (name) => PageWorker.on(packScenario(await loadScenario(name)));
const rowsOf = (worker) => worker.file.csv().split('\n');

describe.each(['reloaded', 'reopened'])('a project that is %s', (how) => {
  test('has its charts, its comparison runs, its tree and its undo steps', async () => {
    const before = await builtIn('savanna');
    await before.step(30);
    await before.run.restart();
    await before.step(60);
    for (let x = 0; x < 7; x++) before.command.apply(1, wall(x));
    await before.step(5);
    const after = await before[how]();
    expect(rowsOf(after)).toEqual(rowsOf(before));
    expect(rowsOf(after).length).toBeGreaterThan(90);
    expect(after.file.newick('animal')).toEqual(before.file.newick('animal'));
    await after.undo();
    expect([wallsOf(after), after.state.lab.canUndo]).toEqual([[], false]);
  });
});

test('a save from the page is one that the library takes up', async () => {
  const worker = await PageWorker.on(YARD);
  await worker.step(9);
  for (const form of ['msgpack', 'yaml', 'json']) {
    const sandbox = await Sandbox.create(await loadScenario((await worker.file.save(form)).content));
    expect([sandbox.hash(), (await sandbox.exported()).source]).toEqual([worker.state.sandbox.hash(), YARD]);
  }
});

test('what is kept has the value that waits, what was placed and the name that it was given', async () => {
  const worker = await builtIn('jungle');
  worker.command.tune(1, { startEnergy: 321 });
  worker.command.apply(2, { place: { species: 'animal', at: [3, 3], name: 'Mine' } });
  expect(worker.description.waiting).toEqual({ startEnergy: 321 });
  const kept = await PageWorker.on((await worker.file.packedScenario('My jungle')).bytes);
  expect(kept.description.name).toBe('My jungle');
  expect(kept.state.sandbox.agents('animal').map(({ name, energy }) => [name, energy])).toContainEqual([
    'Mine',
    expect.any(Number),
  ]);
  expect(knobOf(kept, 'startEnergy')).toBe(321);
});

test('a creature whose name begins with $ is kept and placed', async () => {
  const worker = await PageWorker.on(YARD);
  worker.command.choose(1);
  worker.command.nameChosen('$parky');
  const { name, bytes } = worker.file.packedCreature();
  await worker.command.release(PAGE, { bytes }, [2, 2]);
  expect([name, worker.state.sandbox.agents().at(-1).name]).toEqual(['$parky', '$parky']);
});

test("a world's remembered settings outlive an added world and a restart, and one that no longer fits", async () => {
  const worker = await PageWorker.on(YARD, { entry: 'yard', remembered: { cost: 3, gone: 1 } });
  expect(worker.description.gallerySettings).toEqual({ entry: 'yard', settings: { cost: 3 } });
  await worker.command.addWorld(PAGE, { bytes: bytesOf(YARD) }, { as: 'more' }, 'open');
  await worker.run.restart();
  expect(worker.description.gallerySettings).toBeUndefined();
  expect(await worker.text()).toContain('# both matter');
});

describe('the text', () => {
  test("takes a slider's change and a painted wall around an unapplied line, and a restart has all three", async () => {
    const worker = await PageWorker.on(YARD);
    await worker.type((text) => `${text}about: Mine\n`);
    worker.command.tune(1, { cost: 4, start: 77 });
    worker.command.apply(2, wall(3));
    expect(await worker.editor.apply(PAGE, true)).toEqual({});
    expect([worker.description.about, knobOf(worker, 'cost'), knobOf(worker, 'start'), wallsOf(worker)]).toEqual([
      'Mine',
      4,
      77,
      [3],
    ]);
  });

  test('loses for good a painted wall that is deleted from it, and keeps the others', async () => {
    const worker = await PageWorker.on(YARD);
    for (const x of [3, 6]) worker.command.apply(x, wall(x));
    await worker.type((text) => text.replace(/.*\[ ?3, 0.*\n/, ''));
    worker.command.apply(9, wall(9));
    expect(await worker.editor.apply(PAGE, false)).toEqual({});
    expect(wallsOf(worker)).toEqual([6, 9]);
    await worker.run.restart();
    expect(wallsOf(worker)).toEqual([6, 9]);
  });

  test.each([false, true])('and a script outlive a rewind and a restart, with a branch: %s', async (branches) => {
    const worker = await PageWorker.on(YARD);
    await worker.step(5);
    await worker.type((text) => text.replace('pauseOnStart: true', 'controls: [cost]'));
    await worker.editor.apply(PAGE, false);
    await worker.editor.setScript('hen', SCRIPT);
    await worker.seek(0);
    if (branches) worker.command.apply(1, wall(1));
    expect([worker.description.view.controls, worker.description.scripts]).toEqual([['cost'], { hen: SCRIPT }]);
    await worker.run.restart();
    const { presentation, species } = worker.state.sandbox;
    expect([presentation.view.controls, species[0].traits.includes('script')]).toEqual([['cost'], true]);
  });
});

test('a project keeps its identity, and the run before each restart is handed over to be stored', async () => {
  const worker = await PageWorker.on(YARD);
  const { id } = worker.state.project;
  await worker.step(70);
  for (let i = 0; i < 5; i++) await worker.run.restart();
  const { others, open } = worker.project.changes(true);
  expect(others.map(({ saved, before }) => [saved.tick, before])).toEqual([[70, 'restart']]);
  expect([open.saved.id, (await worker.reloaded()).state.project.id]).toEqual([id, id]);
});

test('undoing and redoing a branch, however often, leaves the comparison runs as they were', async () => {
  const worker = await PageWorker.on(YARD);
  await worker.step(20);
  await worker.seek(10);
  worker.command.tune(1, { cost: 2 });
  await worker.step(15);
  const rows = rowsOf(worker);
  for (let i = 0; i < 4; i++) {
    await worker.undo();
    await worker.redo();
    expect(rowsOf(worker)).toEqual(rows);
  }
});

test("the row of a command's tick stays as it was first shown", async () => {
  const worker = await PageWorker.on(YARD);
  await worker.step(4);
  worker.command.apply(1, { place: { species: 'hen', count: 3 } });
  const row = rowsOf(worker)[5];
  await worker.step(4);
  expect(rowsOf(worker)[5]).toBe(row);
});

test('after a jump the inspector has the mother and not her unborn daughter, and no figures of another tick', async () => {
  const worker = await PageWorker.on(
    YARD.replace('vision: {}', 'division: { above: 505 }, rules: [{ name: eat, do: gain(1.1) }]'),
  );
  worker.command.choose(1);
  await worker.step(80);
  const daughter = worker.query.chosen({}).agent.uid;
  await worker.seek(10);
  expect([daughter > 2, worker.query.chosen({}).agent]).toEqual([true, worker.state.sandbox.inspect(1).agent]);
  await worker.seek(80);
  expect(worker.query.chosen({}).agent.uid).toBe(daughter);
  worker.command.choose(daughter);
  await worker.seek(10);
  expect(worker.query.chosen({})).toBeUndefined();
});

test("a founder's branch counts from when it came", async () => {
  const worker = await PageWorker.on(YARD);
  await worker.step(30);
  worker.command.apply(1, { place: { species: 'hen' } });
  await worker.step(5);
  const trees = [worker.file.newick('hen').content];
  const reopened = await PageWorker.on(worker.state.sandbox.save());
  await reopened.step(2);
  trees.push(reopened.file.newick('hen').content);
  expect(trees).toEqual(['(hen-1:35,hen-2:35,(hen-3:5):30);\n', '(hen-1:2,hen-2:2,hen-3:2)[from tick 35];\n']);
  expect(
    trees.map((tree) =>
      readNewick(tree)
        .map(({ from, to }) => `${from}-${to}`)
        .join(),
    ),
  ).toEqual(['0-35,0-35,30-35', '35-37,35-37,35-37']);
});

test('a published moment has its name, charts and tree so far, and no draft, earlier run or future', async () => {
  const author = await builtIn('savanna');
  await author.step(10);
  await author.run.restart();
  await author.step(60);
  author.command.apply(1, wall(0));
  author.project.rename('Herds');
  await author.type((text) => `${text}# unfinished`);
  await author.seek(40);
  const reader = await PageWorker.on((await author.file.publishedWorld(false)).bytes);
  const { lab, sandbox } = reader.state;
  expect([reader.file.name(), sandbox.hash()]).toEqual(['Herds', author.state.sandbox.hash()]);
  expect(lab.course.samples).toEqual(author.state.lab.course.samples.slice(0, 41));
  expect(reader.file.newick('animal')).toEqual(author.file.newick('animal'));
  expect([lab.ghosts, lab.timeline.end, lab.timeline.commands]).toEqual([[], 40, []]);
  expect(await reader.text()).not.toContain('unfinished');
});
