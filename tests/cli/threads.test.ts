import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CLI } from '../support/server.ts';
import { scratch } from '../support/worlds.ts';

const LARGE = ['flock', '--set', 'birds=4000', '--set', 'side=500', '--ticks', '60'];

/** Runs Node, and gives its output and how many helper threads it started. */
function counting(...words) {
  const counter = `process.on('worker', () => process.stderr.write('<thread>'))`;
  const flags = ['--import', `data:text/javascript,${encodeURIComponent(counter)}`];
  const { stdout, stderr, status } = spawnSync(process.execPath, [...flags, ...words], { encoding: 'utf8' });
  expect(status, stderr).toBe(0);
  return { stdout, threads: stderr.split('<thread>').length - 1 };
}

test('run gives the same rows on any number of threads, and starts as many as it is allowed', () => {
  const [one, three] = ['1', '3'].map((threads) => counting(CLI, 'run', ...LARGE, '--threads', threads));
  expect([three.stdout, three.threads - one.threads]).toEqual([one.stdout, 2]);
});

test('a program gets threads only if it asks, and they do not keep it from ending', () => {
  const program = (threads) => `import { loadScenario, Sandbox } from 'ecotone';
    const sandbox = await Sandbox.create(await loadScenario('flock'), { set: { birds: 4000, side: 500 }, threads: ${threads} });
    sandbox.step(60);
    console.log(sandbox.hash());`;
  const [usual, two] = [undefined, 2].map((threads) => counting('--input-type=module', '-e', program(threads)));
  expect([usual.threads, two.threads, two.stdout]).toEqual([0, 1, usual.stdout]);
});

test('a sweep shares the cores between its workers and their threads, and writes the same table', () => {
  const path = scratch();
  const sweep = (threads) => {
    const words = [CLI, 'sweep', ...LARGE, '--replicates', '4', '--threads', threads, '--out', path(`${threads}.csv`)];
    const { stderr } = spawnSync(process.execPath, words, { encoding: 'utf8', env: { SLURM_CPUS_ON_NODE: '4' } });
    return [/on (\d) worker/.exec(stderr)[1], readFileSync(path(`${threads}.csv`), 'utf8')];
  };
  const [[four, table], onTwo] = [sweep('1'), sweep('2')];
  expect([four, onTwo]).toEqual(['4', ['2', table]]);
  expect(() => execFileSync(process.execPath, [CLI, 'run', 'flock', '--threads', '0'], { stdio: 'pipe' })).toThrow(
    /--threads/,
  );
});
