import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { Sandbox } from 'ecotone';
import { expect, onTestFinished, test } from 'vitest';
import { preload } from '../support/preload.ts';
import { CLI } from '../support/server.ts';
import { scratch } from '../support/worlds.ts';

/** Its first tick takes minutes. */
const CROWD = 'format: 1\ninclude: [cells]\npopulate: [{ species: cell, count: 20000, at: centre }]';
/** Long enough for a thread to start on a busy machine. */
const THREAD_START = 1500;

function start(path, words, options = []) {
  const child = spawn(process.execPath, [...options, CLI, ...words.split(' ')], { cwd: path() });
  onTestFinished(() => void child.kill('SIGKILL'));
  return { child, exit: once(child, 'exit') };
}

const savedTick = async (file) => (await Sandbox.restore(readFileSync(file))).tick;

test.each(['run crowd.yaml --ticks 1', 'repl crowd.yaml'])(
  'a second Ctrl-C ends a long tick of `%s`',
  async (words) => {
    const path = scratch();
    path('crowd.yaml', CROWD);
    const noteTick = preload(`const { step } = Sandbox.prototype;
    Sandbox.prototype.step = function (...given) { fs.writeFileSync('ticking', ''); step.apply(this, given); }`);
    const { child, exit } = start(path, words, [noteTick]);
    child.stdin.write('5\n');
    child.stdout.resume();
    await expect.poll(() => existsSync(path('ticking')), { timeout: 60_000 }).toBe(true);
    await sleep(THREAD_START);
    child.kill('SIGINT');
    expect(await Promise.race([exit, sleep(500, 'running')])).toBe('running');
    child.kill('SIGINT');
    expect(await Promise.race([exit, sleep(10_000, 'running', { ref: false })])).toEqual([null, 'SIGINT']);
  },
);

test('a hang-up saves, though it comes twice and both streams have gone', async () => {
  const path = scratch();
  const { child, exit } = start(path, 'run jungle --ticks 1e9 --every 10 --save s');
  await once(child.stdout, 'data');
  child.stdout.destroy();
  child.stderr.destroy();
  child.kill('SIGHUP');
  child.kill('SIGHUP');
  expect(await exit).toEqual([0, null]);
  expect(await savedTick(path('s'))).toBeGreaterThan(0);
});

test('a run whose reader has stalled still saves when it is told to stop', async () => {
  const path = scratch();
  const neverDrains = preload(
    `process.stdout.write = () => { fs.writeFileSync('stalled', ''); setInterval(() => {}, 1e3); }`,
  );
  const { child } = start(path, 'run jungle --ticks 1e9 --every 1 --save s', [neverDrains]);
  await expect.poll(() => existsSync(path('stalled')), { timeout: 60_000 }).toBe(true);
  child.kill('SIGTERM');
  await expect.poll(() => existsSync(path('s')), { timeout: 20_000 }).toBe(true);
  expect(await savedTick(path('s'))).toBeGreaterThan(0);
});
