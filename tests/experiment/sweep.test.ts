/** These run the built command, as a user would. */
import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { rowsOf, workplace } from '../support/sweeps.ts';
import { builtIn } from '../support/worlds.ts';

const SMALL = 'sweep jungle --vary plantEnergy=40,80 --replicates 2 --ticks 20 --every 10 --workers 1';

test('1 worker, 2 workers, 3 merged shards and a sweep killed and resumed all give the same bytes', async () => {
  const { ecotone, start, read, path } = workplace();
  // The first run is much the slowest, so with two workers the runs end out of order.
  const sweep = 'sweep jungle --vary junglePlantsPerDay=20,0:4 --ticks 600 --every 250';
  const one = await ecotone(sweep, '--workers 1 --out one.csv');
  expect(one).toEqual({ status: 0, stdout: '', stderr: expect.stringMatching(/^6 runs: 6 settings x 1 replicate/) });
  expect(
    rowsOf(read('one.csv'))
      .map(({ run, tick }) => `${run}@${tick}`)
      .slice(3, 6),
  ).toEqual(['1@600', '2@0', '2@250']);

  await ecotone(sweep, '--workers 2 --out two.csv');
  await Promise.all([1, 2, 3].map((i) => ecotone(sweep, `--workers 1 --shard ${i}/3 --out ${i}.csv`)));
  expect((await ecotone('merge 3.csv 1.csv 2.csv --out merged.csv')).status).toBe(0);

  let kept = 6;
  // On a busy machine the kill may come too late to count.
  while (kept === 6) {
    path('killed.csv', '');
    const { child, ended } = start(sweep, '--workers 2 --out killed.csv');
    await vi.waitFor(() => expect(read('killed.csv')).toContain('last tick'), { timeout: 100_000, interval: 2 });
    child.kill('SIGKILL');
    await ended;
    kept = read('killed.csv').split('last tick').length - 1;
  }
  expect((await ecotone(sweep, '--out killed.csv')).stderr).toContain(
    `${kept} already in killed.csv. Running ${6 - kept} `,
  );

  for (const name of ['two', 'merged', 'killed']) expect(read(`${name}.csv`), name).toBe(read('one.csv'));
});

test('`ecotone run` reproduces a row from its seed and values, from a scenario or from a save', async () => {
  const { ecotone, read, path } = workplace();
  const sandbox = await builtIn('jungle');
  sandbox.step(15);
  path('save.msgpack', sandbox.save());
  for (const [source, first] of [
    ['jungle', 0],
    ['save.msgpack', 15],
  ]) {
    const options =
      '--vary species.animal.walk.cost=0.5:1.5:0.5 --set plantEnergy=50 --replicates 2 --ticks 60 --every 25';
    await ecotone(`sweep ${source} ${options} --workers 1 --out ${first}.csv`);
    const row = rowsOf(read(`${first}.csv`)).at(-2);
    expect(row).toMatchObject({
      run: '6',
      replicate: '2',
      'species.animal.walk.cost': '1.5',
      status: 'ok',
      tick: '50',
    });
    const again = `--seed ${row.seed} --set plantEnergy=50 --set species.animal.walk.cost=1.5 --ticks ${50 - first}`;
    const [alone] = rowsOf((await ecotone(`run ${source} ${again} --format csv`)).stdout);
    expect(row).toMatchObject(alone);
  }
});

test('an experiment file gives the same table as the options, and finds its scenario beside it', async () => {
  const { ecotone, read, path } = workplace();
  mkdirSync(path('study'));
  path('study/world.yaml', 'format: 1\ninclude: [jungle]\n');
  path(
    'study/plan.yaml',
    'scenario: world.yaml\nvary: { plantEnergy: 40:80:40 }\nset: { moveEnergy: 2 }\nticks: 999\nstop: animal.count >= 8\n',
  );
  await ecotone('sweep study/plan.yaml --ticks 20 --out file.jsonl');
  const options = '--vary plantEnergy=40,80 --set moveEnergy=2 --ticks 20 --stop animal.count>=8';
  await ecotone(`sweep study/world.yaml ${options} --out options.jsonl`);
  expect(read('file.jsonl')).toBe(read('options.jsonl'));
  expect(JSON.parse(read('file.jsonl').split('\n')[1])).toMatchObject({
    run: 2,
    plantEnergy: 80,
    status: 'stopped',
    tick: 3,
  });

  path('bad.yaml', 'scenario: jungle\nreplicate: 3\nvary:\n  plantEnergy: 5:1\n');
  const { status, stderr } = await ecotone('sweep bad.yaml --out bad.csv');
  expect(status).toBe(2);
  expect(stderr).toMatch(/^bad.yaml:2:\d+: replicate: .*"replicates"\?\nbad.yaml:4:\d+: vary.plantEnergy: steps of 1/);
});

describe('resuming', () => {
  test.each(['csv', 'jsonl'])('drops a run that was cut off in a %s file, and keeps the whole ones', async (form) => {
    const { ecotone, read, path } = workplace();
    await ecotone(SMALL, `--out whole.${form}`);
    // A kept run is marked, which running it again would undo.
    const marked = read(`whole.${form}`).replace('last tick', 'kept');
    const lines = marked.split('\n');
    path(`cut.${form}`, [...lines.slice(0, -6), lines.at(-6).slice(0, 40)].join('\n'));
    expect((await ecotone(SMALL, `--out cut.${form}`)).stderr).toContain('Running 2 ');
    expect(read(`cut.${form}`)).toBe(marked);
  });

  test("refuses another experiment's file or a user's own, and leaves it as it is", async () => {
    const { ecotone, read, path } = workplace();
    await ecotone(SMALL, '--out table.csv');
    const table = read('table.csv');
    path('notes.csv', 'my notes');
    path('holed.csv', table.replace(/.*last tick.*\n/, ''));
    const refusals = {
      '--seed 2 --out table.csv': 'holds another experiment',
      '--shard 1/2 --out table.csv': "not this shard's",
      '--out notes.csv': "not a sweep's table",
      '--out holed.csv': 'run 1 breaks off at line 4',
      '--out new.csv --report notes.csv': 'is not a report',
      '--out new.csv --summary new.csv': 'named for two things',
    };
    for (const [options, message] of Object.entries(refusals))
      expect(await ecotone(SMALL, options)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
    expect([read('table.csv'), read('notes.csv'), existsSync(path('new.csv'))]).toEqual([table, 'my notes', false]);
  });

  test('Ctrl-C ends even a long run at once, and says how to go on', async () => {
    const { start, read } = workplace();
    const { child, ended } = start('sweep jungle --vary moveEnergy=1,2 --ticks 1000000000 --out table.csv');
    await vi.waitFor(() => expect(read('table.csv')).toContain('run,'), { timeout: 100_000 });
    child.kill('SIGINT');
    expect(await ended).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('2 runs to go. Give the same command'),
    });
  });
});

test('bad input is refused before any file is made', async () => {
  const { ecotone, path } = workplace();
  const refusals = {
    '--vary plantEnergy': 'write it as name=1,2,5',
    '--vary plantEnergy=10,0': 'With plantEnergy=0',
    '--shard 0/3': 'with I from 1 to N',
    '--replicates 5001 --report r.html': 'the limit is 5,000',
  };
  for (const [options, message] of Object.entries(refusals)) {
    const { status, stderr } = await ecotone(`sweep jungle ${options} --out table.csv`);
    expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
    expect(stderr).not.toMatch(/\n +at /);
  }
  expect(readdirSync(path())).toEqual([]);
});

test('merge names missing, unfinished, repeated and foreign shards, and writes nothing', async () => {
  const { ecotone, read, path } = workplace();
  const sweep = 'sweep jungle --replicates 8 --ticks 5 --workers 1';
  await ecotone(sweep, '--shard 1/4 --out 1.csv');
  await ecotone(sweep, '--shard 2/4 --out 2.csv');
  await ecotone(sweep, '--shard 4/4 --seed 2 --out 4.csv');
  path('copy.csv', read('1.csv'));
  path('2.csv', read('2.csv').slice(0, -10));
  const { status, stderr } = await ecotone('merge 4.csv 1.csv 2.csv copy.csv gone.csv --out all.csv');
  expect(stderr.trim().split('\n')).toEqual([
    'gone.csv: there is no such file or folder',
    '4.csv is from another experiment than 1.csv',
    'copy.csv repeats runs 1, 5 of 1.csv',
    'shard 3/4 is missing: no file has runs 3, 7',
    'shard 4/4 is missing: no file has runs 4, 8',
    '2.csv (shard 2/4) is unfinished: it lacks run 6',
  ]);
  expect([status, existsSync(path('all.csv'))]).toEqual([2, false]);
});
