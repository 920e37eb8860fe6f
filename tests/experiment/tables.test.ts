/** Tables that have been through other hands. Those in stored/ were written by version 0.1.0, and are never made again. */
import { existsSync, readdirSync, readFileSync, rmSync, utimesSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { preload } from '../support/preload.ts';
import { rowsOf, workplace } from '../support/sweeps.ts';

const SWEEP = 'sweep jungle --vary plantEnergy=40,80 --replicates 2 --ticks 60 --every 30 --workers 1';
const stored = (name) => readFileSync(new URL(`stored/${name}`, import.meta.url), 'utf8');
const [WHOLE, FIRST, SECOND] = ['whole.csv', 'shard-1.csv', 'shard-2.csv'].map(stored);
const linesOf = (text) => text.match(/.*\n/g);
const endsOf = (text) => rowsOf(text).map(({ run, tick, hash }) => [run, tick, hash]);
const crlf = (text) => text.replaceAll('\n', '\r\n');
const rounded = (text, round) => text.replace(/(?<=,)\d+\.\d+(?=,)/g, (number) => round(Number(number)));

const HARMLESS = {
  crlf,
  bom: (text) => `\ufeff${text}`,
  unended: (text) => text.trimEnd(),
  all: (text) => `\ufeff${crlf(text).slice(0, -1)}`,
  blank: (text) => `${text}\n \n`,
  utf16: (text) => Buffer.from(`\ufeff${crlf(text)}`, 'utf16le'),
  twice: (text) => text + text,
  rowsTwice: (text) => text.replace(/.*\n/g, '$&$&'),
};

describe('line ends, a byte-order mark and repeated rows', () => {
  test.each(['csv', 'jsonl'])('change nothing in %s shards', async (form) => {
    const { ecotone, path, read } = workplace();
    const whole = stored(`whole.${form}`);
    // Merging them together compares each with the others.
    const names = Object.keys(HARMLESS);
    for (const name of names) path(name, HARMLESS[name](whole));
    const { status, stderr } = await ecotone('merge', names, `--out all.${form}`);
    expect([status, read(`all.${form}`)]).toEqual([0, whole]);
    expect(stderr).toContain(`Dropped ${4 * (names.length - 1)} repeated runs`);
  });

  test('change nothing in a finished table, whose last run is not run again', async () => {
    const { ecotone, path, read } = workplace();
    path('t.csv', HARMLESS.all(WHOLE + linesOf(WHOLE).slice(1, 4).join('')));
    const { status, stderr } = await ecotone(SWEEP, '--out t.csv');
    expect([status, read('t.csv'), readdirSync(path())]).toEqual([0, WHOLE, ['t.csv']]);
    expect(stderr).toMatch(/4 already in t.csv.\nDropped 3 repeated rows/);
  });

  test('change nothing in a table that is resumed', async () => {
    const { ecotone, path, read } = workplace();
    path('t.csv', HARMLESS.all(FIRST));
    expect((await ecotone(SWEEP, '--out t.csv')).stderr).toContain('Running 2 ');
    expect([endsOf(read('t.csv')), /[\r\ufeff]/.test(read('t.csv'))]).toEqual([endsOf(WHOLE), false]);
  });
});

test('a last row cut inside its closing number is unfinished, and a note in its place is kept', async () => {
  const { ecotone, path, read } = workplace();
  const sweep = 'sweep jungle --replicates 12 --ticks 1 --workers 1 --shard 1/12 --out t.csv';
  await ecotone(sweep);
  const whole = read('t.csv');
  path('t.csv', whole.slice(0, -2));
  await ecotone(sweep);
  expect([read('t.csv'), existsSync(path('t.csv.bak'))]).toEqual([whole, false]);
  path('t.csv', `${whole}my note`);
  await ecotone(sweep);
  expect([read('t.csv'), read('t.csv.bak')]).toEqual([whole, `${whole}my note`]);
});

test('merge names what a spreadsheet did to each file, and writes nothing', async () => {
  const { ecotone, path } = workplace();
  const damaged = {
    semicolons: [FIRST.replaceAll(',', ';'), 'semicolons'],
    tabs: [FIRST.replaceAll(',', '\t'), 'tabs'],
    quoted: [FIRST.replace(/[^,\n]+/g, '"$&"'), 'quotes'],
    returns: [FIRST.replaceAll('\n', '\r'), 'carriage returns'],
    seeds: [FIRST.replaceAll('580048505', '5.80E+08'), 'rounded'],
    padded: [FIRST.replace(',1000,', ',1000.0,'), 'rounded'],
    decimals: [rounded(FIRST, (number) => Number(number.toFixed(2))), 'rounded'],
    digits: [rounded(FIRST, (number) => Number(number.toPrecision(15))), 'rounded'],
    json: [stored('whole.jsonl').replace(/(\.\d{3})\d+/g, '$1'), 'rounded'],
    conflict: [FIRST + FIRST.replace('last tick', 'other'), 'second time with other values'],
  };
  for (const [name, [text]] of Object.entries(damaged)) path(name, text);
  const { status, stderr } = await ecotone('merge', Object.keys(damaged), '--out all.csv');
  expect(stderr.trim().split('\n')).toEqual(
    Object.entries(damaged).map(([name, [, cause]]) => expect.stringMatching(`^${name}: .*${cause}`)),
  );
  expect([status, existsSync(path('all.csv'))]).toEqual([2, false]);
});

test('rounded rows are joined to exact ones only on request, and a finished table is read with a warning', async () => {
  const { ecotone, path } = workplace();
  const round = (text) => rounded(text, (number) => Number(number.toFixed(3)));
  path('1.csv', round(FIRST));
  path('2.csv', SECOND);
  const told = (status) => ({ status, stderr: expect.stringContaining('rounded') });
  expect(await ecotone(SWEEP, '--out 1.csv')).toMatchObject(told(2));
  expect(await ecotone('merge 1.csv 2.csv --out all.csv --allow-rounded')).toMatchObject(told(0));
  expect(await ecotone(SWEEP, '--out all.csv --summary')).toMatchObject(told(0));
});

test('rounding is found where energy has another worth, and corpses are not taken for it', async () => {
  const { ecotone, path, read } = workplace();
  path(
    'w.yaml',
    `format: 1
species:
  heavy: { worth: 8, energy: { start: 50, startUpTo: 90, upkeep: 0.1 } }
  mortal: { energy: { start: 1, startUpTo: 200, upkeep: 1 }, corpse: { flesh: 0.25 } }
populate: [{ species: heavy, count: 7 }, { species: mortal, count: 40 }]`,
  );
  expect((await ecotone('sweep w.yaml --ticks 30 --every 1 --out t.csv')).status).toBe(0);
  path(
    'r.csv',
    rounded(read('t.csv'), (number) => Number(number.toPrecision(6))),
  );
  expect((await ecotone('merge t.csv r.csv --out all.csv')).stderr).toMatch(/^r.csv: .*rounded.*\n$/);
});

describe('two commands on one table', () => {
  test('the second waits, and then finds the work done', async () => {
    const { start, shell, path, read } = workplace();
    const sweep = 'sweep jungle --replicates 2 --ticks 2 --workers 1 --out t.csv';
    const NODE_OPTIONS = preload(`const { appendFileSync } = fs;
      fs.appendFileSync = (...given) => {
        appendFileSync(...given);
        while (fs.existsSync('hold')) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
      }`);
    path('hold', '');
    const first = shell(`ecotone ${sweep}`, { NODE_OPTIONS });
    await vi.waitFor(() => expect(read('t.csv')).toContain('run,'), { timeout: 60_000 });
    const second = start(sweep);
    let said = '';
    second.child.stderr.on('data', (text) => (said += text));
    await vi.waitFor(() => expect(said).toContain('Another command is writing t.csv'), { timeout: 25_000 });
    rmSync(path('hold'));
    expect([(await first).status, (await second.ended).status]).toEqual([0, 0]);
    expect(said).toContain('2 already in t.csv.\n');
    expect([rowsOf(read('t.csv')).length, readdirSync(path())]).toEqual([2, ['t.csv']]);
  });

  test("another machine's lock lapses when it is no longer refreshed", async () => {
    const { ecotone, path } = workplace();
    path('whole.csv', WHOLE);
    utimesSync(path('.t.csv.0123abcd-1.lock', ''), 1, 1);
    expect((await ecotone('merge whole.csv --out t.csv')).stderr).toBe('Merged 4 runs from 1 shard.\n');
    expect(readdirSync(path()).sort()).toEqual(['t.csv', 'whole.csv']);
  });
});

test("a sweep resumes under Windows' rules for truncating and renaming", async () => {
  const { shell, path, read } = workplace();
  const NODE_OPTIONS = preload(`const refuse = () => { throw Object.assign(new Error('refused'), { code: 'EPERM' }); };
    const [{ openSync, ftruncateSync }, { rename }, flags] = [fs, fs.promises, new Map()];
    fs.openSync = (path, flag, mode) => { const fd = openSync(path, flag, mode); flags.set(fd, flag); return fd; };
    fs.ftruncateSync = (fd, size) => (flags.get(fd) === 'a' ? refuse() : ftruncateSync(fd, size));
    let tries = 0;
    fs.promises.rename = async (from, to) => (tries++ < 2 ? refuse() : rename(from, to))`);
  path('t.csv', SECOND.slice(0, -30));
  expect((await shell(`ecotone ${SWEEP} --out t.csv`, { NODE_OPTIONS })).status).toBe(0);
  expect(endsOf(read('t.csv'))).toEqual(endsOf(WHOLE));
});

describe('a summary and a report', () => {
  test('count only the runs that had a value, and are kept if they are of another experiment', async () => {
    const { ecotone, path, read } = workplace();
    path(
      'w.yaml',
      'format: 1\nspecies: { mouse: { energy: { start: 7 } } }\npopulate: [{ species: mouse, chance: 0.5 }]',
    );
    const sweep = 'sweep w.yaml --ticks 2 --workers 1 --summary s.csv --report r.html';
    await ecotone(sweep, '--replicates 12 --out t.csv');
    const n = rowsOf(read('t.csv')).filter((row) => row['mouse.count'] === '1').length;
    const [summary, report] = [read('s.csv'), read('r.html')];
    const figures = (measure) => rowsOf(summary).find((row) => row.measure === `mouse.${measure}`);
    expect(n % 12).toBeGreaterThan(1);
    expect(figures('meanEnergy')).toMatchObject({ runs: '12', n: String(n), mean: '7', sd: '0' });
    expect(figures('meanLifespan')).toMatchObject({ n: '0', mean: '' });
    expect(report).toContain(`<td>7 (7 to 7), n = ${n}`);

    expect((await ecotone(sweep, '--replicates 12 --out t.csv --page http://localhost/')).stderr).not.toContain('kept');
    await ecotone(sweep, '--replicates 2 --out other.csv');
    expect([read('s.csv.bak'), read('r.html.bak')]).toEqual([summary, expect.stringContaining('12 runs')]);
  });

  test('do not take a genome for a number', async () => {
    const { ecotone, path, read } = workplace();
    path('w.yaml', 'format: 1\ninclude: [savanna]');
    await ecotone('sweep w.yaml --ticks 0 --out t.csv');
    const table = read('t.csv');
    path('t.csv', table.replace(/,\d{32},/, ',1234567,'));
    const summary = rowsOf((await ecotone('sweep w.yaml --ticks 0 --out t.csv --summary')).stdout);
    expect(summary.find(({ measure }) => measure.endsWith('dominantGenome')).n).toBe('0');
  });
});

test('a checkout has LF line ends on every system', () => {
  expect(readFileSync('.gitattributes', 'utf8')).toMatch(/^\* text=auto eol=lf$/m);
});

test.each(['csv', 'jsonl'])('a %s shard with causes of death is merged with one that has none', async (form) => {
  const { ecotone, path, read } = workplace();
  const whole = stored(`whole.${form}`);
  path(`1.${form}`, whole.replace(/^(\{"run":)?[24],.*\n/gm, ''));
  await ecotone(SWEEP, `--shard 2/2 --out 2.${form}`);
  expect(read(`2.${form}`)).toContain('plant.diedOf:eaten');
  const { status, stderr } = await ecotone(`merge 1.${form} 2.${form} --out all.${form}`);
  expect([status, stderr]).toEqual([0, expect.stringContaining('causes of death are left out')]);
  const names = (text) =>
    form === 'csv' ? [linesOf(text)[0]] : linesOf(text).map((line) => Object.keys(JSON.parse(line)));
  expect(names(read(`all.${form}`))).toEqual(names(whole));
  expect((await ecotone(SWEEP, `--out all.${form} --summary`)).stdout).toContain('animal.count');
});
