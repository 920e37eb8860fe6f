import { readFileSync } from 'node:fs';
import { loadScenario, Sandbox } from 'ecotone';
import { expect, test } from 'vitest';
import { builtIn } from '../support/worlds.ts';

const started = async (document) => Sandbox.create(await loadScenario({ format: 2, ...document }));

function causesOf(sandbox, species) {
  const prefix = `${species}.diedOf:`;
  const listed = Object.entries<number>(sandbox.measure()).filter(([name]) => name.startsWith(prefix));
  return Object.fromEntries(listed.map(([name, count]) => [name.slice(prefix.length), count]));
}

const total = (causes) => Object.values<number>(causes).reduce((sum, count) => sum + count, 0);

test.each(['jungle', 'savanna', 'cells', 'ants', 'pucks-ai-4', 'wolves'])(
  'in %s every cause is listed from the start, and they add up to the deaths',
  async (name) => {
    const sandbox = await builtIn(name);
    const before = Object.keys(sandbox.measure());
    sandbox.step(name === 'wolves' ? 10 : 250);
    expect(Object.keys(sandbox.measure())).toEqual(before);
    for (const { name: species } of sandbox.species) {
      const causes = causesOf(sandbox, species);
      expect([total(causes), causes.other]).toEqual([sandbox.value(`${species}.deaths`), 0]);
    }
  },
);

test("a rule's causes are listed for those that it can kill, and are kept in a save and by a rewind", async () => {
  const sandbox = await started({
    species: { hare: {}, fox: { rules: [{ name: 'r', do: "pick(hare).die('caught'); if (tick == 3) die()" }] } },
    populate: [
      { species: 'hare', count: 5 },
      { species: 'fox', count: 1 },
    ],
  });
  expect(causesOf(sandbox, 'hare')).toEqual({ caught: 0, removed: 0, other: 0 });
  sandbox.step(1);
  const early = sandbox.checkpoint();
  sandbox.step(2);
  sandbox.apply({ remove: { uid: sandbox.uids('hare')[0] } });
  const restored = await Sandbox.restore(sandbox.save());
  expect(causesOf(restored, 'hare')).toEqual({ caught: 3, removed: 1, other: 0 });
  expect(causesOf(restored, 'fox')).toEqual({ rule: 1, removed: 0, other: 0 });
  sandbox.rewind(early);
  expect(causesOf(sandbox, 'hare')).toEqual({ caught: 1, removed: 0, other: 0 });
});

test('the deaths in a save that has no causes count as other', async () => {
  const sandbox = await Sandbox.restore(
    readFileSync(new URL('../frozen/format-1/savanna.save.msgpack', import.meta.url)),
  );
  const deaths = sandbox.value('animal.deaths');
  sandbox.step(50);
  const { starvation, other } = causesOf(sandbox, 'animal');
  expect([other, starvation]).toEqual([deaths, Number(sandbox.value('animal.deaths')) - Number(deaths)]);
  expect(Math.min(other, starvation)).toBeGreaterThan(0);
});

test.each([
  ['zapped', { attacker: { vision: {}, zap: { amount: 50 } } }],
  ['eaten', { attacker: { energy: {}, bite: { prey: ['victim'], victims: 'anyone', fraction: 1 } } }],
])('one whose last energy is taken by a blow is %s, and one out of reach starves', async (cause, attacker) => {
  const sandbox = await started({
    world: { width: 400, height: 400 },
    species: { victim: { energy: { start: 5, upkeep: 1 }, fly: { speed: 0 }, wander: {} }, ...attacker },
    populate: [
      { species: 'attacker', at: [10, 10] },
      { species: 'victim', at: [10, 10] },
      { species: 'victim', at: [200, 200] },
    ],
  });
  expect(causesOf(sandbox, 'victim')[cause]).toBe(0);
  sandbox.step(6);
  expect(causesOf(sandbox, 'victim')).toEqual({ [cause]: 1, starvation: 1, removed: 0, other: 0 });
});
