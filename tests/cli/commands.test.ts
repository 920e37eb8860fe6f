/** These run the built command, as a user would. */

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { get } from 'node:http';
import { parse } from 'csv-parse/sync';
import { listScenarios, Sandbox } from 'ecotone';
import { decode } from 'fast-png';
import { describe, expect, test } from 'vitest';
import { ecotone } from '../support/command.ts';
import { CLI, serve } from '../support/server.ts';
import { builtIn, scratch } from '../support/worlds.ts';

const rowsOf = ({ stdout }) =>
  stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const jsonl = (...args) => rowsOf(ecotone(['run', ...args, '--format', 'jsonl']));

describe('run', () => {
  test('writes over none of its inputs, but for a save that it goes on with', () => {
    const file = scratch();
    const [world, save] = [file('world.yaml', 'format: 1\ninclude: [part.yaml]'), file('save.yaml')];
    const part = file('part.yaml', 'format: 1');
    for (const outputs of [
      ['--save', world],
      ['--agents', part],
      ['--save', save, '--png', save],
    ])
      expect(ecotone(['run', world, ...outputs]).status).toBe(2);
    expect(readFileSync(part, 'utf8')).toBe('format: 1');
    ecotone(['run', world, '--ticks', '5', '--save', save]);
    ecotone(['run', save, '--ticks', '5', '--save', save]);
    expect(jsonl(save, '--ticks', '0')[0].tick).toBe(10);
  });

  test('a CSV keeps its columns when the schedule changes which measures there are', () => {
    const changes = '{ species.animal.turnGenes: false, species.animal.wander: {}, species.plant.regrow: {} }';
    const path = scratch()(
      'changing.yaml',
      `format: 1\ninclude: [jungle]\nset: { species.animal.mutation: false, species.animal.look: false }\nschedule: [{ at: 2, set: ${changes} }]`,
    );
    const rows = parse(ecotone(['run', path, '--ticks', '4', '--every', '4', '--format', 'csv']).stdout, {
      columns: true,
    });
    expect(rows.map((row) => [row['plant.grown'] === '', row['animal.straightnessGap'], row.seed])).toEqual([
      [true, '', '1'],
      [false, '', '1'],
    ]);
  });

  test('prints a table for 10,000 days of the jungle, ending on the hash that the library gives', async () => {
    const sandbox = await builtIn('jungle');
    sandbox.step(10_000);
    const { status, stdout, stderr } = ecotone(['run', 'jungle', '--seed', '1', '--ticks', '10000']);
    expect([status, stderr]).toEqual([0, '']);
    expect(stdout).toMatch(
      new RegExp(`^tick 10000  seed 1  hash ${sandbox.hash()}\\n +count .*\\nanimal +${sandbox.counts().animal} `),
    );
    expect(ecotone(['run', 'jungle', '--ticks', '4', '--every', '2']).stdout).toMatch(
      /animal +plant\ntick +count .*\n +0 +1 .*\n +2 +4 .*\n +4 +8 /,
    );
  });

  test('a row is the measures plus the seed and the hash, and the last tick always gets one', async () => {
    const sandbox = await builtIn('jungle', { seed: 5, set: { plantEnergy: 40, 'species.animal.walk.cost': 2 } });
    sandbox.step(25);
    const args = [
      'jungle',
      '--seed',
      '5',
      '--set',
      'plantEnergy=40',
      '--set',
      'species.animal.walk.cost=2',
      '--ticks',
      '25',
      '--every',
      '10',
    ];
    const rows = jsonl(...args);
    expect(rows.map(({ tick }) => tick)).toEqual([0, 10, 20, 25]);
    expect(rows[3]).toEqual({ ...sandbox.measure(), seed: 5, hash: sandbox.hash() });
    const lines = ecotone(['run', ...args, '--format', 'csv'])
      .stdout.trim()
      .split('\n');
    expect(lines).toEqual(
      [Object.keys(rows[0]), ...rows.map((row) => Object.values(row))].map((cells) => cells.join()),
    );
  });

  test('with a save, --ticks counts further ticks, and no temporary file is left', () => {
    const path = scratch();
    jsonl('jungle', '--ticks', '300', '--save', path('a.msgpack'));
    expect(jsonl(path('a.msgpack'), '--ticks', '200')).toEqual(jsonl('jungle', '--ticks', '500'));
    expect(readdirSync(path())).toEqual(['a.msgpack']);
  });

  test('writes the agents as CSV, with text kept as text, and the world as a PNG', () => {
    const path = scratch();
    const file = path(
      'w.yaml',
      "format: 1\nworld: { width: 10, height: 5 }\nspecies: { dot: { look: { colour: '#ff0000' } } }\npopulate: [{ species: dot, at: [2, 3], heading: -1, name: '=SUM(A1,2)' }]",
    );
    jsonl(file, '--ticks', '1', '--agents', path('a.csv'), '--png', path('w.png'));
    const [header, row] = readFileSync(path('a.csv'), 'utf8').split('\n');
    expect(header).toMatch(/^uid,species,x,y,heading,.*,seed,tick$/);
    expect(row).toMatch(/^1,dot,2,3,-1,.*"'=SUM\(A1,2\)"/);
    const { width, height, data, text } = decode(readFileSync(path('w.png')));
    const pixel = (x, y) => [...data.slice(3 * (y * width + x), 3 * (y * width + x) + 3)];
    expect([width, height, pixel(280, 420), pixel(900, 100)]).toEqual([1400, 700, [255, 0, 0], [0x13, 0x1b, 0x22]]);
    expect(text.Comment).toMatch(/^seed 1, tick 1, /);
  });

  test('--time-limit stops it, with a row for the tick reached', () => {
    const result = ecotone(['run', 'pucks-dev-1', '--time-limit', '0.2s', '--format', 'jsonl']);
    expect([result.status, result.stderr]).toEqual([
      0,
      `The time limit of 200 ms ran out at tick ${rowsOf(result)[0].tick}.\n`,
    ]);
  });

  test('Ctrl-C ends it cleanly, with a last row and a save that agree', async () => {
    const path = scratch();
    const child = spawn(process.execPath, [
      CLI,
      'run',
      'jungle',
      '--ticks',
      '1e9',
      '--every',
      '1000',
      '--format',
      'jsonl',
      '--save',
      path('s.msgpack'),
    ]);
    let stdout = '';
    child.stdout.on('data', (chunk) => (stdout += chunk));
    await once(child.stdout, 'data');
    child.kill('SIGINT');
    expect((await once(child, 'close'))[0]).toBe(0);
    const saved = await Sandbox.restore(readFileSync(path('s.msgpack')));
    expect(rowsOf({ stdout }).at(-1)).toMatchObject({ tick: saved.tick, hash: saved.hash() });
  });

  test('when its reader leaves it stops quietly, but still finishes a run that it has to save', async () => {
    const path = scratch();
    for (const args of [
      ['--ticks', '1e9'],
      ['--ticks', '20000', '--save', path('s.msgpack')],
    ]) {
      const child = spawn(process.execPath, [CLI, 'run', 'jungle', '--every', '1', ...args]);
      let stderr = '';
      child.stderr.on('data', (chunk) => (stderr += chunk));
      await once(child.stdout, 'data');
      child.stdout.destroy();
      expect([(await once(child, 'close'))[0], stderr]).toEqual([0, '']);
    }
    expect((await Sandbox.restore(readFileSync(path('s.msgpack')))).tick).toBe(20_000);
  });
});

test.each([
  [['run', 'jungel'], 'Did you mean "jungle"?'],
  [['rnu', 'jungle'], 'Did you mean "run"?'],
  [['run', 'jungle', '--ticks', '-3'], 'expected a whole number'],
  [['run', 'jungle', '--seed', '1.5'], 'expected a whole number'],
  [['run', 'jungle', '--set', 'plantEnergy'], 'name=value'],
  [['run', 'jungle', '--set', 'plantEnergy=0,5'], 'decimal point'],
  [['run', 'jungle', '--format', 'xml'], 'table, csv, jsonl'],
  [['run', 'jungle', '--save', 'no/such/folder/s.msgpack'], 'no such file or folder'],
  [['run', 'tests'], 'it is a folder'],
  [['convert', 'jungle', 'out.txt'], '.msgpack, .yaml or .json'],
])('%j exits with 2 and a plain message', (args, message) => {
  const { status, stdout, stderr } = ecotone(args);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toContain(message);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test('list names every built-in, or the knobs of one', () => {
  const firstWords = (args) =>
    ecotone(args)
      .stdout.trim()
      .split('\n')
      .map((line) => line.split(' ')[0]);
  expect(firstWords(['list'])).toEqual(listScenarios().map(({ id }) => id));
  expect(firstWords(['list', 'jungle'])).toContain('plantEnergy');
});

test('list --by-subject puts every built-in under the heading of its subject', () => {
  const groups = ecotone(['list', '--by-subject']).stdout.trim().split('\n\n');
  const listed = groups.flatMap((group) => {
    const [heading, ...lines] = group.split('\n');
    return lines.map((line) => [heading, line.trim().split(' ')[0]]);
  });
  expect(listed).toEqual(listScenarios().map(({ shelf, id }) => [shelf, id]));
});

test('check goes through every file, and fails if any is faulty', () => {
  const bad = scratch()('bad.yaml', 'format: 1\nwrold: {}');
  expect(ecotone(['check', bad, 'jungle'])).toMatchObject({
    status: 2,
    stdout: 'jungle: ok\n',
    stderr: `${bad}:2:1: wrold: unknown field "wrold". Did you mean "world"?\n`,
  });
  expect(ecotone(['check', 'scenarios/jungle.yaml']).status).toBe(0);
});

test('convert goes round all three forms without changing the run, and a failure leaves the old file', () => {
  const path = scratch();
  const chain = ['scenarios/jungle.yaml', path('a.json'), path('b.msgpack'), path('c.yaml')];
  for (let i = 1; i < chain.length; i++) expect(ecotone(['convert', chain[i - 1], chain[i]]).status).toBe(0);
  expect(ecotone(['convert', path('bad.yaml', 'format: 9'), path('c.yaml')]).status).toBe(2);
  expect(jsonl(path('c.yaml'), '--ticks', '200')).toEqual(jsonl('jungle', '--ticks', '200'));
});

test("repl draws the world and follows the book's prompt", async () => {
  const { status, stdout, stderr } = ecotone(
    ['repl', 'jungle'],
    ['', ' 12abc', '1e6', '0', '-5', 'Quit', '+2001', 'quit', '7'].join('\n'),
  );
  expect(status).toBe(0);
  expect(stderr.match(/^tick \d+/gm).map((line) => Number(line.slice(5)))).toEqual([0, 1, 13, 14, 14, 14, 15, 2016]);
  expect(stdout.match(/^\.+$/gm)).toEqual(['.', '.', '...']);
  const rows = stdout.match(/^\|.*\|$/gm);
  expect(rows.slice(0, 30)).toEqual(
    Array.from({ length: 30 }, (_, y) => `|${(y === 15 ? `${' '.repeat(50)}M` : '').padEnd(100)}|`),
  );
  const sandbox = await builtIn('jungle');
  sandbox.step(2016);
  const last = rows.slice(-30);
  for (const { x, y } of sandbox.agents('animal')) expect(last[Math.floor(y)][Math.floor(x) + 1]).toBe('M');
  for (const { x, y } of sandbox.agents('plant')) expect(last[Math.floor(y)][Math.floor(x) + 1]).toMatch(/[*M]/);
});

test('serve gives the page and the chosen run on loopback, nothing outside its folder, and explains a busy port', async () => {
  const { url, stop } = await serve('jungle', '--seed', '4', '--set', 'plantEnergy=33');
  const statusOf = (options) =>
    new Promise((resolve) => get(url, options, (response) => resolve(response.resume().statusCode)));
  try {
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    expect(await (await fetch(url)).text()).toContain('<title>Ecotone</title>');
    const opening = await Sandbox.restore(new Uint8Array(await (await fetch(`${url}opening.msgpack`)).arrayBuffer()));
    expect(opening.hash()).toBe((await builtIn('jungle', { seed: 4, set: { plantEnergy: 33 } })).hash());
    for (const path of ['/../../package.json', '/..%2f..%2fpackage.json', '/%'])
      expect(await statusOf({ path })).toBe(404);
    expect(await statusOf({ headers: { host: 'elsewhere.example' } })).toBe(403);
    expect(ecotone(['serve', '--port', new URL(url).port])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('another program is using it'),
    });
  } finally {
    expect(await stop()).toBe(0);
  }
});
