import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import { parse } from 'csv-parse/sync';
import { Sandbox } from 'ecotone';
import { expect, test } from 'vitest';
import { ecotone } from '../support/command.ts';
import { BAD_SCRIPTS, mind, shipped } from '../support/scripts.ts';
import { builtIn, scratch } from '../support/worlds.ts';

/** Each turn of this loop is one step of the budget, and goes through the whole list. */
const CRAWL = 'const list = new Array(2e5).fill(0); for (;;) list.indexOf(1);';
const SLOW = mind(`if (self.steps < 10) return { acceleration: 1, rotation: Math.random() };\n${CRAWL}`);
const BRIEF = ['--script-timeout', '1s'];

const ONE_OF_EACH = BAD_SCRIPTS.filter(({ kind }, i) => BAD_SCRIPTS.findIndex((bad) => bad.kind === kind) === i);

test.each(ONE_OF_EACH)('run stops a script that $what, names it, and still saves', async ({ source, message }) => {
  const path = scratch();
  const { status, stdout, stderr } = ecotone([
    'run',
    'pucks-ai-2',
    '--script',
    path('bad.js', source),
    '--save',
    path('s'),
  ]);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^\S*bad\.js.*\(user 23, tick 3\)\n$/)]);
  expect(stderr).toContain(message);
  expect(stdout).toContain(`tick 3  seed 1  hash ${(await Sandbox.restore(readFileSync(path('s')))).hash()}`);
});

test('run stops a loop over a slow built-in by the clock, and saves the tick before it', async () => {
  const path = scratch();
  const { status, stderr } = ecotone([
    'run',
    'pucks-ai-1',
    '--script',
    path('slow.js', SLOW),
    ...BRIEF,
    '--save',
    path('s'),
  ]);
  expect([status, stderr]).toEqual([
    1,
    `${path('slow.js')}: it was still running after 1 s, and was stopped (user, tick 10)\n`,
  ]);
  const expected = await builtIn('pucks-ai-1');
  await expected.giveScript('user', { source: SLOW });
  expected.step(9);
  expect((await Sandbox.restore(readFileSync(path('s')))).hash()).toBe(expected.hash());
});

test('the watchdog works inside a worker thread, and the world runs on once the script is mended', async () => {
  const program = `import { parentPort } from 'node:worker_threads';
    import { guardScripts, loadScenario, Sandbox, Watchdog } from '${new URL('../../dist/node/index.js', import.meta.url)}';
    guardScripts(1000);
    const sandbox = await Sandbox.create(await loadScenario('pucks-ai-1'));
    await sandbox.giveScript('user', { source: ${JSON.stringify(SLOW)} });
    const watchdog = new Watchdog(sandbox);
    const { kind, tick } = await watchdog.step(100).catch((error) => error);
    await sandbox.giveScript('user', { source: ${JSON.stringify(shipped('coast'))} });
    await watchdog.step(5);
    parentPort.postMessage([kind, tick, sandbox.tick]);`;
  expect(await once(new Worker(scratch()('worker.mjs', program)), 'message')).toEqual([['time', 10, 14]]);
});

test("repl prints a script's console lines and its fault, and returns to the prompt", () => {
  const source = mind("console.log('age', self.steps, '\\x1b[2J'); if (self.steps !== 2) return {};");
  const { status, stderr } = ecotone(['repl', 'pucks-ai-2', '--script', scratch()('a.js', source)], '5\n\n');
  expect(status).toBe(1);
  expect(stderr).toMatch(
    /tick 2: user 23: age 2 \\x1b\[2J\n.*returned undefined.*\ntick 2, seed.*\ntick 3: user 23: age 3/,
  );
});

test('check names scripts that do not compile or never finish starting, and goes on to the next file', () => {
  const path = scratch();
  const worlds = Object.entries({ slow: CRAWL + mind(''), wrong: mind('return {'), fine: mind('return {};') }).map(
    ([name, source]) => {
      path(`${name}.js`, source);
      return path(`${name}.yaml`, `format: 1\nspecies: { bug: { script: { file: ${name}.js } } }`);
    },
  );
  const { status, stdout, stderr } = ecotone(['check', ...worlds, ...BRIEF]);
  expect([status, stdout]).toEqual([2, `${worlds[2]}: ok\n`]);
  expect(stderr).toMatch(/^slow\.js: .*still running after 1 s.*\nwrong\.js:3:1: .*SyntaxError.*\n$/);
});

test('grade gives each script a row, and a broken one costs only its own', () => {
  const path = scratch();
  const scripts = [
    path('slow.js', SLOW),
    path('wrong.js', mind('return {')),
    path('missing.js'),
    path('throws.js', mind('oops();')),
    'scenarios/scripts/coast.js',
    'scenarios/scripts/solutions/lessons-1-and-2.js',
  ];
  const { status, stdout } = ecotone([
    'grade',
    'pucks-ai-2',
    ...scripts,
    '--seeds',
    '2',
    '--seed',
    '5',
    '--ticks',
    '400',
    ...BRIEF,
    '--out',
    path('marks.csv'),
  ]);
  expect(status).toBe(1);
  expect(stdout).toMatch(/^script +mean +passes +seed 5 +seed 6\n(.*\n){4}\S*coast.js +308 +0 +308 +308\n.* 400\n$/);
  const failed = (error) => ({ status: 'failed', mean: '', error: expect.stringContaining(error) });
  expect(parse(readFileSync(path('marks.csv')), { columns: true })).toMatchObject([
    ...['still running', 'SyntaxError', 'no such file', "line 2: ReferenceError: 'oops'"].map(failed),
    { script: scripts[4], status: 'ok', mean: '308', 'seed 6': '308', error: '' },
    { status: 'ok', mean: '400' },
  ]);
});

test.each([
  [['grade', 'jungle', 'scenarios/scripts/coast.js'], 'is no lesson'],
  [['run', 'jungle', '--script', 'scenarios/scripts/coast.js'], 'say whose script it is'],
  [['run', 'jungle', '--checkpoint-every', '5'], 'needs --save'],
])('%j is refused', (args, message) => {
  expect(ecotone(args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
});

test('the script engine is not loaded until it is asked for, and a first script is refused before that', () => {
  const program = `import { loadScenario, Sandbox } from 'ecotone';
    const sandbox = await Sandbox.create(await loadScenario('pucks-ai-1'));
    try { sandbox.setTrait('user', 'script'); } catch (error) { console.log(error.message); }
    await sandbox.enableScripts();
    sandbox.setTrait('user', 'script');
    console.log(sandbox.log.length);`;
  const { stdout } = spawnSync(process.execPath, ['--input-type=module'], { input: program, encoding: 'utf8' });
  expect(stdout).toMatch(/enableScripts.*\n1\n$/);
});
