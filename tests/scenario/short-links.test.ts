import { defaultRegistry, listScenarios, loadScenario, readLink, Sandbox } from 'ecotone';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import VERSIONS from '../../scenarios/linked/versions.json' with { type: 'json' };
import { linkAdvice } from '../../src/app/panels/files/link-advice.ts';
import { fromLinkText, NAMING, toLinkText } from '../../src/scenario/formats/link-text.ts';
import { digestOf } from '../../src/scenario/linked-built-ins.ts';
import { linkedBuiltIns } from '../../tools/linked-built-ins.ts';
import { builtIn } from '../support/worlds.ts';

const PAGE = 'https://a-school.github.io/biology/';

async function replayed(link) {
  const { scenario, seed, set, log, tick } = await readLink(link, defaultRegistry);
  const sandbox = await Sandbox.create(scenario, { seed, set });
  for (const { at, ...command } of log) {
    sandbox.step(at - sandbox.tick);
    sandbox.apply(command);
  }
  sandbox.step(tick - sandbox.tick);
  return sandbox;
}

test('every built-in is among the versions that links name (npm run links adds it)', async () => {
  for (const [file, content] of Object.entries(await linkedBuiltIns()))
    await expect(`${JSON.stringify(content, null, 2)}\n`).toMatchFileSnapshot(`../../scenarios/linked/${file}.json`);
});

test('each version is still what its digest says', () => {
  for (const [name, text] of Object.entries(VERSIONS)) {
    const { source: _source, ...document } = fromLinkText(text);
    expect(digestOf(document)).toBe(name.split('@')[1]);
  }
});

test.each(listScenarios().map(({ id }) => id))(
  '%s with three changes is a link of under 300 characters, which replays it',
  async (id) => {
    const first = await builtIn(id, { seed: 4242 });
    const knobs = first.knobs.filter(
      ({ kind, needsRestart, min, value }) => kind === 'number' && !needsRestart && value > min,
    );
    for (const { name, value } of knobs.slice(0, 3)) {
      first.set(name, value);
      first.step(1);
    }
    // As after a reload, when the scenario has its defaults written out.
    const sandbox = await Sandbox.restore(first.save());
    const link = PAGE + sandbox.link();
    expect(link.length).toBeLessThan(300);
    expect(link).toMatch(/[A-Za-z\d]$/);
    expect((await replayed(link)).hash()).toBe(sandbox.hash());
  },
);

test('a built-in that is added is named too, and the text of the host comes along', async () => {
  const sandbox = await builtIn('jungle', { set: { plantEnergy: 50 } });
  sandbox.addWorld(await loadScenario('ants'), { as: 'ants' }, { mingle: false });
  sandbox.step(5);
  const copy = await replayed(sandbox.link());
  expect(sandbox.link().length).toBeLessThan(300);
  expect([copy.hash(), copy.log]).toEqual([sandbox.hash(), sandbox.log]);
  expect((await readLink(sandbox.link(), defaultRegistry)).scenario.source).toContain('# ');
});

test('a scenario that differs from a built-in by one value is carried', async () => {
  const { document } = await loadScenario('jungle');
  const sandbox = await Sandbox.create(await loadScenario({ ...document, set: { plantEnergy: 7 } }));
  sandbox.step(200);
  expect(sandbox.link().length).toBeGreaterThan(600);
  expect((await replayed(sandbox.link())).hash()).toBe(sandbox.hash());
});

test.each([
  (link) => `${link}.`,
  (link) => `${link})`,
  (link) => `${link}%22),`,
  (link) => `<${link.slice(0, 60)}\r\n> ${link.slice(60)}>`,
])('a link opens as a message leaves it: %#', async (sent) => {
  const sandbox = await builtIn('jungle');
  expect((await readLink(sent(PAGE + sandbox.link()), defaultRegistry)).hash).toBe(sandbox.hash());
});

test('whatever a link holds comes back as it was', () => {
  const words = fc.constantFrom('replay', 'species.animal', 'checksum', 'set');
  const content = fc.array(fc.oneof(words, fc.string({ unit: 'grapheme', size: 'medium' }), fc.nat()), {
    size: 'medium',
  });
  const comesBack = fc.property(content, (replay) => {
    expect(fromLinkText(toLinkText({ replay }, NAMING).text)).toEqual({ replay });
  });
  fc.assert(comesBack, { seed: 1 });
});

test('a link to a version that is not here says so', async () => {
  const replay = { seed: 1, set: {}, log: [], tick: 0, hash: '' };
  const { text } = toLinkText({ builtIn: 'jungle@000000000000', replay }, NAMING);
  await expect(readLink(`#run=${text}`, defaultRegistry)).rejects.toThrow(
    '"jungle@000000000000", which is from a newer',
  );
});

test.each([
  [PAGE, 900, []],
  [PAGE, 1200, ['mail']],
  [PAGE, 2100, ['chat']],
  ['http://127.0.0.1:4270/', 100, ['Only this machine']],
  ['http://[::1]/', 100, ['Only this machine']],
  ['file:///world.html', 100, ['Only this machine']],
  ['http://192.168.1.4/', 100, ['own network']],
])('a link on %s of %i characters is warned of: %j', (page, length, words) => {
  expect(linkAdvice(`${page}#run=`.padEnd(length, 'A'))).toEqual(words.map((one) => expect.stringContaining(one)));
});
