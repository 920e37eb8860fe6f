/** Format 2 beside format 1. */
import { readFileSync } from 'node:fs';
import {
  defaultRegistry,
  Laboratory,
  listScenarios,
  loadScenario,
  readLink,
  releaseCreature,
  Sandbox,
  writeScenario,
} from 'ecotone';
import { describe, expect, test } from 'vitest';
import { usesScript } from '../../src/scenario/script-fields.ts';
import { oldRuleNotes } from '../../src/scenario/upgrade/old-rules.ts';
import { upgrade } from '../../src/scenario/upgrade/upgrade.ts';
import RELEASED from '../reference/released-hashes.json';
import { builtIn, bytesOf, caseFile, problemsOf, sound, tiny } from '../support/worlds.ts';

async function hashAfter(scenario, ticks, seed?) {
  const sandbox = await Sandbox.create(scenario, { seed });
  sandbox.step(ticks);
  return sandbox.hash();
}

const CORRECTED = ['chimera-mating-jungle', 'chimera-trail-cells'];

test.each(Object.entries(RELEASED.hashes))('%s has its released hash, unless it is corrected', async (id, hash) => {
  expect((await hashAfter(await loadScenario(id), RELEASED.ticks, RELEASED.seed)) === hash).toBe(
    !CORRECTED.includes(id),
  );
});

test('every built-in that has been added since is in format 2', async () => {
  const added = listScenarios()
    .map(({ id }) => id)
    .filter((id) => !RELEASED.hashes[id]);
  for (const id of [...added, ...CORRECTED, 'library/template'])
    expect((await loadScenario(id)).document.format).toBe(2);
});

describe('an included file keeps the rules of its own format', () => {
  const crossed = async (host, guest, more = {}) => {
    const { document } = await loadScenario(caseFile('diagonal-wall', guest));
    const sandbox = await builtIn({ format: host, include: [{ scenario: document }], ...more });
    sandbox.step(100);
    return sandbox.agents('walker').some(({ x, y }) => x > y);
  };

  test('in a host of the other', async () => {
    expect([await crossed(2, 1), await crossed(1, 2)]).toEqual([true, false]);
    expect(await hashAfter(await loadScenario({ format: 2, include: ['ants'] }), 50)).toBe(
      await hashAfter(await loadScenario('ants'), 50),
    );
  });

  test('unless the host sets the parameter, or gives the species a trait', async () => {
    expect(await crossed(2, 1, { set: { 'species.walker.barriersHold': true } })).toBe(false);
    expect(await crossed(2, 1, { set: { 'species.walker.size': { radius: 0.5 } } })).toBe(false);
  });

  test('and so does a kept creature', async () => {
    for (const format of [1, 2]) {
      const [home, host] = [await builtIn(caseFile('tie', format)), await tiny({ format: 3 - format })];
      releaseCreature(host, home.keep(home.agents()[0]), [5, 5]);
      expect(host.parameters.find(({ name }) => name.endsWith('hound.fairTies')).value).toBe(format === 2);
    }
  });
});

test('a misspelt convention is refused', async () => {
  expect(await problemsOf({ format: 2, conventions: { fairTie: false } })).toEqual([
    expect.stringContaining('Did you mean "fairTies"?'),
  ]);
});

describe('upgrading', () => {
  const CASES = [
    'crossover',
    'diagonal-wall',
    'disc-on-edge',
    'full-grid',
    'never-dies',
    'pucks-in-savanna',
    'solid-walkers',
    'spawn-memory',
    'through-wall',
    'tie',
  ];
  const expectSameRun = async (bytes) => {
    const old = await loadScenario(bytes);
    const { source } = upgrade(old).scenario;
    const upgraded = await loadScenario(bytesOf(source));
    expect([upgraded.document.format, await hashAfter(upgraded, 5)]).toEqual([2, await hashAfter(old, 5)]);
    expect(upgrade(upgraded)).toBeUndefined();
    return source;
  };

  test.each(CASES)('%s keeps its run and its every line, and check mentions it', async (name) => {
    const lines = (await expectSameRun(caseFile(name, 1))).split('\n');
    const added = lines.filter((line) => !new TextDecoder().decode(caseFile(name)).split('\n').includes(line));
    expect(lines.filter((line) => !added.includes(line)).join('\n')).toBe(new TextDecoder().decode(caseFile(name)));
    for (const line of added) expect(line).toMatch(/^(conventions:| {2}\w+: false) # \w/);
    expect(oldRuleNotes(await loadScenario(caseFile(name, 1))).at(-1)).toContain('ecotone upgrade');
    expect(oldRuleNotes(await loadScenario(caseFile(name, 2)))).toEqual([]);
  });

  test.each(['jungle', 'savanna', 'cells', 'ants', 'ecotone'])('the text of %s keeps its run', async (id) => {
    await expectSameRun(readFileSync(`scenarios/${id}.yaml`));
  });

  test.each([
    '{ format: 1, species: { a: { fly: {} } }, populate: [{ species: a }] }',
    '// mine\n{ "format": 1, "species": { "a": { "fly": {} } }, "populate": [{ "species": "a" }] }',
    '  species: { a: { fly: {} } }\n  format: "1" # old',
  ])('%j keeps its run', async (text) => {
    await expectSameRun(bytesOf(text));
  });

  test.each(['msgpack', 'yaml', 'json'])('a released save in %s goes on as it did, and replays', async (form) => {
    const old = await loadScenario(`tests/frozen/format-1/jungle.save.${form}`);
    const upgraded = await loadScenario(await writeScenario(upgrade(old).scenario, form));
    expect(await hashAfter(upgraded, 50)).toBe(await hashAfter(old, 50));
    const lab = new Laboratory(await Sandbox.create(upgraded));
    const [tick, hash] = [lab.tick, lab.sandbox.hash()];
    for (const to of [0, tick]) lab.seek(to);
    expect(lab.sandbox.hash()).toBe(hash);
  });

  test('writes in no rule that makes no difference, and check mentions none', async () => {
    const onlyIncludes = await loadScenario({ format: 1, include: ['jungle'] });
    expect(upgrade(onlyIncludes).kept).toEqual([]);
    for (const scenario of [onlyIncludes, await loadScenario(caseFile('lifespan', 1))])
      expect(oldRuleNotes(scenario)).toEqual([]);
  });

  test("check says when a format 2 file's walls will not hold an included species", async () => {
    const scenario = await loadScenario({
      format: 2,
      include: ['jungle'],
      terrain: [
        {
          wall: {
            path: [
              [0, 0],
              [20, 20],
            ],
          },
        },
      ],
    });
    expect(oldRuleNotes(scenario)).toEqual([expect.stringContaining('set species.animal.barriersHold to true')]);
  });
});

describe('text that begins with $', () => {
  const PATH = 'species.a.donate.item';
  const species = { a: { vision: {}, belongings: {}, donate: {} } };
  const itemOf = (sandbox) => sandbox.parameters.find(({ name }) => name === PATH).value;

  test.each([1, 2])('is escaped once in a setting, in format %s, through a save and a link', async (format) => {
    const sandbox = await tiny({ format, species });
    sandbox.set(PATH, '$$$key');
    const replay = await readLink(sandbox.link(), defaultRegistry);
    const replayed = new Laboratory(await Sandbox.create(replay.scenario), { ahead: replay });
    const restored = new Laboratory(await Sandbox.restore(sandbox.save()));
    restored.timeline.approach(0, true);
    expect([sandbox, replayed.sandbox, restored.sandbox].map(itemOf)).toEqual(['$$key', '$$key', '$$key']);
  });

  test('is escaped once in a schedule, and twice in one of format 1', async () => {
    const scheduled = async (format, item) =>
      itemOf(await tiny({ format, species, schedule: [{ at: 0, set: { [PATH]: item } }] }));
    expect([await scheduled(2, '$$key'), await scheduled(1, '$$$key')]).toEqual(['$key', '$key']);
  });

  test('is read as it was in a save that the release wrote', async () => {
    const lab = new Laboratory(await builtIn('tests/scenario/escaped-twice.save.yaml'));
    const hash = lab.sandbox.hash();
    for (const tick of [0, 4]) lab.seek(tick);
    expect([lab.sandbox.parameters.find(({ name }) => name.endsWith('script.name')).value, lab.sandbox.hash()]).toEqual(
      ['$mind', hash],
    );
  });

  test('may be a script and its name', async () => {
    const sandbox = await sound({ species: { a: { fly: {} } }, populate: [{ species: 'a' }] });
    await sandbox.giveScript('a', { name: '$$mind', source: '$: 1; function propose() { return { rotation: 1 }; }' });
    sandbox.step();
    expect([
      sandbox.agents()[0].heading,
      sandbox.parameters.find(({ name }) => name.endsWith('script.name')).value,
    ]).toEqual([1, '$$mind']);
  });
});

test.each([
  [{ species: { a: { script: {} } } }, true],
  [
    {
      include: [
        { as: 'g', scenario: { species: { a: {} }, schedule: [{ at: 9, set: { 'species.a.script': true } }] } },
      ],
    },
    true,
  ],
  [{ include: [{ scenario: { species: { a: {} } }, set: { 'species.a.script': {} } }] }, true],
  [{ species: { script: { belongings: { memory: { script: 1 } } } }, set: { 'species.script.pace': 2 } }, false],
])('whether %j needs the script engine is %s', async (document, needed) => {
  expect(usesScript(await loadScenario({ format: 2, ...document }))).toBe(needed);
});
