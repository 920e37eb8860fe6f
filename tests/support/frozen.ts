/** Checks of the files that a format's release stored, which are never made again. */
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defaultRegistry, Laboratory, readLink, Sandbox } from 'ecotone';
import { expect, test } from 'vitest';
import { builtIn, expectBalanced } from './worlds.ts';

export function frozenFiles(format) {
  const frozen = (name) => fileURLToPath(new URL(`../frozen/format-${format}/${name}`, import.meta.url));
  return { frozen, EXPECTED: JSON.parse(readFileSync(frozen('expected.json'), 'utf8')) };
}

function expectAt(sandbox, { hash, measures }) {
  expect(sandbox.measure()).toMatchObject(measures);
  expect(sandbox.hash()).toBe(hash);
}

export function expectToGoOn(sandbox, { saved, later }) {
  expectAt(sandbox, saved);
  sandbox.step(later.measures.tick - sandbox.tick);
  expectAt(sandbox, later);
  expectBalanced(sandbox);
}

export function testFrozenRun({ frozen, EXPECTED }, id, forms) {
  const expected = EXPECTED[id];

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

  testFrozenLink({ frozen, EXPECTED }, id);
}

export function testFrozenLink({ frozen, EXPECTED }, id) {
  const expected = EXPECTED[id];
  test('the link replays and goes on', async () => {
    const replay = await readLink(readFileSync(frozen(`${id}.link.txt`), 'utf8').trim(), defaultRegistry);
    const sandbox = await Sandbox.create(replay.scenario, replay);
    await sandbox.enableScripts();
    new Laboratory(sandbox, { ahead: replay }).seek(replay.tick);
    expect(sandbox.hash()).toBe(replay.hash);
    expectToGoOn(sandbox, expected);
  });
}
