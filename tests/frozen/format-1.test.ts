/** The files in format-1 were stored with format 1 and are never made again. See "What must not change" in the docs. */
import { loadScenario, releaseCreature } from 'ecotone';
import { describe, expect, test } from 'vitest';
import { expectToGoOn, frozenFiles, testFrozenRun } from '../support/frozen.ts';
import { builtIn } from '../support/worlds.ts';

const { frozen, EXPECTED } = frozenFiles(1);

describe.each(['jungle', 'savanna', 'cells', 'ants', 'pucks', 'mix'])('%s', (id) => {
  testFrozenRun({ frozen, EXPECTED }, id, id === 'jungle' ? ['msgpack', 'yaml', 'json'] : ['msgpack', 'yaml']);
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
