import { expect, test } from 'vitest';
import { mind } from '../support/scripts.ts';
import { rowsOf, workplace } from '../support/sweeps.ts';

const WORLD = `format: 1
species:
  bug: { energy: { start: 100 }, walk: { cost: 1 }, script: { file: bug.js } }
populate: [{ species: bug }]
`;

/** The bug goes wrong at tick 5 or 3 if walking costs it 2 or 4, and not at all if walking is free. */
function failing(wrong) {
  const place = workplace();
  place.path('world.yaml', WORLD);
  place.path('bug.js', mind(`if (self.energy < 93) { ${wrong} }\nreturn { rotation: 1 };`));
  return place;
}

test("a script's fault is a row with its reason, and the exit code tells, also on resuming and merging", async () => {
  const { ecotone, read } = failing('throw new Error("tired, =so");');
  const sweep = 'sweep world.yaml --vary species.bug.walk.cost=2,0,4 --ticks 10 --workers 1';
  const told = { status: 1, stderr: expect.stringContaining('2 of 3 runs failed: see the reason for runs 1, 3') };
  expect(await ecotone(sweep, '--out table.csv')).toMatchObject(told);
  expect(rowsOf(read('table.csv'))).toMatchObject([
    { status: 'failed', tick: '5', 'bug.count': '1', reason: expect.stringMatching(/^bug.js, line 2: .*tired, =so/) },
    { status: 'ok', tick: '10' },
    { status: 'failed', tick: '3' },
  ]);
  const again = await ecotone(sweep, '--out table.csv --summary');
  expect(again).toMatchObject(told);
  expect(rowsOf(again.stdout)[0]).toMatchObject({ runs: '1', failed: '1', n: '0', mean: '' });
  expect(await ecotone('merge table.csv --out merged.csv')).toMatchObject(told);
  expect(read('merged.csv')).toBe(read('table.csv'));
});

test('a script that the watchdog stops fails its own run, and the same worker goes on to the next', async () => {
  const { ecotone, read } = failing('const long = new Array(1e6).fill(0); for (;;) long.indexOf(1);');
  const options = '--ticks 10 --every 2 --script-timeout 500ms --workers 1 --out table.csv';
  expect((await ecotone('sweep world.yaml --vary species.bug.walk.cost=2,0', options)).status).toBe(1);
  const rows = rowsOf(read('table.csv'));
  expect(rows.filter(({ run }) => run === '1').map(({ tick }) => tick)).toEqual(['0', '2', '4', '5']);
  expect(rows.filter(({ reason }) => reason)).toMatchObject([
    { status: 'failed', hash: '', reason: expect.stringContaining('still running after 0.5 s') },
    { status: 'ok', tick: '10' },
  ]);
});

const PLUGIN = `export default ({ defineTrait, defineSystem, quantity }) => {
  const trait = defineTrait({
    name: 'drift',
    about: 'Is carried east.',
    params: { speed: quantity({ default: 1, about: 'Units a tick' }) },
    measure: ({ body }, species) => ({ east: body.x[species.living()[0]] }),
  });
  const run = ({ body }, { members, params }) => {
    if (params.speed === 0) queueMicrotask(() => { throw new Error('uncaught'); });
    if (params.speed === 3) process.exit(3);
    for (const seed of members) body.x[seed] += params.speed;
  };
  return { traits: [trait], systems: [defineSystem({ name: 'drift', phase: 'movement', about: 'Wind.', trait, run })] };
};`;

test('workers load a plugin, its crash costs only that run, and an edited one is another experiment', async () => {
  const { ecotone, read, path } = workplace();
  path('wind.mjs', PLUGIN);
  path('world.yaml', 'format: 1\nspecies: { seed: { drift: {} } }\npopulate: [{ species: seed, at: [0, 0] }]');
  const sweep = 'sweep world.yaml --plugin wind.mjs --vary species.seed.drift.speed=1,0,3,2 --ticks 4 --workers 1';
  expect((await ecotone(sweep, '--out table.csv --report report.html')).status).toBe(1);
  expect(rowsOf(read('table.csv'))).toMatchObject([
    { 'seed.east': '4' },
    { status: 'failed', reason: 'uncaught' },
    { status: 'failed' },
    { 'seed.east': '8' },
  ]);
  expect(read('report.html')).toContain('ecotone run world.yaml --plugin wind.mjs --seed');
  path('wind.mjs', PLUGIN.replace('+=', '-='));
  expect((await ecotone(sweep, '--out table.csv')).stderr).toContain('holds another experiment');
});
