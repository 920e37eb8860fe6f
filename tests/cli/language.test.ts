import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { beforeEach, expect, test } from 'vitest';
import { CLOCKWORK } from '../support/authored.ts';
import { ecotone, lastRow } from '../support/command.ts';
import { builtIn, bytesOf, scratch } from '../support/worlds.ts';

let inScratch: ReturnType<typeof scratch>;
beforeEach(() => {
  inScratch = scratch();
});

const rowsOf = (text) => parse(text, { columns: true });
const rowsIn = (name) => rowsOf(readFileSync(inScratch(name), 'utf8'));

function model(text = CLOCKWORK) {
  writeFileSync(inScratch('model.yaml'), text);
  return inScratch('model.yaml');
}

test('run ends at the first stop rule to hold, with its last row and a column for each variable', () => {
  const { status, stdout, stderr } = ecotone([
    ...['run', model(), '--stop', 'extinct', '--stop', 'clock > 4 + sick', '--every', '4', '--format', 'csv'],
    ...['--agents', inScratch('agents.csv'), '--set', 'species.hare.fly.speed== 0 * x'],
  ]);
  expect([status, stderr]).toEqual([0, 'Stopped at tick 6: clock > 4 + sick\n']);
  expect(rowsOf(stdout).map(({ tick, sick }) => `${tick} ${sick}`)).toEqual(['0 1', '4 1', '6 1']);
  expect(rowsIn('agents.csv')[3]).toMatchObject({ health: 'sick', 'vars.seed': '7', seed: '1', tick: '6' });
});

test('a bad stop rule is refused before anything is run', () => {
  expect(ecotone(['run', model(), '--stop', 'count(hair) < 1', '--every', '1'])).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('Did you mean "hare"?'),
  });
});

test('a run that a rule has stopped stays ended under --resume, but its save can be run on', () => {
  const save = inScratch('stopped.msgpack');
  const command = ['run', model(), '--set', 'last=5', '--save', save, '--resume'];
  const [first, again] = [ecotone(command), ecotone(command)];
  expect(first).toMatchObject({ status: 0, stderr: 'Stopped at tick 5: time, gentlemen\n' });
  expect(first.stdout).toMatch(/^tick 5 .*\n.*count.*\nhare +4 .*\nsick +1\nrate +10\nstatus +5\n/);
  expect(again).toMatchObject({ status: 0, stdout: first.stdout, stderr: expect.stringContaining(first.stderr) });
  expect(lastRow(save, '--ticks', '3').tick).toBe(8);
});

test("a rule's fault gives its message, the last row and the save", () => {
  const save = inScratch('broken.msgpack');
  const { status, stdout, stderr } = ecotone(['run', model(), '--set', 'breakAt=3', '--save', save]);
  expect([status, existsSync(save)]).toEqual([1, true]);
  expect(stdout).toMatch(/^tick 3 /);
  expect(stderr).toMatch(/^\S*model\.yaml:29:\d+: .*keepTime.*\n$/);
});

test("the prompt comes back at a rule's stop and after a rule's fault", () => {
  const { stderr } = ecotone(['repl', model(), '--set', 'last=5', '--set', 'breakAt=8'], '50\n50\n2\n');
  expect(stderr.match(/^(Stopped at )?tick \d+/gm)).toEqual([
    'tick 0',
    'Stopped at tick 5',
    'tick 5',
    'tick 8',
    'tick 10',
  ]);
});

test("a link is replayed through a rule's stop", async () => {
  const sandbox = await builtIn(bytesOf(CLOCKWORK), { set: { last: 2 } });
  for (const ticks of [9, 4]) sandbox.step(ticks);
  expect(lastRow(sandbox.link(), '--ticks', '0')).toMatchObject({ tick: 6, hash: sandbox.hash() });
});

test('a world with no species prints its measures', () => {
  const file = model('{ format: 2, fields: { heat: 2 }, measures: { mean: "mean(tiles, t => t.heat)" } }');
  expect(ecotone(['run', file, '--ticks', '1']).stdout).toMatch(/^tick 1 .*\nmean {2}2\n$/);
});

test('a sweep keeps measures apart from its own columns and from knobs, through a merge, a summary and a report', () => {
  const sweep = ['sweep', model(), '--vary', 'rate=1,2', '--set', 'last=4', '--workers', '1'];
  const [shard, table, report] = ['shard.csv', 'table.csv', 'report.html'].map((name) => inScratch(name));
  expect(ecotone([...sweep, '--shard', '1/1', '--out', shard]).status).toBe(0);
  expect(ecotone(['merge', shard, '--out', table]).status).toBe(0);
  expect(rowsIn('table.csv')[1]).toMatchObject({
    'set.rate': '2',
    rate: '20',
    status: 'stopped',
    'measure.status': '8',
    reason: 'time, gentlemen',
  });
  const summary = rowsOf(ecotone([...sweep, '--out', table, '--summary', '--report', report]).stdout);
  expect(summary.filter(({ measure }) => measure === 'status').map(({ mean }) => mean)).toEqual(['4', '8']);
  expect(readFileSync(report, 'utf8')).toContain('2 runs ended that way');
});
