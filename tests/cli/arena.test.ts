import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { runArena } from 'ecotone';
import { expect, test } from 'vitest';
import { ecotone } from '../support/command.ts';
import { mind } from '../support/scripts.ts';
import { builtIn, bytesOf, scratch } from '../support/worlds.ts';

/** Hares gain their bite in each tick, and at tick 5 better ones take their place. */
const HARES = `format: 2
species:
  hare:
    genes: { bite: 1 }
    energy: {}
    rules: [{ name: nibble, do: gain(bite) }]
populate: [{ species: hare, count: 3 }]
schedule:
  - { at: 5, remove: { species: hare } }
  - { at: 5, place: { species: hare, count: 2, genes: { bite: 3 } } }
`;
const BRIEF = ['--seeds', '3', '--ticks', '10'];

function resultOf(...args: string[]) {
  const { status, stdout, stderr } = ecotone(['arena', ...args, ...BRIEF, '--format', 'json']);
  expect([status, stderr]).toEqual([0, '']);
  return JSON.parse(stdout);
}

test('the table names the sides, and gives each score with its interval and a verdict', () => {
  const { status, stdout, stderr } = ecotone(['arena', scratch()('hares.yaml', HARES), '0', '8', ...BRIEF]);
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toContain('first:  hare at tick 0, a sample of 3\nsecond: hare at tick 8, a sample of 2\n');
  expect(stdout).toMatch(/^intake +10 \(10 to 10\) +30 \(30 to 30\) +20 \(20 to 20\)$/m);
  expect(stdout).toContain('The second (hare at tick 8) took in more energy, and led in 3 of 3 seeds.');
});

test("the result is the library's, and swapping the sides negates it", async () => {
  const options = ['--seed', '4', '--set', 'plantEnergy=60', '--at', '700', '--count', '30', '--energy', '50'];
  const [result, swapped] = [resultOf('jungle', '50', '600', ...options), resultOf('jungle', '600', '50', ...options)];
  const sandbox = await builtIn('jungle', { seed: 4, set: { plantEnergy: 60 } });
  const same = { first: 50, second: 600, at: 700, count: 30, energy: 50, seeds: 3, ticks: 10 };
  expect(result).toEqual(await runArena(sandbox, same));
  const { mean, low, high } = result.intake.difference;
  expect(mean).not.toBe(0);
  expect(swapped.intake.difference).toMatchObject({ mean: -mean, low: -high, high: -low });
});

test('a save gives its own past and present, and is left as it is', async () => {
  const sandbox = await builtIn(bytesOf(HARES));
  sandbox.step(7);
  sandbox.apply({ remove: { species: 'hare' } });
  sandbox.apply({ place: { species: 'hare', genes: { bite: 5 } } });
  const save = scratch()('run.msgpack', sandbox.save());
  const { at, intake } = resultOf(save, '6', 'now');
  expect([at, intake.first.mean, intake.second.mean]).toEqual([7, 30, 50]);
  expect(new Uint8Array(readFileSync(save))).toEqual(sandbox.save());
});

test('two kept creatures compete, and the CSV has a row for each seed and side', async () => {
  const [path, sandbox] = [scratch(), await builtIn(bytesOf(HARES))];
  const [agent] = sandbox.agents('hare');
  const files = ['Slow, but "sure"', 'Quick'].map((name, i) => {
    const { document } = sandbox.keep({ ...agent, genes: { bite: 2 + 2 * i } });
    return path(`${i}.json`, JSON.stringify({ ...document, name }));
  });
  const rows = parse(ecotone(['arena', path('hares.yaml', HARES), ...files, ...BRIEF, '--format', 'csv']).stdout, {
    columns: true,
  });
  expect(rows).toHaveLength(6);
  expect(rows.slice(0, 2)).toMatchObject([
    { side: 'first', label: 'Slow, but "sure"', intake: '20' },
    { side: 'second', label: 'Quick', intake: '40' },
  ]);
});

test.each([
  ['jungle 1', "missing required argument 'second'"],
  ['jungle 1.5 5', '"1.5" is not a tick, now, fresh or the file of a kept creature'],
  ['jungle 0 5 --seeds 1', 'a whole number from 2 to 1000'],
  ['jungle 0 5 --energy lots', 'It must be a number'],
  ['jungle 0 5 --species animl', 'no species called "animl"'],
  ['jungle 0 scenarios/cells.yaml', 'scenarios/cells.yaml: this scenario holds no kept creature'],
  ['ecotone 0 1', 'say which species is to compete: jungle/animal, pond/cell'],
  ['wolves 0 3', 'nothing that is alive at tick 3 has genes'],
])('arena %s is refused', (line, reason) => {
  expect(ecotone(['arena', ...line.split(' ')])).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(reason),
  });
});

test('a script that never returns is stopped by the clock, and named', () => {
  const path = scratch();
  path('slow.js', mind('const list = new Array(2e5).fill(0); for (;;) list.indexOf(1);'));
  const world = `format: 2
include: [{ scenario: library/pucks, species: [active] }]
world: { width: 800, height: 800, tileSize: 10 }
species:
  pupil: { extend: active, genes: { wit: 1 }, script: { file: slow.js } }
populate: [{ species: pupil }]
`;
  const { status, stderr } = ecotone(['arena', path('pupils.yaml', world), '0', '0', '--script-timeout', '1s']);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/slow\.js: it was still running after 1 s/)]);
});
