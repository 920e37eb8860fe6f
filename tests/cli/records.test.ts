import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parse } from 'csv-parse/sync';
import { Laboratory, loadScenario, Sandbox } from 'ecotone';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { ecotone, lastRow } from '../support/command.ts';
import { CLI } from '../support/server.ts';

const RULES = 'tests/cases/frogs.yaml';

let folder: string;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'ecotone-records-'));
});
afterEach(() => rmSync(folder, { recursive: true, force: true }));

const at = (name) => join(folder, name);
const text = (name) => readFileSync(at(name), 'utf8');
const table = (name): Record<string, string>[] => parse(text(name), { columns: true });
const ancestors = (row): string[] => row.ancestor_list.match(/\d+/g) ?? [];
const tips = (name) => text(name).match(/[^(),:;\s]+-\d+/g) ?? [];
const recording = (stem) => [
  ...['--lives', at(`${stem}.csv`), '--newick', at(`${stem}.nwk`)],
  ...['--agents', at(`${stem}-agents.csv`), '--agents-every', '20'],
];

function tally(keys: string[]): Record<string, number> {
  const counts = {};
  for (const key of keys) counts[key] = (counts[key] ?? 0) + 1;
  return counts;
}

function expectEveryAncestor(lives): void {
  const born = new Map<string, number>(lives.map((row) => [row.id, Number(row.origin_time)]));
  expect(born.size).toBe(lives.length);
  expect(lives.filter((row) => !/^\[(None|\d+(,\d+)?)\]$/.test(row.ancestor_list))).toEqual([]);
  expect(lives.filter((row) => ancestors(row).some((id) => !(Number(born.get(id)) <= row.origin_time)))).toEqual([]);
}

function expectToAddUp(lives, measures): void {
  expectEveryAncestor(lives);
  const counted = lives.flatMap(({ species, born_as, origin_time, destruction_time, cause }) => [
    ...(origin_time > 0 ? [`${born_as}.births`] : []),
    ...(destruction_time === '' ? [`${species}.count`] : [`${species}.deaths`, `${species}.diedOf:${cause}`]),
  ]);
  const measured = Object.entries(measures).filter(
    ([name, value]) => /\.(births|deaths|count|diedOf:.*)$/.test(name) && value,
  );
  expect(tally(counted)).toEqual(Object.fromEntries(measured));
  const children = tally(lives.flatMap(ancestors));
  expect(lives.filter((row) => Number(row.children) !== (children[row.id] ?? 0))).toEqual([]);
  expect(lives.reduce((last, { id }) => Math.max(last, id), 0)).toBe(lives.length);
}

test.each([
  ['jungle', 600],
  ['savanna', 60],
  ['cells', 150],
  ['ants', 1500],
  ['pucks-dev-15', 400],
  ['wolves', 5],
  ['ecotone', 40],
  [RULES, 70],
])('the lives of %s add up to its measures, and recording changes no hash', (scenario, ticks) => {
  const args = [scenario, '--ticks', String(ticks), '--seed', '3'];
  const measures = lastRow(...args, ...recording('lives'));
  expect(measures).toEqual(lastRow(...args));
  const lives = table('lives.csv');
  expect(lives.some((row) => Number(row.origin_time) > 0)).toBe(true);
  expectToAddUp(lives, measures);
});

test('a life goes on through a change of species, and commands, genes and names are recorded', () => {
  lastRow(RULES, '--ticks', '70', '--lives', at('lives.csv'), '--agents', at('agents.csv'));
  const lives = table('lives.csv');
  const byId = new Map(lives.map((row) => [row.id, row]));
  expect(byId.get('1')).toMatchObject({ origin_time: '0', destruction_time: '0', cause: 'removed' });
  expect(byId.get('2')?.name).toBe('\'=SUM(1), "two"\nlines');
  expect(lives.filter((row) => row.origin_time === '25' && row.born_as === 'newt')).toHaveLength(3);
  const grown = lives.filter((row) => row.born_as === 'tadpole' && row.species === 'frog');
  expect(grown.some((row) => row.cause === 'old age')).toBe(true);
  const shrunk = lives.filter((row) => row.born_as === 'frog' && row.species === 'tadpole');
  expect(shrunk.some((row) => ancestors(row).length === 2)).toBe(true);
  for (const agent of table('agents.csv')) {
    const life = byId.get(agent.uid) as Record<string, string>;
    expect([life.origin_time, life.leap, life.destruction_time]).toEqual([
      String(70 - Number(agent.age)),
      agent.leap,
      '',
    ]);
    expect([life['skin.1'], life['skin.2']]).toEqual(JSON.parse(agent.copies).skin);
  }
});

test("the tree is the page's", async () => {
  lastRow('jungle', '--ticks', '1500', '--newick', at('tree.nwk'));
  const lab = new Laboratory(await Sandbox.create(await loadScenario('jungle')));
  lab.step(1500);
  expect(text('tree.nwk')).toBe(lab.newick('animal'));
});

test('a tree has a tip for every life, or for those of the species chosen', () => {
  lastRow(RULES, '--ticks', '70', '--newick', at('tree.nwk'), '--lives', at('lives.csv'));
  const labels = table('lives.csv').map(({ id, species }) => `${species}-${id}`);
  const isUnnamed = (label) => !label.endsWith('-2');
  expect(tips('tree.nwk').filter(isUnnamed).sort()).toEqual(labels.filter(isUnnamed).sort());
  lastRow(RULES, '--ticks', '70', '--newick', at('frogs.nwk'), '--newick-species', 'frog');
  expect(tips('frogs.nwk').filter((tip) => isUnnamed(tip) && !tip.startsWith('frog-'))).toEqual([]);
  expect(tips('frogs.nwk')).toEqual(
    expect.arrayContaining(labels.filter((one) => isUnnamed(one) && one.startsWith('frog-'))),
  );
});

test('--agents-every gives the rows that --agents gives at each of those ticks', () => {
  lastRow(RULES, '--ticks', '50', '--agents', at('all.csv'), '--agents-every', '20');
  const rows = table('all.csv');
  expect(Object.keys(tally(rows.map(({ tick }) => tick)))).toEqual(['0', '20', '40', '50']);
  for (const tick of ['20', '50']) {
    lastRow(RULES, '--ticks', tick, '--agents', at(`${tick}.csv`));
    expect(rows.filter((row) => row.tick === tick)).toMatchObject(table(`${tick}.csv`));
  }
});

test('a run in stretches leaves the records of an unbroken one, and no backups', () => {
  lastRow(RULES, '--ticks', '70', ...recording('whole'));
  for (const ticks of ['13', '40', '70', '70'])
    lastRow(
      RULES,
      '--ticks',
      ticks,
      '--save',
      at('run.msgpack'),
      '--checkpoint-every',
      '15',
      '--resume',
      ...recording('parts'),
    );
  expect(text('parts.csv')).toBe(text('whole.csv'));
  expect(table('parts-agents.csv')).toEqual(table('whole-agents.csv'));
  const pieces = (name) =>
    text(name)
      .match(/[^(),;]+/g)
      ?.sort();
  expect(pieces('parts.nwk')).toEqual(pieces('whole.nwk'));
  expect(readdirSync(folder).filter((name) => /\.(bak|tmp)$/.test(name))).toEqual([]);
});

test('a table that is ahead of its save is gone on with, and kept', () => {
  lastRow(RULES, '--ticks', '30', '--save', at('run.msgpack'));
  lastRow(RULES, '--ticks', '70', '--lives', at('lives.csv'));
  const measures = lastRow(at('run.msgpack'), '--ticks', '20', '--lives', at('lives.csv'));
  expectToAddUp(table('lives.csv'), measures);
  expect(existsSync(at('lives.csv.bak'))).toBe(true);
});

test("from a save, those alive are the founders, and another run's records are kept apart", () => {
  const before = lastRow(RULES, '--ticks', '40', '--save', at('run.msgpack'));
  lastRow(RULES, '--ticks', '40', '--seed', '2', ...recording('lives'));
  const other = text('lives.csv');
  const { stdout, stderr } = ecotone([
    'run',
    at('run.msgpack'),
    '--ticks',
    '30',
    '--format',
    'jsonl',
    ...recording('lives'),
  ]);
  expect(stderr.match(/begins with those alive at tick 40/g)).toHaveLength(3);
  expect(text('lives.csv.bak')).toBe(other);
  const lives = table('lives.csv');
  expectEveryAncestor(lives);
  const dead = lives.filter((row) => row.species === 'frog' && row.cause);
  expect(dead).toHaveLength(JSON.parse(stdout)['frog.deaths'] - before['frog.deaths']);
});

test('after a kill, the same command completes the table', async () => {
  const args = [
    'jungle',
    '--save',
    at('run.msgpack'),
    '--checkpoint-every',
    '500',
    '--resume',
    '--lives',
    at('lives.csv'),
  ];
  const child = spawn(process.execPath, [CLI, 'run', ...args, '--ticks', '100000000'], { stdio: 'ignore' });
  const ended = once(child, 'exit');
  while (!existsSync(at('run.msgpack')) && child.exitCode === null) await sleep(20);
  child.kill('SIGKILL');
  await ended;
  const { tick } = await Sandbox.restore(readFileSync(at('run.msgpack')));
  const measures = lastRow(...args, '--ticks', String(tick + 700));
  expectToAddUp(table('lives.csv'), measures);
});

test('ticks that are run again when a script is stopped are recorded once', () => {
  writeFileSync(
    at('slow.js'),
    "function propose(self) { while (self.tick === 150) 'x'.repeat(1e7).indexOf('y'); return {}; }",
  );
  const measures = lastRow(
    'pucks-ai-7',
    '--script',
    at('slow.js'),
    '--script-timeout',
    '1s',
    '--lives',
    at('lives.csv'),
  );
  expect(measures.tick).toBe(149);
  expectToAddUp(table('lives.csv'), measures);
});

test('a sweep leaves for each run what run would, and makes up for files that are lacking', () => {
  const sweep = ['sweep', RULES, '--ticks', '50', '--replicates', '2', '--workers', '2', '--out', at('runs.csv')];
  expect(ecotone(sweep).status).toBe(0);
  const runs = text('runs.csv');
  expect(ecotone([...sweep, ...recording('each')]).status).toBe(0);
  expect(text('runs.csv')).toBe(runs);
  for (const { run, seed } of table('runs.csv')) {
    lastRow(RULES, '--ticks', '50', '--seed', seed, ...recording(run));
    expect(text(`each.run-${run}.csv`)).toBe(text(`${run}.csv`));
    expect(text(`each.run-${run}.nwk`)).toBe(text(`${run}.nwk`));
    expect(text(`each-agents.run-${run}.csv`)).toBe(text(`${run}-agents.csv`));
  }
  rmSync(at('each.run-2.nwk'));
  expect(ecotone([...sweep, ...recording('each')]).stderr).toContain('Running 1 on');
  expect(text('each.run-2.nwk')).toBe(text('2.nwk'));
  expect(ecotone([...sweep, '--slurm', '--lives', "it's.csv"]).stdout).toContain('--lives=it');
});

test('mistaken options are refused, and nothing is written', () => {
  writeFileSync(at('own.yaml'), readFileSync(RULES));
  const mistakes: [string[], string][] = [
    [['run', at('own.yaml'), '--lives', at('own.yaml')], 'own inputs'],
    [['run', RULES, '--lives', at('a.csv'), '--newick', at('a.csv')], 'two outputs'],
    [['run', RULES, '--agents-every', '5'], 'needs --agents'],
    [['run', RULES, '--newick', at('a.nwk'), '--newick-species', 'frag'], 'Did you mean "frog"'],
    [['sweep', RULES, '--out', at('a.run-1.csv'), '--lives', at('a.csv')], 'two things'],
    [['sweep', RULES, '--out', at('a.csv'), '--lives', at('no/a.csv')], 'no such file or folder'],
  ];
  for (const [args, message] of mistakes)
    expect(ecotone(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  expect(readdirSync(folder)).toEqual(['own.yaml']);
});
