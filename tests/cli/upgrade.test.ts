import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ecotone, lastRow } from '../support/command.ts';
import { scratch } from '../support/worlds.ts';

const OLD = `# My pen
format: 1 # as it came
world: { width: 12, height: 12 }
terrain: [{ wall: { tiles: [6, 0, 1, 12] } }] # the fence
species:
  hen: { energy: { start: 90 }, turnGenes: {}, walk: {}, mating: {} }
populate: [{ species: hen, count: 30 }]
`;
const hashOf = (file) => lastRow(file, '--ticks', '30').hash;

test.each(['\n', '\r\n'])('upgrade keeps the run, the comments, the line ends %j and the old file', (lineEnd) => {
  const text = OLD.replaceAll('\n', lineEnd);
  const file = scratch()('pen.yaml', text);
  const before = hashOf(file);
  expect(ecotone(['upgrade', file])).toMatchObject({
    status: 0,
    stdout: '',
    stderr: expect.stringMatching(/is now in format 2, with the same run.*barriersHold: things can slip/s),
  });
  const lines = readFileSync(file, 'utf8').split(lineEnd);
  const added = lines.filter((line) => !OLD.split('\n').includes(line));
  expect(added.slice(0, 3)).toEqual([
    'format: 2 # as it came',
    expect.stringMatching(/^conventions: # These keep the rules of format 1/),
    expect.stringMatching(/^ {2}barriersHold: false # things can slip[^\r\n]*$/),
  ]);
  expect(lines.length - added.length).toBe(OLD.split('\n').length - 1);
  expect([hashOf(file), readFileSync(`${file}.bak`, 'utf8')]).toEqual([before, text]);
  expect(ecotone(['upgrade', file]).stderr).toContain('is in format 2 already');
  expect(existsSync(`${file}.2.bak`)).toBe(false);
});

test.each(['msgpack', 'yaml', 'json'])('a save as %s is upgraded, and goes on as it would have', (form) => {
  const path = scratch();
  const save = path(`save.${form}`);
  ecotone(['run', path('pen.yaml', OLD), '--ticks', '10', '--save', save]);
  const before = hashOf(save);
  expect(ecotone(['upgrade', save]).stderr).toContain('is now in format 2');
  expect([hashOf(save), ecotone(['upgrade', save]).stderr]).toEqual([before, expect.stringContaining('already')]);
});

test('a faulty file and a built-in are refused, and nothing is written', () => {
  const file = scratch()('pen.yaml', OLD.replace('walk', 'wlak'));
  expect(ecotone(['upgrade', file])).toMatchObject({ status: 2, stderr: expect.stringContaining('pen.yaml:6:') });
  expect([readFileSync(file, 'utf8'), existsSync(`${file}.bak`)]).toEqual([OLD.replace('walk', 'wlak'), false]);
  expect(ecotone(['upgrade', 'jungle'])).toMatchObject({ status: 2, stderr: expect.stringContaining('--from jungle') });
});

test('check mentions an old rule only where it matters', () => {
  const path = scratch();
  const said = (text) => {
    const { status, stdout, stderr } = ecotone(['check', path('pen.yaml', text)]);
    expect(status).toBe(0);
    return stdout + stderr;
  };
  expect(said(OLD)).toMatch(/In format 1, things can slip.*ecotone upgrade/s);
  expect(said(OLD.replace(/terrain.*\n/, '').replace(', mating: {}', ''))).not.toContain('format 1');
  expect(said(OLD.replace('format: 1', 'format: 2'))).not.toContain('format 1');
});

test('new copies a format 1 built-in as format 2, with the same run', () => {
  const file = scratch()('mine.yaml');
  ecotone(['new', file, '--from', 'savanna-classic']);
  const text = readFileSync(file, 'utf8');
  expect([text, hashOf(file)]).toEqual([expect.stringMatching(/^format: 2$/m), hashOf('savanna-classic')]);
  const comments = readFileSync('scenarios/savanna-classic.yaml', 'utf8').match(/#.*/g);
  for (const comment of comments) expect(text).toContain(comment);
});
