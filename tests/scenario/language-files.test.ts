import { defaultRegistry, Sandbox, scenarioSchema } from 'ecotone';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { fromJSONSchema } from 'zod';
import { CLOCKWORK } from '../support/authored.ts';
import { builtIn, bytesOf, problemsOf } from '../support/worlds.ts';

const validator = fromJSONSchema(JSON.parse(JSON.stringify(scenarioSchema(defaultRegistry))));
const clockwork = parse(CLOCKWORK);

test.each([
  {},
  { systems: { keepTime: false, 'hare.nibble': false } },
  { fields: { grass: { start: { map: '1#', values: { '#': 4 } }, diffuse: '= 0.1', colour: ['black', '#00ff00'] } } },
  { fields: { grass: { start: { in: { tiles: [0, 0, 2, 2] }, value: 3, elsewhere: 1 }, decay: 0.1, max: 5 } } },
  { populate: [{ species: 'hare', count: '= 2 * $rate', heading: '= pi', vars: { seed: '= x' } }] },
  { species: { ...clockwork.species, stone: { look: { colour: "= x > 2 ? 'red' : 'blue'" } } } },
  { schedule: [{ at: 1, field: { name: 'grass', value: 1, in: 'everywhere' } }] },
  { schedule: [{ at: 1, execute: { do: 'gain(1)', for: 'hare', order: 'oldest' } }] },
])('the schema and the loader both take a model with %j', async (more) => {
  expect(validator.safeParse({ ...clockwork, ...more }).error?.issues).toBeUndefined();
  await builtIn({ ...clockwork, ...more });
});

test.each([
  { fields: { grass: { difuse: 0.1 } } },
  { vars: { clock: { diffuse: 0.1 } } },
  { rules: [{ name: 'a', for: 'world', do: 'clock = 1', order: 'any' }] },
  { species: { hare: { rules: [{ name: 'a', for: 'world', do: 'gain(1)' }] } } },
  { measures: { sick: [1] } },
  { world: { width: '= 2 * 4' } },
])('the schema and the loader both refuse a model with %j', async (more) => {
  expect(validator.safeParse({ ...clockwork, ...more }).success).toBe(false);
  await problemsOf({ ...clockwork, ...more });
});

test.each([
  ['species.hare.fly.speed', '= x > 4 ? min(0.3, y) : 0.1', 'fly: { speed: "= x > 4 ? min(0.3, y) : 0.1" }'],
  ['species.hare.energy.upkeep', '= max(x, y) / 9', 'upkeep: "= max(x, y) / 9" }'],
  ['systems.hare.nibble', false, 'systems: { hare.nibble: false }'],
  ['fields.grass.diffuse', 0.5, 'What hares eat, diffuse: 0.5 }'],
  ['fields.damp.diffuse', '= row / 10', 'fields.damp.diffuse: = row / 10'],
])('a file exported with %s set keeps its text and has the same run', async (name, value, written) => {
  const sandbox = await builtIn(bytesOf(CLOCKWORK), { set: { [name]: value } });
  const exported = await sandbox.exported();
  expect(exported.source).toContain(written);
  expect(exported.source).toContain('keepTime\n    for: world\n    do: |');
  const runs = [sandbox, await Sandbox.create(exported), await builtIn(bytesOf(CLOCKWORK))];
  for (const run of runs) run.step(5);
  expect(runs.map((run) => run.hash() === sandbox.hash())).toEqual([true, true, false]);
});
