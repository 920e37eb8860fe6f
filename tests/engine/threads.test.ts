import { Worker } from 'node:worker_threads';
import { listScenarios } from 'ecotone';
import { build } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { Slot } from '../../engine/kernels/job-board.ts';
import { setThreadHost } from '../../engine/kernels/thread-pool.ts';
import { allowThreads } from '../../src/host/node/threads.ts';
import { builtIn, sound } from '../support/worlds.ts';

let helperCode = '';

beforeAll(async () => {
  const options = { ssr: 'src/host/node/kernel-thread.ts', write: false };
  helperCode = (await build({ configFile: false, publicDir: false, logLevel: 'silent', build: options })).output[0]
    .code;
});
afterAll(() => allowThreads(1));

/** Has every job split among threads that run some code, and gives the list of those that are started. */
function splitAmong(code, options = {}) {
  const started = [];
  const start = (onCrash) => {
    const worker = new Worker(new URL(`data:text/javascript,${encodeURIComponent(code)}`));
    started.push(worker.on('error', (error) => onCrash(error.message)));
    return worker;
  };
  setThreadHost({ start, usual: 1, alwaysSplits: true, ...options });
  return started;
}

test('every built-in has one hash on 1, 2 and 5 threads, with every job split', async () => {
  const started = splitAmong(helperCode);
  for (const { id } of listScenarios()) {
    const hashes = new Set();
    for (const threads of [1, 2, 5]) {
      const sandbox = await builtIn(id, { threads });
      sandbox.step(12);
      hashes.add(sandbox.hash());
    }
    expect([id, hashes.size]).toEqual([id, 1]);
  }
  expect(started).toHaveLength(4);
});

test('a simple rule for many creatures is shared out, to the same hash', async () => {
  const started = splitAmong(helperCode, { alwaysSplits: false });
  const rules = [
    { name: 'grow', do: 'mass += 0.1 * mass * (1 - mass / 9) * (1 + abs(mass - 3) / sqrt(1 + mass * mass))' },
  ];
  const hashes = new Set();
  for (const threads of [1, 3]) {
    const species = { yeast: { vars: { mass: '= uniform(1, 2)' }, rules } };
    const sandbox = await sound({ species, populate: [{ species: 'yeast', count: 40_000 }] }, { threads });
    sandbox.step(20);
    hashes.add(sandbox.hash());
    expect(sandbox.evaluate('lowest(yeast, o => o.mass)')).toBeGreaterThan(4);
  }
  expect([hashes.size, started.length]).toEqual([1, 2]);
});

test('so is one that looks at neighbours', async () => {
  const started = splitAmong(helperCode, { alwaysSplits: false });
  const text = 'if (any(near(voter, 2))) view += mean(near(voter, 2), o => o.view - view) / 2';
  const voter = { vars: { view: '= random()' }, rules: [{ name: 'listen', order: 'together', do: text }] };
  const document = {
    world: { width: 60, height: 60 },
    species: { voter },
    populate: [{ species: 'voter', count: 5000 }],
  };
  const hashes = new Set();
  for (const threads of [1, 3]) {
    const sandbox = await sound(document, { threads });
    sandbox.step(10);
    hashes.add(sandbox.hash());
    expect(sandbox.evaluate('sd(voter, o => o.view)')).toBeLessThan(0.1);
  }
  expect([hashes.size, started.length]).toEqual([1, 2]);
});

test('worlds that take turns share the helpers, also after a rewind and a restart', async () => {
  splitAmong(helperCode);
  const [alone, cells, flock] = [
    await builtIn('cells'),
    await builtIn('cells', { threads: 3 }),
    await builtIn('flock', { threads: 2 }),
  ];
  const start = cells.checkpoint();
  for (let tick = 0; tick < 10; tick++) for (const sandbox of [alone, cells, flock]) sandbox.step();
  expect(cells.hash()).toBe(alone.hash());
  cells.rewind(start);
  cells.step(10);
  expect(cells.hash()).toBe(alone.hash());
  expect([cells, await cells.restarted()].map(({ world }) => world.kernels.threads)).toEqual([3, 3]);
});

test('a small world starts no thread, and a large one does', async () => {
  const started = splitAmong(helperCode, { alwaysSplits: false });
  (await builtIn('flock', { threads: 4 })).step(3);
  expect(started).toHaveLength(0);
  (await builtIn('flock', { threads: 4, set: { birds: 3000, side: 400 } })).step(1);
  expect(started).toHaveLength(3);
});

test('a helper whose kernel throws ends the step with an error', async () => {
  const broken = `WebAssembly.Instance = class { exports = Array(20).fill(() => { throw new Error('broken'); }); };`;
  splitAmong(`${broken}\n${helperCode}`);
  const sandbox = await builtIn('flock', { threads: 2 });
  expect(() => sandbox.step()).toThrow('A helper thread has failed, so this tick is unfinished: it threw an error');
});

test('a helper that dies in the middle of its work is an error and no hang, and others then take its place', async () => {
  const dying = `import { parentPort } from 'node:worker_threads';
    parentPort.on('message', ({ memory, board, thread }) => {
      const slots = new Int32Array(memory.buffer, board);
      while (Atomics.load(slots, ${Slot.chunksLeft}) <= 0);
      Atomics.store(slots, ${Slot.busy} + thread, 1);
      Atomics.sub(slots, ${Slot.chunksLeft}, 1);
      process.exit();
    });`;
  const started = splitAmong(dying, { patience: 1 });
  const sandbox = await builtIn('flock', { threads: 2 });
  expect(() => sandbox.step()).toThrow('it gave no answer in 1 s');
  expect(() => sandbox.step()).toThrow('it gave no answer in 1 s');
  expect(started).toHaveLength(2);
});

test('a helper that cannot start is named at the next job', async () => {
  const started = splitAmong(`throw new Error('no such module')`, { alwaysSplits: false });
  const sandbox = await builtIn('flock', { threads: 2, set: { birds: 3000, side: 400 } });
  sandbox.step();
  await new Promise((ended) => started[0].on('exit', ended));
  expect(() => sandbox.step()).toThrow('no such module');
});

test.each([0, 65, 1.5, 'many'])('%j threads are refused', async (threads) => {
  await expect(builtIn('flock', { threads })).rejects.toThrow(/^threads: /);
});
