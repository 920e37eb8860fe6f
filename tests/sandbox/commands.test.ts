import { loadScenario, RestartError, Sandbox, ScenarioError, writeScenario } from 'ecotone';
import { expect, test } from 'vitest';
import { builtIn, expectBalanced, RIGHT, tiny } from '../support/worlds.ts';

const jungleWith = async (rest, options?) =>
  Sandbox.create(await loadScenario({ format: 1, include: ['jungle'], ...rest }), options);

test('a knob acts at the next tick, reaches what is standing, and is logged', async () => {
  const sandbox = await builtIn('jungle');
  sandbox.step(50);
  sandbox.set('plantEnergy', 40);
  expect(sandbox.measure()['plant.meanEnergy']).toBe(40);
  expect(sandbox.log).toEqual([{ at: 50, set: { plantEnergy: 40 } }]);
  expectBalanced(sandbox);
});

test('a path sets the same thing as the knob bound to it, and the knob takes it back', async () => {
  const [byKnob, byPath] = [
    await builtIn('jungle', { set: { moveEnergy: 2 } }),
    await builtIn('jungle', { set: { 'species.animal.walk.cost': 2 } }),
  ];
  expect(byPath.hash()).toBe(byKnob.hash());
  byPath.set('moveEnergy', 1);
  expect(byPath.hash()).toBe((await builtIn('jungle')).hash());
});

test('a refused change leaves the run and its log untouched', async () => {
  const sandbox = await builtIn('jungle');
  const hash = sandbox.hash();
  for (const name of ['width', 'startEnergy', 'world.height', 'species.animal.energy.start']) {
    expect(() => sandbox.set(name, 200)).toThrow(RestartError);
  }
  expect(() => sandbox.set('plantEnergy', 1001)).toThrow('expected a number from 1 to 1000, but found 1001');
  expect(() => sandbox.set('plantEnergi', 10)).toThrow('Did you mean "plantEnergy"?');
  expect(() => sandbox.set('species.animal.walk.cots', 1)).toThrow('Did you mean "species.animal.walk.cost"?');
  expect(() => sandbox.set('jungleX', 95)).toThrow('reaches outside the world');
  expect(() => sandbox.set('plantEnergy', Number.NaN)).toThrow('finite');
  expect(() => sandbox.apply({ place: { species: 'animl' } })).toThrow(ScenarioError);
  expect(() => sandbox.step(1.5)).toThrow('expected a whole number');
  expect(() => sandbox.agents('animals')).toThrow('Did you mean "animal"?');
  expect([sandbox.hash(), sandbox.log]).toEqual([hash, []]);
});

test('commands place and remove creatures, and build and open walls', async () => {
  const sandbox = await tiny({ species: { mite: { energy: {}, walk: {} } } });
  sandbox.step();
  sandbox.apply({ place: { species: 'mite', tile: [1, 1], heading: RIGHT } });
  sandbox.apply({ place: { species: 'mite', count: 5, in: { tiles: [10, 10, 3, 3] } } });
  sandbox.apply({ wall: { tiles: [3, 0, 1, 5] } });
  sandbox.apply({ remove: { species: ['mite'], in: { rect: [9, 9, 5, 5] } } });
  sandbox.step(4);
  expect(sandbox.agents()).toMatchObject([{ x: 2.5 }]);
  sandbox.apply({ open: 'everywhere' });
  sandbox.step(2);
  expect(sandbox.agents()).toMatchObject([{ x: 4.5 }]);
  expect(sandbox.measure()).toMatchObject({ 'mite.births': 6, 'mite.deaths': 5 });
});

test('a scheduled command, the same command by hand, and a replay of the log all give one run', async () => {
  const byHand = await builtIn('jungle');
  byHand.step(100);
  byHand.set('plantEnergy', 40);
  byHand.apply({ wall: { disc: [20, 15, 5] } });
  byHand.step(50);
  byHand.apply({ place: { species: 'animal', count: 3 } });
  byHand.apply({ reseed: 9 });
  byHand.step(100);
  const scheduled = await jungleWith({ schedule: byHand.log });
  scheduled.step(120);
  const resumed = await Sandbox.restore(scheduled.save());
  resumed.step(130);
  expect(resumed.agents()).toEqual(byHand.agents());
  expect(resumed.hash()).toBe(byHand.hash());
});

test('the hash covers pending changes, parameters and walls, but not looks, the view or the order of keys', async () => {
  const hashOf = async (rest, options?) => (await jungleWith(rest, options)).hash();
  const plain = await hashOf({});
  expect(await hashOf({ schedule: [{ at: 5000, set: { plantEnergy: 40 } }] })).not.toBe(plain);
  expect(await hashOf({}, { set: { reproductionEnergy: 201 } })).not.toBe(plain);
  expect(await hashOf({ terrain: [{ wall: { tiles: [0, 0, 1, 1] } }] })).not.toBe(plain);
  expect(await hashOf({ name: 'Other', view: { speed: 5 } }, { set: { 'species.animal.look.colour': 'red' } })).toBe(
    plain,
  );

  const reversed = (value) =>
    Array.isArray(value)
      ? value.map(reversed)
      : typeof value === 'object'
        ? Object.fromEntries(
            Object.entries(value)
              .reverse()
              .map(([key, inner]) => [key, reversed(inner)]),
          )
        : value;
  const [forwards, backwards] = [
    await builtIn('jungle'),
    await builtIn(reversed((await loadScenario('jungle')).document)),
  ];
  forwards.step(300);
  backwards.step(300);
  expect(backwards.hash()).toBe(forwards.hash());
});

test('sandboxes run side by side without touching each other', async () => {
  const [alone, first, second] = [
    await builtIn('jungle'),
    await builtIn('jungle'),
    await builtIn('jungle', { seed: 2 }),
  ];
  alone.step(200);
  for (let tick = 0; tick < 200; tick++) for (const sandbox of [first, second]) sandbox.step();
  expect(first.hash()).toBe(alone.hash());
});

test('a save keeps its log and settings in every form, and a seed given with it is a logged reseeding', async () => {
  const sandbox = await builtIn('jungle', { seed: 3, set: { width: 120 } });
  sandbox.step(60);
  sandbox.set('plantEnergy', 55);
  for (const form of ['msgpack', 'yaml', 'json']) {
    const copy = await Sandbox.restore(await writeScenario(sandbox.toScenario(), form));
    expect([copy.hash(), copy.log, copy.settings, copy.seed]).toEqual([
      sandbox.hash(),
      sandbox.log,
      { width: 120, plantEnergy: 55 },
      3,
    ]);
  }
  const reseeded = await builtIn(sandbox.save(), { seed: 4 });
  expect(reseeded.log.at(-1)).toEqual({ at: 60, reseed: 4 });
  reseeded.step(5);
  sandbox.step(5);
  expect(reseeded.agents()).not.toEqual(sandbox.agents());
});

test('a save holds its includes and the defaults that it relied on', async () => {
  const sandbox = await jungleWith({ species: { big: { extend: 'animal', budding: { at: 900 } }, rock: null } });
  const { include, species } = sandbox.toScenario().document;
  expect(include[0].scenario.species.animal).toMatchObject({
    pace: 1,
    turnGenes: { heaviest: 10 },
    energy: { start: '$startEnergy', dies: 'atZero' },
  });
  expect(species).toEqual({ big: { extend: 'animal', budding: { at: 900 } }, rock: { pace: 1, worth: 1 } });
});

test("a restart keeps the user's settings but not what the schedule had set", async () => {
  const sandbox = await jungleWith({ schedule: [{ at: 5, set: { moveEnergy: 3 } }] }, { seed: 8 });
  sandbox.step(10);
  sandbox.set('plantEnergy', 50);
  const again = await sandbox.restarted({ set: { width: 200 } });
  expect([again.tick, again.seed, again.settings]).toEqual([0, 8, { plantEnergy: 50, width: 200 }]);
});

test('a world whose walls have all been opened again resumes exactly', async () => {
  const area = { tiles: [2, 2, 5, 5] };
  const sandbox = await builtIn({ format: 1, include: ['cells'], terrain: [{ wall: area }, { open: area, from: 5 }] });
  sandbox.step(10);
  const copy = await Sandbox.restore(sandbox.save());
  for (const run of [sandbox, copy]) run.step(20);
  expect(copy.hash()).toBe(sandbox.hash());
});

test('a scheduled command that switches itself off does not make the next one be missed', async () => {
  const schedule = [
    { at: 5, when: { on: true }, set: { on: false } },
    { at: 5, place: { species: 'dust' } },
  ];
  const sandbox = await tiny({ knobs: { on: true }, species: { dust: {} }, schedule });
  sandbox.step(6);
  expect(sandbox.counts()).toEqual({ dust: 1 });
});

test('the hash covers a knob that matters only once a pending change is made', async () => {
  const document = {
    knobs: { a: true, b: false },
    species: { dust: {} },
    populate: [{ species: 'dust', every: 1, when: { a: true, b: true } }],
    schedule: [{ at: 5, set: { b: true } }],
  };
  expect((await tiny(document)).hash()).not.toBe((await tiny(document, { set: { a: false } })).hash());
});
