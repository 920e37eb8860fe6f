import { loadScenario, releaseCreature, Sandbox } from 'ecotone';
import { expect, test } from 'vitest';
import { canEvolve } from '../../src/scenario/controls.ts';
import { builtIn, bytesOf, expectBalanced, problemsOf, sound } from '../support/worlds.ts';

const [SPEED, GENE] = ['species.hare.fly.speed', 'species.hare.genes.flySpeed'];
const HARE = { energy: { income: 30 }, wander: {}, fly: { speed: 0.4 }, budding: {}, lifespan: { ticks: 10 } };
const HARES = { format: 2, species: { hare: HARE }, populate: [{ species: 'hare', count: 20 }] };
const genesOf = (sandbox, name = 'flySpeed', species = 'hare') =>
  sandbox.agents(species).map(({ genes }) => genes[name]);

test('the living keep the value that they had, and their children vary about it', async () => {
  const sandbox = await sound(HARES);
  sandbox.step(2);
  sandbox.letEvolve(SPEED);
  expect(sandbox.settings).toMatchObject({ [SPEED]: '= flySpeed', [GENE]: { start: 0.4, min: 0, spread: 0.02 } });
  expect(new Set(genesOf(sandbox))).toEqual(new Set([0.4]));
  sandbox.step(12);
  const speeds = genesOf(sandbox);
  expect(new Set(speeds).size).toBe(speeds.length);
  expect(sandbox.formulaRanges()[SPEED]).toEqual([Math.min(...speeds), Math.max(...speeds)]);
});

test('it outlasts a save, a rewind, a replay, a restart and being kept', async () => {
  const sandbox = await sound(HARES);
  const before = sandbox.checkpoint();
  sandbox.letEvolve(SPEED);
  sandbox.set(`${GENE}.spread`, 0.1);
  sandbox.step(6);
  const [after, copy] = [sandbox.checkpoint(), await Sandbox.restore(sandbox.save())];
  sandbox.rewind(before);
  expect(sandbox.agents()[0].genes).toBeUndefined();
  sandbox.rewind(after);
  const [replayed, restarted, other] = [await sound(HARES), await sandbox.restarted(), await sound({})];
  for (const { at: _at, ...command } of sandbox.log) replayed.apply(command);
  for (const one of [replayed, restarted]) one.step(6);
  for (const one of [sandbox, copy, replayed, restarted]) one.step(6);
  expect([copy.hash(), replayed.hash()]).toEqual([sandbox.hash(), sandbox.hash()]);
  expect(genesOf(restarted)).toEqual(genesOf(sandbox));
  const last = sandbox.agents().at(-1);
  releaseCreature(other, sandbox.keep(last), [1, 1]);
  expect(other.agents()[0].genes).toEqual(last.genes);
});

test("it is written into the scenario's text, which the running world takes unchanged", async () => {
  const text = `format: 2
species:
  hare:
    genes:
      coat: { alleles: { dark: 1, light: 1 } } # kept
    energy: { income: 30 }
    wander: {}
    fly: { speed: 0.4 }
    budding: {}
populate: [{ species: hare, count: 5 }]
`;
  const sandbox = await Sandbox.create(await loadScenario(bytesOf(text)));
  sandbox.letEvolve(SPEED);
  sandbox.step(8);
  const [scenario, hash] = [await sandbox.exported({ asRunning: true }), sandbox.hash()];
  expect(scenario.source).toMatch(/# kept\n {6}flySpeed:.*fly: \{ speed: "?= flySpeed"? \}/s);
  sandbox.edit(scenario);
  expect([sandbox.hash(), sandbox.settings]).toEqual([hash, {}]);
});

test('in an include it keeps to the scale, and to the range of its knob', async () => {
  const hare = { ...HARE, fly: { speed: '$haste' } };
  const knobs = { haste: { value: 0.4, min: 0.39, max: 0.41 } };
  const scenario = { ...HARES, knobs, world: { width: 10, height: 10 }, species: { hare } };
  const document = { include: [{ as: 'west', scenario, scale: 2, pace: 2 }] };
  const [sandbox, plain] = [await sound(document), await sound(document)];
  sandbox.letEvolve('species.west/hare.fly.speed');
  const places = (one) => one.agents().map(({ x, y }) => [x, y]);
  for (const one of [sandbox, plain]) one.step(4);
  expect(places(sandbox)).toEqual(places(plain));
  sandbox.step(20);
  const speeds = genesOf(sandbox, 'flySpeed', 'west/hare');
  expect([Math.min(...speeds), Math.max(...speeds)]).toEqual([0.39, 0.41]);
});

test('a switch flips, and a name that is taken is left alone', async () => {
  const hare = { ...HARE, vars: { buddingRoundDown: 7 } };
  const sandbox = await sound({ ...HARES, species: { hare }, populate: [{ species: 'hare', count: 500 }] });
  sandbox.letEvolve('species.hare.budding.roundDown');
  sandbox.step(8);
  expect(new Set(genesOf(sandbox, 'buddingRoundDown2'))).toEqual(new Set([false, true]));
});

test('taking it back removes the gene, unless another formula reads that', async () => {
  const sandbox = await sound(HARES);
  sandbox.letEvolve(SPEED);
  sandbox.set(`${GENE}.spread`, 0.1);
  sandbox.step(8);
  sandbox.letEvolve(SPEED, false);
  expect(sandbox.settings).toEqual({});
  expect((await Sandbox.restore(sandbox.save())).hash()).toBe(sandbox.hash());
  sandbox.letEvolve(SPEED);
  expect(new Set(genesOf(sandbox))).toEqual(new Set([0.4]));
  sandbox.set('species.hare.energy.upkeep', '= flySpeed ** 2');
  sandbox.letEvolve(SPEED, false);
  expect(Object.keys(sandbox.settings).sort()).toEqual(['species.hare.energy.upkeep', GENE]);
});

test.each([
  ['species.hare.fly.sped', /Did you mean "species.hare.fly.speed"/],
  ['species.hare.pace', /must be a trait's plain number or switch/],
  ['species.hare.energy.upkeep', /must be a trait's plain number or switch/],
  ['species.mule.fly.speed', /mule has no way of breeding/],
])('%s is refused', async (path, reason) => {
  const species = { hare: { ...HARE, energy: { upkeep: '= age' } }, mule: { extend: 'hare', budding: false } };
  const sandbox = await sound({ species });
  expect(() => sandbox.letEvolve(path)).toThrow(reason);
  expect(sandbox.log).toEqual([]);
});

test('a setting declares a gene only with a mapping and a sound name', async () => {
  const problems = async (set) => (await problemsOf({ ...HARES, set })).join();
  expect(await problems({ [GENE]: 2 })).toContain('expected a gene, such as');
  expect(await problems({ 'species.hare.genes.age': {} })).toContain('already a value called age');
  expect(await problems({ 'species.hair.genes.size': {} })).toContain('no parameter called');
});

test.each(['jungle', 'savanna', 'cells', 'ants', 'wolves'])('all that %s offers can evolve at once', async (id) => {
  const sandbox = await builtIn(id);
  const breeders = sandbox.species.filter(({ breeds }) => breeds).map(({ name }) => name);
  const offered = sandbox.parameters.filter((one) => canEvolve(one) && breeders.includes(one.name.split('.')[1]));
  for (const { name } of offered) sandbox.letEvolve(name);
  sandbox.step(20);
  expect(offered.length).toBeGreaterThan(5);
  expectBalanced(sandbox);
  expect((await Sandbox.restore(sandbox.save())).hash()).toBe(sandbox.hash());
});
