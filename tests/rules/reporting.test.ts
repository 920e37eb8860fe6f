/** Nothing is ignored silently. */
import { loadScenario, performRun, planSweep, summariseSweep } from 'ecotone';
import { describe, expect, test } from 'vitest';
import { builtIn, bytesOf, caseFile, expectBalanced, noticesOf, problemsOf, sound } from '../support/worlds.ts';

const life = { energy: { start: 100 } };

test.each([1, 2])(
  'a mean lifespan is null until a death, and a summary leaves it out, in format %s',
  async (format) => {
    const scenario = await loadScenario(caseFile('lifespan', format));
    const sweep = await planSweep(scenario, { replicates: 20, ticks: 10 });
    const results = await Promise.all(Array.from({ length: 20 }, (_, i) => performRun(scenario, sweep, i + 1)));
    const spans = results.map(({ samples }) => samples.at(-1).measures['mouse.meanLifespan']);
    expect(new Set(spans)).toEqual(new Set([7, null]));
    const [{ measures }] = summariseSweep(sweep, results);
    expect(measures['mouse.meanLifespan']).toMatchObject({ mean: 7, n: spans.filter(Boolean).length });
  },
);

describe('a spawned child', () => {
  test.each([
    [2, { home: 1 }, ['pebble']],
    [1, {}, []],
  ])(
    "in format %s starts with %j of its species' memory, and what it may not be given is reported",
    async (format, memory, inventory) => {
      const set = { 'species.a.belongings.memory': { home: 1 }, 'species.a.belongings.inventory': ['pebble'] };
      const sandbox = await builtIn(caseFile('spawn-memory', format), { set });
      sandbox.step(3);
      const [, child] = sandbox.agents();
      expect([child.radius, child.memory, child.inventory, sandbox.measure()['a.dropped']]).toEqual([
        3,
        memory,
        inventory,
        1,
      ]);
      expect(noticesOf(sandbox)).toEqual([
        expect.stringMatching(/^Dropped a child's inventory and memory.gene by a 1: only a free/),
      ]);
    },
  );
});

test('a blow to what cannot move is counted as dropped, with the reason', async () => {
  const sandbox = await builtIn(caseFile('zap-still'));
  sandbox.takeNotices();
  sandbox.step(2);
  expect([
    sandbox.agents('still')[0].energy,
    sandbox.agents('mover')[0].energy,
    sandbox.measure()['a.dropped'],
  ]).toEqual([5, 3, 2]);
  expect(noticesOf(sandbox)).toEqual(['Dropped an offer by a 1: only what can move can be harmed.']);
});

test.each([
  [{ acceleration: 1 }, {}, /Ignored the acceleration proposed .* no way of moving/],
  [{ acceleration: 1 }, { walk: {} }, /Ignored the acceleration proposed .* one speed/],
  [{ thrustAngle: 1 }, { swim: {} }, /Ignored the thrustAngle proposed .* only a thruster/],
  [{ rotaton: 1 }, { thrust: {} }, /Dropped the part rotaton .* no such part/],
  [{ properties: { radius: 3 } }, {}, /Dropped a property .* there are only color/],
  [{ properties: { eyeColor: [1, 2, 3] } }, {}, /Dropped a colour .* the trait colours/],
  [{ properties: { solid: false } }, { solid: {}, thrust: {} }, /Dropped a change of solidity/],
  [
    { transfer: [{ other: 2, bid: {}, ask: { energy: 1 } }] },
    { vision: {} },
    /only what can harm takes without consent/,
  ],
  [{ transfer: [{ other: 2, bid: { request: 'key' }, ask: {} }] }, { vision: {} }, /a request needs an ask/],
  [{ transfer: [{ other: 2, bid: { energy: 1 }, ask: {}, price: 1 }] }, { vision: {} }, /Dropped part of an offer/],
])('the proposal %j with %j is reported, once', async (proposal, traits, notice) => {
  const sandbox = await sound({
    species: { a: { ...life, ...traits, fixed: { proposal } }, b: life },
    populate: ['a', 'b'].map((species) => ({ species, at: [5, 5] })),
  });
  sandbox.step(2);
  expect(noticesOf(sandbox)).toEqual([expect.stringMatching(notice)]);
});

describe('what will have no effect is reported with its line', () => {
  const species = (traits) => `species:\n  b: { edible: {} }\n  a: { ${traits} }`;
  test.each([
    [species('energy: { start: 9, max: 5 }'), /:4:\d+: species.a.energy.start: .* holds no more than 5/],
    [species('energy: { max: 150 }, budding: {}'), /species.a.budding: .* needs 200 energy and holds no more than 150/],
    [species('energy: { max: 200 }, division: {}'), /species.a.division: .* needs over 200/],
    [species('energy: { dies: never }, corpse: {}'), /species.a.corpse: .* never starves/],
    [species('energy: {}, gun: { fires: b }'), /species.a.gun: .* no behaviour/],
    [species('energy: {}, spawning: {}'), /species.a.spawning: .* no behaviour/],
    [species('turnGenes: {}, fly: {}, mutation: {}'), /species.a.mutation: .* nothing gives birth/],
    [
      species('energy: {}, budding: {}, turnGenes: {}, fly: {}, mutation: { spread: 1 }'),
      /mutation.spread: .* its kind is step/,
    ],
    [species('energy: {}, graze: { eats: b, scavenges: b }'), /graze.scavenges: .* leaves a corpse/],
    [species('size: { growsWithEnergy: true }'), /size.growsWithEnergy: .* no energy/],
    [species('look: { towards: red }'), /look.towards: .* colourBy is nothing/],
    [`${species('')}\npopulate: [{ species: b, fill: true, count: 5 }]`, /:5:\d+: populate\[0\].count: .* every tile/],
    [`${species('')}\npopulate: [{ species: b, topUp: true }]`, /populate\[0\].topUp: .* not rooted/],
    ['knobs: { rain: 3 }', /:2:\d+: knobs.rain: .* nothing uses it. Write \$rain/],
    ['include: [{ scenario: { systems: { walk: false } } }]', /systems.walk: .* only the outermost/],
  ])('%s', async (text, notice) => {
    expect(noticesOf(await builtIn(bytesOf(`format: 2\n${text}`)))).toEqual([expect.stringMatching(notice)]);
  });

  test('and when a setting first makes it so, but not again', async () => {
    const sandbox = await sound({ species: { a: { ...life, budding: {} } } });
    sandbox.set('species.a.energy.max', 150);
    sandbox.set('species.a.energy.upkeep', 1);
    expect(noticesOf(sandbox)).toEqual([expect.stringContaining('holds no more than 150')]);
  });
});

describe('what never dies', () => {
  test.each([1, 2])('outlasts grazing only in format 2, here %s', async (format) => {
    const sandbox = await builtIn(caseFile('never-dies', format));
    sandbox.step(5);
    expect(sandbox.counts().sugar === 25).toBe(format === 2);
    expectBalanced(sandbox);
  });

  test.each([
    ['graze', { eats: 'sugar' }],
    ['bite', { prey: 'sugar', swallowBelow: 9 }],
  ])('is left at 0 by %s, and grows back', async (trait, params) => {
    const sandbox = await sound({
      species: { sugar: { energy: { start: 4, max: 4, dies: 'never' } }, a: { ...life, [trait]: params } },
      populate: ['sugar', 'a'].map((species) => ({ species, at: [5, 5] })),
    });
    sandbox.step();
    expect(sandbox.agents().map(({ energy }) => energy)).toEqual([0, 104]);
    sandbox.setTrait('a', trait, false);
    sandbox.set('species.sugar.energy.income', 1);
    sandbox.step(3);
    expect(sandbox.agents('sugar')[0].energy).toBe(3);
  });
});

test.each([1, 2])('an unknown trait is called that, whatever its value, in format %s', async (format) => {
  const unknown = /^scenario:[34]:\d+: species.[ab].wings: unknown trait "wings".* listed in docs\/reference.md/;
  expect(await problemsOf(caseFile('unknown-trait', format))).toEqual([
    expect.stringMatching(unknown),
    expect.stringMatching(unknown),
  ]);
});

test.each([1, 2])(
  'founders whose brains cannot fit are refused on loading, with the line, in format %s',
  async (format) => {
    expect(await problemsOf(caseFile('brains', format))).toEqual([
      expect.stringMatching(
        /^scenario:3:\d+: set.startCells: 5,000 founders of cell are over the limit of 379, .* 800 MB$/,
      ),
    ]);
  },
);
