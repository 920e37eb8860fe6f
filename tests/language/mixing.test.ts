import { query } from 'bitecs';
import { loadScenario, releaseCreature, Sandbox } from 'ecotone';
import { expect, test } from 'vitest';
import { builtIn, expectBalanced, sound } from '../support/worlds.ts';

const MEADOW = {
  format: 2,
  knobs: { bite: 1 },
  world: { width: 10, height: 10 },
  vars: { days: 0 },
  regions: { patch: { tiles: [0, 0, 5, 10] } },
  fields: { grass: { start: 2, diffuse: 0.5 }, place: '= column + 100 * row' },
  species: {
    fox: {},
    hare: {
      vars: { meals: 0, wary: false, mood: { choices: ['calm', 'wild'] } },
      energy: { start: 10, upkeep: '= meals / 100' },
      rules: [
        {
          name: 'nibble',
          do: 'grass -= $bite; gain($bite); meals++; forward(1); wary = any(near(fox, 2)) && inside(patch)',
        },
      ],
    },
  },
  rules: [
    { name: 'count', for: 'world', do: 'days = tick' },
    { name: 'grow', for: 'tiles', every: 2, do: 'grass += 1' },
  ],
  populate: [{ species: 'hare', at: [5.5, 8.5], vars: { mood: 'wild' } }],
  measures: { grass: 'sum(tiles, t => t.grass)', across: 'mean(hare, o => o.x)', wide: 'width' },
};
const hosting = (entry, more = {}) =>
  sound({
    world: { width: 60, height: 60 },
    include: [{ scenario: MEADOW, as: 'g', in: { tiles: [20, 30, 10, 10] }, ...entry }],
    ...more,
  });
const meadow = async (changes = {}) => Sandbox.create(await loadScenario({ ...MEADOW, ...changes }));

test('a guest has its own names, coordinates and ticks, and its fields keep to its region', async () => {
  const sandbox = await hosting({ pace: 2, worth: 3, set: { bite: 2 } });
  sandbox.step(8);
  expect(sandbox.vars).toEqual({ 'g/days': 4 });
  expect(sandbox.measure()).toMatchObject({ 'g/grass': expect.closeTo(200 + 200 - 8), 'g/across': 5.5, 'g/wide': 10 });
  expect(
    sandbox
      .field('g/grass')
      .flat()
      .filter((value) => value !== 0),
  ).toHaveLength(100);
  expect(sandbox.field('g/place')[32][21]).toBe(201);
  expect(sandbox.agents()).toMatchObject([{ y: 34.5, vars: { meals: 4, mood: 'wild' } }]);
  expect(sandbox.ledger().entered).toBeCloseTo(3 * (10 + 8));
  expect(sandbox.systems).toEqual(expect.arrayContaining(['g/count', 'g/hare.nibble', 'g/grow']));
  expectBalanced(sandbox);
});

test("a guest's lengths go by its scale, and it starts at its own tick 1", async () => {
  const sandbox = await hosting({ scale: 2, from: 5, in: { tiles: [20, 20, 20, 20] } });
  sandbox.step(7);
  expect([sandbox.vars['g/days'], sandbox.agents()[0].y, sandbox.measure()['g/across']]).toEqual([2, 37 - 4, 5.5]);
});

test("a guest's rule is switched by the host, by its own file, or not by the name of a stock system", async () => {
  const grassAfter = async (entry, more?) => {
    const sandbox = await hosting(entry, more);
    sandbox.step(2);
    return Math.round(sandbox.measure()['g/grass']);
  };
  expect(await grassAfter({}, { systems: { grow: false } })).toBe(298);
  expect(await grassAfter({}, { systems: { 'g/grow': false } })).toBe(198);
  expect(await grassAfter({ set: { 'systems.grow': false, 'systems.hare.nibble': false } })).toBe(200);
  expect(await grassAfter({ scenario: { ...MEADOW, systems: { grow: false } } })).toBe(198);
});

test('a host gives an included species variables and rules, and one of the same name replaces the inherited one', async () => {
  const sandbox = await sound({
    world: { width: 100, height: 30 },
    include: [
      { scenario: 'jungle', as: 'j' },
      { scenario: MEADOW, as: 'g' },
    ],
    species: {
      'j/animal': { vars: { seen: 0 } },
      'g/hare': { rules: [{ name: 'nibble', do: 'meals -= 1; grass = 0' }] },
    },
    rules: [{ name: 'look', for: 'j/animal', do: "seen = count('g/hare')" }],
  });
  sandbox.step();
  expect(sandbox.agents('j/animal')[0].vars).toEqual({ seen: 1 });
  expect(sandbox.agents('g/hare')[0].vars.meals).toBe(-1);
});

test('a borrowed species brings its rules, and the species and fields that those name', async () => {
  const sandbox = await sound({
    regions: { patch: 'everywhere' },
    include: [{ scenario: MEADOW, species: ['hare'] }],
    populate: [
      { species: 'hare', at: [3, 3] },
      { species: 'fox', at: [3, 3] },
    ],
  });
  sandbox.step();
  expect([sandbox.agents('hare')[0].vars.wary, sandbox.vars.days]).toEqual([true, 0]);
});

test('a world with rules is added to a running one, and a save, a link and a rewind all agree', async () => {
  const sandbox = await builtIn('jungle');
  sandbox.step(5);
  sandbox.addWorld(await loadScenario(MEADOW), { as: 'g', in: { tiles: [10, 10, 10, 10] } });
  sandbox.step(3);
  sandbox.apply({ field: { name: 'g/grass', value: 9, in: { tiles: [0, 0, 12, 12] } } });
  sandbox.execute("if (mood == 'wild') breed()", sandbox.uids('g/hare')[0]);
  const [checkpoint, copy] = [sandbox.checkpoint(), await Sandbox.restore(sandbox.save())];
  for (const one of [sandbox, copy]) one.step(4);
  const hash = sandbox.hash();
  sandbox.rewind(checkpoint);
  sandbox.step(4);
  const { scenario, seed, log } = sandbox.replay();
  const replayed = await Sandbox.create(scenario, { seed });
  for (const { at, ...command } of log) {
    replayed.step(at - replayed.tick);
    replayed.apply(command);
  }
  replayed.step(4);
  expect([copy.hash(), sandbox.hash(), replayed.hash()]).toEqual([hash, hash, hash]);
  expect([sandbox.vars['g/days'], sandbox.counts()['g/hare']]).toEqual([7, 2]);
});

test('the hash covers variables, fields and what rules say, but not how they are laid out or what is measured', async () => {
  const hashOf = async (changes, command?) => {
    const sandbox = await meadow(changes);
    if (command) sandbox.apply(command);
    return sandbox.hash();
  };
  const counting = (text) => ({ rules: [{ ...MEADOW.rules[0], do: text }, MEADOW.rules[1]] });
  const plain = await hashOf({});
  expect([await hashOf(counting('days=tick // today')), await hashOf({ measures: {} })]).toEqual([plain, plain]);
  const others = [
    await hashOf(counting('days = tick + 1')),
    await hashOf({}, { set: { bite: 2 } }),
    await hashOf({}, { execute: { do: 'days = 3' } }),
    await hashOf({}, { field: { name: 'grass', value: 3, in: { tiles: [1, 1, 1, 1] } } }),
    await hashOf({}, { execute: { do: 'meals = 3', for: 'hare', order: 'oldest' } }),
  ];
  expect(new Set([plain, ...others]).size).toBe(6);
});

test('editing a rule, reordering choices and adding variables and a field keep the running world', async () => {
  const sandbox = await meadow();
  sandbox.step(3);
  const { hare } = MEADOW.species;
  const vars = {
    ...hare.vars,
    mood: { choices: ['wild', 'calm', 'sly'], start: 'calm' },
    meals: { max: 2 },
    twice: '= 2 * meals + rain',
  };
  const species = { fox: {}, hare: { ...hare, vars, rules: [{ name: 'nibble', do: 'twice += 10' }] } };
  const grass = sandbox.field('grass');
  sandbox.edit(await loadScenario({ ...MEADOW, species, fields: { ...MEADOW.fields, rain: '= days' } }));
  expect(sandbox.field('grass')).toEqual(grass);
  const copy = await Sandbox.restore(sandbox.save());
  for (const one of [sandbox, copy]) one.step();
  expect(sandbox.agents()).toMatchObject([{ uid: 1, age: 4, vars: { mood: 'wild', meals: 2, twice: 17 } }]);
  expect(copy.hash()).toBe(sandbox.hash());
});

test("a kept creature brings its variables, formulas and rules, and takes the world's own for what they name", async () => {
  const home = await hosting({ set: { bite: 0.5 } });
  home.step(2);
  const kept = home.keep(home.agents()[0]);
  const [jungle, field] = [await builtIn('jungle'), await meadow({ populate: [{ species: 'fox', at: [3.5, 2.5] }] })];
  for (const sandbox of [jungle, field]) {
    releaseCreature(sandbox, kept, [3.5, 3.5]);
    sandbox.step();
    const hare = sandbox.agents().find(({ species }) => species.endsWith('/hare'));
    expect(hare).toMatchObject({ energy: 10.48, vars: { meals: 3, mood: 'wild', wary: sandbox === field } });
    expect((await Sandbox.restore(sandbox.save())).hash()).toBe(sandbox.hash());
  }
  expect(field.measure().grass).toBeCloseTo(199.5);
});

test('variables and fields are bitECS components', async () => {
  const sandbox = await meadow({ world: { width: 70, height: 10 } });
  sandbox.step(2);
  const { world, components, fields, vars } = sandbox.ecs();
  const meals = components['vars.meals'];
  expect([...query(world, [meals])].map((entity) => meals.value[entity])).toEqual([2]);
  expect([...query(world, [fields.place])].map((patch) => fields.place.values[components.patch.start[patch]])).toEqual([
    0, 32, 64,
  ]);
  expect([query(world, [vars.days]).length, vars.days.value]).toEqual([1, 2]);
});
