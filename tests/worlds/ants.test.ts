import { query } from 'bitecs';
import { describe, expect, test } from 'vitest';
import { colonies, lone, missedBy } from '../support/colonies.ts';
import { mean, seeds } from '../support/statistics.ts';
import { builtIn, DOWN, LEFT, RIGHT, tiny, UP } from '../support/worlds.ts';

const WITH_SCENT = { deliveries: [1041, 231], ants: [100, 0.2] };

test('after 2,000 ticks on the meadow, colonies match the reference with scent and without', async () => {
  expect(missedBy(await colonies('ants', {}, 30, 2000), 30, WITH_SCENT)).toEqual([]);
  expect(
    missedBy(await colonies('ants', { followScent: false }, 30, 2000), 30, { deliveries: [18, 5], ants: [53, 6] }),
  ).toEqual([]);
});

test('the comparison fails when a rule is broken: here, with no turning round', async () => {
  expect(missedBy(await colonies('ants', { turnAround: false }, 10, 2000), 30, WITH_SCENT)).not.toEqual([]);
});

test.each([
  ['on the meadow', 'ants-classic', {}],
  ['without scent', 'ants-classic', { followScent: false }],
  [
    'with food 10 tiles away',
    lone(10),
    { movesPerFood: 1, scentPeriod: 1, fadeMoves: 0, hungryLays: 'toFood', refill: 0 },
  ],
])('every classic colony is dead by tick 400, %s', async (_where, scenario, set) => {
  expect((await colonies(scenario, set, 30, 400)).filter(({ alive }) => alive)).toEqual([]);
});

test('bitECS queries find every food tile and every patch that holds scent', async () => {
  const sandbox = await builtIn('ants');
  sandbox.step(900);
  const { world, species, scents, components } = sandbox.ecs();
  expect(query(world, [species.food, components.edible]).length).toBe(sandbox.measure()['food.count']);
  for (const name of ['toHome', 'toFood']) {
    const scented = sandbox
      .scent(name)
      .flatMap((row, y) => row.flatMap((v, x) => (v ? [`${x - (x % 32)} ${y - (y % 32)}`] : [])));
    const patches = [...query(world, [scents[name]])].map(
      (patch) => `${components.patch.column[patch]} ${components.patch.row[patch]}`,
    );
    expect(patches.sort()).toEqual([...new Set(scented)].sort());
    expect(patches.length).toBeGreaterThan(0);
  }
});

test('two nests, each with its own scents, both feed from one pile', async () => {
  const colony = (name) => ({
    extend: 'ant',
    antennae: { scents: [`${name}Home`, `${name}Food`], home: [`${name}Nest`] },
    forager: { homeScent: `${name}Home`, foodScent: `${name}Food`, hungryLays: `${name}Home` },
  });
  const sandbox = await tiny({
    include: [{ scenario: 'ants', species: ['food'] }],
    world: { width: 120, height: 40, edges: 'wall' },
    scents: { redHome: {}, redFood: {}, blueHome: {}, blueFood: {} },
    species: { red: colony('red'), blue: colony('blue'), redNest: { extend: 'nest' }, blueNest: { extend: 'nest' } },
    populate: [
      ...[
        ['red', 35],
        ['blue', 85],
      ].flatMap(([name, x]) => [
        { species: `${name}Nest`, tile: [x, 20] },
        { species: name, count: 100, tile: [x, 20] },
      ]),
      { species: 'food', in: { disc: [60, 20, 4] }, fill: true, topUp: true, every: 200 },
    ],
  });
  sandbox.step(2000);
  expect(Math.min(sandbox.measure()['red.deliveries'], sandbox.measure()['blue.deliveries'])).toBeGreaterThan(500);
  const centreOf = (name) => mean(sandbox.scent(name).flatMap((row) => row.flatMap((v, x) => (v > 64 ? [x] : []))));
  expect([centreOf('redFood') < 58, centreOf('blueFood') > 62]).toEqual([true, true]);
});

describe('the fine rules', () => {
  const STEADY = { strayChance: 0, turnChance: 0, scentPeriod: 100 };
  const yard = (populate, set = {}, rest = {}, seed = 1) =>
    tiny(
      {
        include: [{ scenario: 'ants', species: 'all' }],
        world: { width: 20, height: 20, edges: 'wall' },
        populate,
        ...rest,
      },
      { seed, set: { ...STEADY, ...set } },
    );
  const ant = (tile, heading, more = {}) => ({ species: 'ant', tile, heading, ...more });
  const after = (sandbox, ticks = 1) => {
    sandbox.step(ticks);
    return sandbox.agents('ant');
  };

  /** Lays scent on the three tiles ahead of (5, 5), and then sets an ant there facing up. Gives how far it veers. */
  const veer = async (scent, strengths, energy, { set = {}, seed = 1, food = [] } = {}) => {
    const species = Object.fromEntries(strengths.map((strength, i) => [`m${i}`, { marking: { scent, strength } }]));
    const sandbox = await yard(
      [...strengths.map((_, i) => ({ species: `m${i}`, tile: [4 + i, 4] })), ...food],
      set,
      { species },
      seed,
    );
    sandbox.step();
    sandbox.apply({ place: ant([5, 5], UP, { energy }) });
    return after(sandbox)[0].x - 5.5;
  };

  test('a hungry ant climbs the food scent, an explorer shuns the home scent, and food outscores both', async () => {
    expect(await veer('toFood', [10, 20, 30], 49)).toBe(1);
    expect(await veer('toFood', [10, 20, 30], 50)).toBe(0);
    expect(await veer('toHome', [10, 20, 30], 50)).toBe(-1);
    expect(await veer('toFood', [0, 0, 255], 49, { food: [{ species: 'food', tile: [4, 4] }] })).toBe(-1);
    expect(await veer('toFood', [10, 20, 30], 49, { set: { followScent: false } })).toBe(0);
  });

  test('straight ahead wins a tie, and a coin decides between the sides', async () => {
    expect(await veer('toFood', [30, 30, 30], 10)).toBe(0);
    const sides = [];
    for (const seed of seeds(12)) sides.push(await veer('toFood', [30, 5, 30], 10, { seed }));
    expect(new Set(sides)).toEqual(new Set([-1, 1]));
  });

  test('an ant takes a bite, turns round, marks the way back, delivers and pays for a newborn', async () => {
    const populate = [
      { species: 'nest', tile: [2, 5] },
      ant([2, 5], RIGHT, { energy: 45 }),
      { species: 'food', tile: [6, 5] },
    ];
    const sandbox = await yard(populate, { fadeMoves: 2, movesPerFood: 3 });
    expect(after(sandbox, 4)).toMatchObject([{ x: 6.5, energy: 64, mode: 'return', heading: LEFT, sinceSource: 0 }]);
    expect(sandbox.agents('food')[0].energy).toBe(235);
    expect(after(sandbox, 4)).toMatchObject([
      { x: 2.5, energy: 43, heading: RIGHT, delivered: true },
      { x: 2.5, energy: 20, age: 0 },
    ]);
    expect(sandbox.measure()).toMatchObject({ 'ant.deliveries': 1, 'ant.births': 1 });
    expect(sandbox.scent('toHome')[5].slice(2, 7)).toEqual([32, 32, 31, 31, 0]);
    expect(sandbox.scent('toFood')[5].slice(2, 7)).toEqual([0, 31, 31, 32, 32]);
  });

  test('a full colony raises no more, and a full ant turns for home though it takes nothing', async () => {
    const sandbox = await yard(
      [{ species: 'nest', tile: [4, 5] }, ant([4, 5], RIGHT), { species: 'food', tile: [5, 5] }],
      { maxAnts: 1 },
    );
    expect(after(sandbox)).toMatchObject([{ energy: 100, mode: 'return' }]);
    expect(after(sandbox)).toMatchObject([{ energy: 100, mode: 'explore' }]);
    expect(sandbox.measure()).toMatchObject({ 'ant.deliveries': 1, 'food.meanEnergy': 255 });
  });

  test('the older ant takes the last of a tile, and the next finds nothing there', async () => {
    const sandbox = await yard([
      ant([4, 5], RIGHT, { energy: 10 }),
      ant([5, 4], DOWN, { energy: 10 }),
      { species: 'food', tile: [5, 5], energy: 7 },
    ]);
    expect(after(sandbox)).toMatchObject([
      { energy: 17, mode: 'return' },
      { energy: 10, mode: 'hungry' },
    ]);
    expect(sandbox.counts().food).toBe(0);
  });

  test('an ant that faces a wall takes any open neighbour, a diagonal gap included', async () => {
    const terrain = [{ wall: { map: '##.\n#.#\n.##\n' } }];
    const spots = after(await yard([ant([1, 1], UP, { count: 200 })], {}, { terrain })).map(({ x, y }) => `${x} ${y}`);
    expect(new Set(spots)).toEqual(new Set(['2.5 0.5', '0.5 2.5']));
    expect(Math.abs(mean(spots.map((spot) => +(spot === '2.5 0.5'))) - 0.5)).toBeLessThan(0.12);
  });

  test('a refill brings back every tile of every pile', async () => {
    const sandbox = await builtIn('ants');
    sandbox.step(999);
    expect(sandbox.measure()['food.meanEnergy']).toBeLessThan(255);
    sandbox.step();
    expect(sandbox.measure()).toMatchObject({ 'food.count': 3 * 81, 'food.meanEnergy': 255 });
  });

  test.each([
    ['equal', 0, [24, 36]],
    ['unequal', 0, [4, 36]],
    ['late', 1999, [4]],
    ['late', 2000, [4, 36]],
  ])('the %s bridge at tick %d is open in the middle at rows %j', async (branches, tick, rows) => {
    const sandbox = await builtIn('ants-bridge', { set: { branches, maxAnts: 1 } });
    sandbox.step(tick);
    const open = sandbox
      .text()
      .split('\n')
      .flatMap((line, y) => (line[32] === '#' ? [] : [y]));
    expect(open).toEqual(rows.flatMap((y) => [y - 1, y, y + 1]));
  });
});
