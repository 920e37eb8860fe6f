/** No command replaces a file that it cannot make again. */
import { chmodSync, existsSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { preload } from '../support/preload.ts';
import { mind } from '../support/scripts.ts';
import { workplace } from '../support/sweeps.ts';
import { builtIn } from '../support/worlds.ts';

const MINE = '# My own work\nformat: 1\n';
const filesIn = (path) => readdirSync(path()).sort();
const lastRow = ({ stdout }) => JSON.parse(stdout.trim().split('\n').at(-1));

async function jungleAt(tick, options?) {
  const sandbox = await builtIn('jungle', options);
  sandbox.step(tick);
  return sandbox;
}

test.each([
  ['run jungle --ticks 3 --save mine.yaml --agents mine.csv --png mine.png', ['mine.csv', 'mine.png', 'mine.yaml']],
  ['convert jungle mine.yaml', ['mine.yaml']],
  ['grade pucks-ai-1 a.js a.js --seeds 1 --ticks 1 --out mine.csv', ['mine.csv']],
])("`%s` keeps the user's files and their modes, and a second time keeps nothing more", async (command, names) => {
  const { ecotone, path, read } = workplace();
  path('a.js', mind('return {};'));
  for (const name of names) chmodSync(path(name, MINE), 0o660);
  const { status, stderr } = await ecotone(command);
  expect(status).toBe(0);
  for (const name of names) {
    expect(stderr).toContain(`The old ${name} is kept as ${name}.bak.`);
    expect([read(`${name}.bak`), read(name) === MINE, statSync(path(name)).mode & 0o777]).toEqual([MINE, false, 0o660]);
  }
  expect((await ecotone(command)).stderr).not.toContain('kept');
  expect(filesIn(path)).toEqual(['a.js', ...names.flatMap((name) => [name, `${name}.bak`])]);
});

test('a backup is never replaced, and a link still leads to the new file', async () => {
  const { ecotone, path, read } = workplace();
  path('real.json', MINE);
  path('real.json.bak', 'older');
  symlinkSync('real.json', path('link.json'));
  expect((await ecotone('convert jungle link.json')).stderr).toContain('real.json.2.bak');
  expect([read('real.json.bak'), read('real.json.2.bak')]).toEqual(['older', MINE]);
  expect([lstatSync(path('link.json')).isSymbolicLink(), read('real.json')[0]]).toEqual([true, '{']);
});

describe('a save', () => {
  test.each([
    ['an earlier tick of the same run', 5, {}, false],
    ['a later tick of the same run', 50, {}, true],
    ['another seed', 5, { seed: 2 }, true],
    ['another setting', 5, { set: { plantEnergy: 40 } }, true],
  ])('of %s', async (_what, tick, options, isKept) => {
    const { ecotone, path } = workplace();
    const old = Buffer.from((await jungleAt(tick, options)).save());
    path('s.msgpack', old);
    const { stderr } = await ecotone('run jungle --ticks 30 --checkpoint-every 10 --save s.msgpack');
    expect(filesIn(path)).toEqual(isKept ? ['s.msgpack', 's.msgpack.bak'] : ['s.msgpack']);
    if (isKept) expect(readFileSync(path('s.msgpack.bak'))).toEqual(old);
    expect(stderr.includes('--resume')).toBe(tick > 30);
  });

  test('as text is replaced by a later one, unless the user has written in it', async () => {
    const { ecotone, path, read } = workplace();
    for (const ticks of [1, 2]) await ecotone(`run jungle --ticks ${ticks} --save s.yaml`);
    expect(filesIn(path)).toEqual(['s.yaml']);
    path('s.yaml', `${read('s.yaml')}# The best one\n`);
    await ecotone('run jungle --ticks 3 --save s.yaml');
    expect(read('s.yaml.bak')).toContain('# The best one');
  });

  test('is resumed up to the tick that the command asks for, and only by its own run', async () => {
    const { ecotone, path } = workplace();
    const run = 'run jungle --set plantEnergy=40 --save s.json --agents a.csv --png a.png --format jsonl --resume';
    await ecotone(run, '--ticks 20');
    const resumed = await ecotone(run, '--ticks 50 --every 100');
    const hash = (await jungleAt(50, { set: { plantEnergy: 40 } })).hash();
    expect([resumed.stdout.slice(0, 11), lastRow(resumed).hash]).toEqual(['{"tick":20,', hash]);
    expect(lastRow(await ecotone(run, '--ticks 30')).hash).toBe(hash);
    expect(await ecotone(run, '--seed 2')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('not a save of this run'),
    });
    expect(filesIn(path)).toEqual(['a.csv', 'a.png', 's.json']);
  });
});

describe('one output failing', () => {
  test.skipIf(!existsSync('/dev/full')).each([
    ['run jungle --ticks 30 --every 1 --checkpoint-every 5 --save /dev/full --agents a.csv', '/dev/full', /,30\n$/],
    ['run jungle --ticks 3000 --every 1 --agents a.csv > /dev/full', 'the output', /,3000\n$/],
    ['grade pucks-ai-1 a.js a.js --seeds 1 --ticks 1 --out a.csv > /dev/full', 'the output', /a.js.*\na.js/],
    ['sweep jungle --ticks 1 --out t.csv --report /dev/full --summary a.csv', '/dev/full', /,tick,1,/],
  ])('in `%s` is named once, and costs no other', async (command, name, written) => {
    const { shell, path, read } = workplace();
    path('a.js', mind('return {};'));
    const { status, stderr } = await shell(`ecotone ${command}`);
    expect([status, stderr.match(/cannot write.*/g)]).toEqual([1, [`cannot write ${name}: the disk is full`]]);
    expect(read('a.csv')).toMatch(written);
  });

  test('halfway through leaves the old file or none, and is told for standard output too', async () => {
    const { shell, path, read } = workplace();
    path('mine.yaml', MINE);
    const commands = ['convert jungle mine.yaml', 'new new.yaml --from jungle', 'list > list.txt'];
    const { stdout, stderr } = await shell(
      `ulimit -f 1\n${commands.map((one) => `ecotone ${one}; echo $?\n`).join('')}`,
    );
    expect([stdout, stderr.match(/over the limit on the size/g).length]).toEqual(['1\n1\n1\n', 3]);
    expect([filesIn(path), read('mine.yaml')]).toEqual([['list.txt', 'mine.yaml'], MINE]);
  });

  test('for want of memory says so', async () => {
    const { shell, path } = workplace();
    const NODE_OPTIONS = preload('Sandbox.prototype.toScenario = () => new ArrayBuffer(2 ** 52)');
    const result = await shell('ecotone run jungle --ticks 3 --save s --agents a.csv --png a.png', { NODE_OPTIONS });
    expect(result).toMatchObject({ status: 1, stderr: 'cannot write s: there is not enough memory\n' });
    expect(filesIn(path)).toEqual(['a.csv', 'a.png']);
  });
});

test("a killed command's temporary file is cleared by the next, and nobody else's is", async () => {
  const { shell, ecotone, path } = workplace();
  const NODE_OPTIONS = preload(`fs.promises.rename = () => process.kill(process.pid, 'SIGKILL')`);
  await shell('ecotone convert jungle s.json', { NODE_OPTIONS });
  const [stale] = filesIn(path);
  expect(stale).toMatch(/^\.s\.json\..*\.tmp$/);
  const others = [stale.replace(/-\d+/, `-${process.pid}`), '.s.json.my notes.tmp'];
  for (const name of [...others, '.s.json.k3j9x0q2m1z.tmp']) path(name, 'part');
  await ecotone('convert jungle s.json');
  expect(filesIn(path)).toEqual([...others, 's.json'].sort());
});
