/** The files in format-1 were stored with format 1 and are never made again. See "What must not change" in the docs. */
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defaultRegistry, Laboratory, loadScenario, readLink, releaseCreature, Sandbox } from 'ecotone';
import { describe, expect, test } from 'vitest';
import { builtIn, expectBalanced } from '../support/worlds.ts';

const frozen = (name) => fileURLToPath(new URL(`format-1/${name}`, import.meta.url));
const EXPECTED = JSON.parse(readFileSync(frozen('expected.json'), 'utf8'));

function expectAt(sandbox, { hash, measures }) {
  expect(sandbox.measure()).toMatchObject(measures);
  expect(sandbox.hash()).toBe(hash);
}

function expectToGoOn(sandbox, { saved, later }) {
  expectAt(sandbox, saved);
  sandbox.step(later.measures.tick - sandbox.tick);
  expectAt(sandbox, later);
  expectBalanced(sandbox);
}

describe.each(['jungle', 'savanna', 'cells', 'ants', 'pucks', 'mix'])('%s', (id) => {
  const expected = EXPECTED[id];
  const forms = id === 'jungle' ? ['msgpack', 'yaml', 'json'] : ['msgpack', 'yaml'];

  test.each(forms)('the scenario in %s runs as it did', async (form) => {
    const sandbox = await builtIn(frozen(`${id}.${form}`), { seed: 7 });
    sandbox.step(expected.plain.measures.tick);
    expectAt(sandbox, expected.plain);
  });

  test('the save opens and goes on', async () => {
    expectToGoOn(await Sandbox.restore(readFileSync(frozen(`${id}.save.msgpack`))), expected);
  });

  test("the save's commands replay from tick 0", async () => {
    const lab = new Laboratory(await builtIn(frozen(`${id}.save.msgpack`)));
    lab.seek(0);
    lab.seek(expected.plain.measures.tick - 1);
    expect(lab.sandbox.log).toEqual([]);
    lab.seek(expected.saved.measures.tick);
    expect(lab.sandbox.log).not.toEqual([]);
    expectToGoOn(lab.sandbox, expected);
  });

  test('the link replays and goes on', async () => {
    const replay = await readLink(readFileSync(frozen(`${id}.link.txt`), 'utf8').trim(), defaultRegistry);
    const sandbox = await Sandbox.create(replay.scenario, replay);
    await sandbox.enableScripts();
    new Laboratory(sandbox, { ahead: replay }).seek(replay.tick);
    expect(sandbox.hash()).toBe(replay.hash);
    expectToGoOn(sandbox, expected);
  });
});

test.each(['yaml', 'json'])('a save in %s opens and goes on', async (form) => {
  expectToGoOn(await builtIn(frozen(`jungle.save.${form}`)), EXPECTED.jungle);
});

test('a kept creature is released with its name and its genes', async () => {
  const kept = await loadScenario(frozen('creature.msgpack'));
  const sandbox = await builtIn(frozen('ants.msgpack'));
  releaseCreature(sandbox, kept, [20, 20]);
  const [{ genome }] = kept.document.populate;
  expect(Object.keys(genome)).not.toEqual([]);
  expect(sandbox.agents().find(({ name }) => name === 'Ada')).toMatchObject({ x: 20, y: 20, genome });
});
