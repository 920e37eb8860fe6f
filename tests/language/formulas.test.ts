import {
  defaultRegistry,
  defineJointSystem,
  defineSystem,
  defineTrait,
  extendRegistry,
  loadScenario,
  quantity,
  Sandbox,
} from 'ecotone';
import { expect, test } from 'vitest';
import { whyNoFormula } from '../../engine/define/params.ts';
import { builtIn, expectBalanced, problemsOf, sound } from '../support/worlds.ts';

const NEEDS = {
  graze: { eats: ['moss'] },
  bite: { prey: ['b'] },
  feelers: { creatures: ['b'], range: 30 },
  antennae: { scents: ['musk', 'dew'], home: ['den'] },
  forager: { homeScent: 'musk', foodScent: 'dew' },
  marking: { scent: 'musk' },
  tracking: { scent: 'musk' },
  gun: { fires: 'b' },
  budding: { at: 70 },
  division: { above: 80, offset: 15 },
  energy: { start: 75, upkeep: 1 },
  brain: { hidden: 3 },
};
/** What each trait is given with, so that its parameters come into play. */
const WITH = {
  energy: 'wander walk graze budding',
  edible: '',
  gate: 'solid belongings vision',
  regrow: 'edible rooted',
  corpse: 'energy wander walk',
  feelers: 'energy brain swim graze',
  antennae: 'energy forager walk graze marking',
  forager: 'energy antennae walk graze marking',
  brood: 'energy antennae forager walk graze',
  evolvedProgram: 'energy feelers swim graze budding',
  seeding: 'energy rooted',
  mateChoice: 'energy wander fly size mating',
  tracking: 'energy antennae wander swim marking',
  marking: 'energy wander walk',
  thrust: 'energy wander solid size',
  mutation: 'energy turnGenes walk budding',
  inheritedColour: 'energy budding',
  flocking: 'energy swim',
  wander: 'energy swim',
  graze: 'energy wander walk',
  mating: 'energy wander fly size',
  ...Object.fromEntries(['walk', 'swim', 'fly'].map((name) => [name, 'energy wander'])),
  ...Object.fromEntries(
    ['size', 'landmark', 'bite', 'budding', 'division'].map((name) => [name, 'energy wander fly graze']),
  ),
  ...Object.fromEntries(
    ['vision', 'gun', 'spawning', 'shoot', 'multiply'].map((name) => [
      name,
      'energy thrust vision swarm gun shoot spawning multiply belongings colours',
    ]),
  ),
};
const PUCK = 'energy thrust vision belongings colours spawning gun size';

function arena(trait, key, value) {
  const names = [...(WITH[trait] ?? PUCK).split(' ').filter(Boolean), trait];
  const a = Object.fromEntries(
    names.map((name) => [name, { ...NEEDS[name], ...(name === trait && { [key]: value }) }]),
  );
  const isFood = names.includes('edible');
  const b = {
    energy: { start: 30 },
    wander: {},
    fly: { speed: 4 },
    size: { radius: 9 },
    solid: {},
    graze: { eats: isFood ? ['a'] : [] },
  };
  return sound({
    world: { width: 80, height: 64, tileSize: 8 },
    scents: { musk: {}, dew: {} },
    terrain: [{ wall: { tiles: [4, 2, 1, 4] } }],
    species: { a, b, moss: { edible: { energy: 15 }, rooted: {} }, den: { rooted: {} } },
    populate: [
      { species: 'a', count: 8 },
      { species: 'b', count: 5 },
      { species: 'den', count: 12 },
      { species: 'moss', every: 1, count: 2 },
    ],
  });
}

const PARAMS = defaultRegistry.traits
  .filter(({ cosmetic }) => !cosmetic)
  .flatMap(({ name, params }) => Object.entries(params).map(([key, param]) => [name, key, param]))
  .filter(([, , param]) => ['number', 'flag'].includes(param.kind) && !whyNoFormula(param));

test.each(PARAMS)('%s.%s as a formula acts as the same number does', async (trait, key, param) => {
  const usual = NEEDS[trait]?.[key] ?? param.default ?? 78;
  const other =
    key === 'above' ? 76 : Math.min(param.max ?? 1e6, Math.max(param.min ?? 0, usual === 0 ? 2 : usual * 0.6));
  const value = param.kind === 'flag' ? !usual : param.whole ? Math.round(other) + +(usual === 1) : other;
  // Reading the tick keeps it from being worked out only at birth.
  const [plain, byFormula] = await Promise.all(
    [value, `= tick < 0 ? 0 : ${value}`].map((one) => arena(trait, key, one)),
  );
  for (const sandbox of [plain, byFormula]) sandbox.step(12);
  expect(byFormula.agents()).toEqual(plain.agents());
  expectBalanced(byFormula);
});

const fliers = (speed, more = {}) =>
  sound({
    world: { width: 100, height: 100 },
    species: { bird: { vars: { zest: 0 }, fly: { speed }, ...more } },
    populate: [1, 3].map((zest) => ({ species: 'bird', at: [50, 50], heading: 0, vars: { zest } })),
  });
const flown = (sandbox) => sandbox.agents().map(({ y }) => 50 - y);

test('each has its own value, clamped to the range, and brought up to date as the tick begins', async () => {
  const sandbox = await fliers('= zest - 2', { rules: [{ name: 'rise', do: 'zest += 2' }] });
  sandbox.step();
  expect(flown(sandbox)).toEqual([0, 1]);
  sandbox.step();
  expect(flown(sandbox)).toEqual([1, 4]);
});

test('a formula is set, taken back, and follows a variable that only a command assigns', async () => {
  const sandbox = await fliers(1);
  sandbox.set('species.bird.fly.speed', '= 2 * zest');
  sandbox.step();
  sandbox.execute('zest = 5', 1);
  const copy = await Sandbox.restore(sandbox.save());
  for (const one of [sandbox, copy]) one.step();
  expect([flown(sandbox), copy.hash()]).toEqual([[12, 12], sandbox.hash()]);
  sandbox.set('species.bird.fly.speed', null);
  sandbox.step();
  expect(flown(sandbox)).toEqual([13, 13]);
});

test("a body's size follows its formula from birth, and goes back to a number", async () => {
  const sandbox = await fliers(0, { size: { radius: '= zest + age' } });
  const radii = () => sandbox.agents().map(({ radius }) => radius);
  expect(radii()).toEqual([1, 3]);
  sandbox.step(2);
  expect(radii()).toEqual([3, 5]);
  sandbox.set('species.bird.size.radius', 2);
  expect(radii()).toEqual([2, 2]);
});

test.each([defineSystem, defineJointSystem])(
  "a plugin's system that knows nothing of formulas gets them too (%#)",
  async (define) => {
    const Drift = defineTrait({
      name: 'drift',
      about: '',
      params: { speed: quantity({ default: 1, min: 0, about: '' }) },
    });
    const run = ({ body }, groups) => {
      for (const { members, params } of [groups].flat()) for (const seed of members) body.x[seed] += params.speed;
    };
    const registry = extendRegistry(defaultRegistry, {
      traits: [Drift],
      systems: [define({ name: 'drift', phase: 'movement', about: '', trait: Drift, run })],
    });
    const document = {
      format: 2,
      species: { seed: { drift: { speed: '= uid' } } },
      populate: [{ species: 'seed', count: 3, at: [0, 0] }],
    };
    const sandbox = await Sandbox.create(await loadScenario(document, { registry }));
    sandbox.step(2);
    expect(sandbox.agents().map(({ x }) => x)).toEqual([2, 4, 6]);
  },
);

test("a placement's count is rounded by lot each time, and its energy and heading are each one's own", async () => {
  const sandbox = await sound({
    species: { speck: { energy: {}, vars: { rank: '= uid' } } },
    populate: [
      { species: 'speck', every: 1, count: '= tick > 400 ? 0 : 0.25', energy: '= 2 * rank', heading: '= 1 / rank' },
    ],
  });
  sandbox.step(500);
  expect(Math.abs(sandbox.counts().speck - 100)).toBeLessThan(4 * Math.sqrt(75));
  expect(sandbox.agents()[3]).toMatchObject({ energy: 8, heading: 0.25 });
});

test('a formula of knobs alone stands for any number that needs no restart', async () => {
  const sandbox = await builtIn('jungle');
  sandbox.set('species.animal.pace', '= $moveEnergy + 1');
  expect(sandbox.species[0].pace).toBe(2);
  expect(
    await problemsOf({ world: { width: '= 5' }, species: { a: { feelers: { count: '= 2' }, pace: '= age' } } }),
  ).toEqual([
    expect.stringMatching(/world.width: this needs a restart/),
    expect.stringMatching(/species.a.pace: this is one value for everybody/),
    expect.stringMatching(/feelers.count: this cannot be a formula, as it needs a restart/),
  ]);
});

test('a formula set over a knob is no cause for a warning, and moving the knob takes it back', async () => {
  const sandbox = await builtIn('jungle', { set: { 'species.animal.walk.cost': '= 2 + age' } });
  expect(sandbox.takeNotices()).toEqual([]);
  sandbox.set('moveEnergy', 3);
  expect(sandbox.settings).toEqual({ moveEnergy: 3 });
});
