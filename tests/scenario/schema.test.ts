import { readdirSync, readFileSync } from 'node:fs';
import { defaultRegistry, loadScenario, scenarioSchema, writeScenario } from 'ecotone';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { fromJSONSchema } from 'zod';
import { ecotone } from '../support/command.ts';
import { builtIn, problemsOf } from '../support/worlds.ts';

const schema = JSON.parse(ecotone(['schema']).stdout);
const validator = fromJSONSchema(schema);
const FILES = readdirSync('scenarios', { recursive: true }).filter((file) => file.endsWith('.yaml'));

test('every built-in validates, as written and with its includes embedded', async () => {
  expect(FILES.length).toBeGreaterThan(30);
  for (const file of FILES) {
    const written = parse(readFileSync(`scenarios/${file}`, 'utf8'));
    for (const document of [written, (await loadScenario(file.replace('.yaml', ''))).document])
      expect(validator.safeParse(document).error?.issues, file).toBeUndefined();
  }
});

test.each([
  { specis: {} },
  { world: { edges: 'bounce' } },
  { species: { bug: { wlak: {} } } },
  { species: { bug: { energy: { start: -1 } } } },
  { species: { bug: {} }, populate: [{ species: 'bug', in: { squar: [1, 2] } }] },
  { include: [{ scenario: { format: 1, world: { width: true } } }] },
])('the schema and the loader both refuse %j', async (document) => {
  expect(validator.safeParse({ format: 1, ...document }).success).toBe(false);
  await problemsOf(document);
});

test('the schema offers no section that the loader does not know', async () => {
  for (const section of Object.keys(schema.properties).filter((name) => !['format', '$schema'].includes(name)))
    expect((await problemsOf({ [section]: [[true]] })).join()).not.toContain('unknown field');
});

test("a trait's parameter carries its help, its default and its choices", () => {
  const { energy } = scenarioSchema(defaultRegistry).properties.species.additionalProperties.properties;
  const {
    about,
    choices,
    default: fallback,
  } = defaultRegistry.traits.find(({ name }) => name === 'energy').params.dies;
  expect(energy.properties.dies).toMatchObject({ description: expect.stringContaining(about), default: fallback });
  expect(energy.properties.dies.anyOf[0].enum).toEqual(choices);
});

test('a JSON file may point its editor at the schema', async () => {
  const document = { $schema: 'ecotone.json', format: 1, name: 'Mine' };
  expect(validator.safeParse(document).success).toBe(true);
  expect((await loadScenario(Buffer.from(JSON.stringify(document)))).document.name).toBe('Mine');
});

test.each(['yaml', 'json'])('a save written as %s validates', async (form) => {
  const sandbox = await builtIn('ants');
  sandbox.step(3);
  sandbox.apply({ wall: { tiles: [1, 1, 2, 2] } });
  const saved = parse(Buffer.from(await writeScenario(sandbox.toScenario(), form)).toString());
  expect([saved.run.tick, validator.safeParse(saved).error?.issues]).toEqual([3, undefined]);
});
