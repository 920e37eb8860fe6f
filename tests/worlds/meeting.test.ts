/** What happens when creatures of different families meet. */
import { describe, expect, test } from 'vitest';
import { seeds } from '../support/statistics.ts';
import { builtIn, expectBalanced, named, RIGHT, tiny, UP } from '../support/worlds.ts';

/** One species of each family, with no minds, so that each goes only where it is sent. */
async function meet(populate, species = {}, rest = {}, seed = 1) {
  const sandbox = await tiny(
    {
      world: { width: 400, height: 400, tileSize: 10 },
      include: [
        { scenario: 'jungle', as: 'j', species: 'all' },
        { scenario: 'cells', as: 'c', species: 'all', set: { upkeep: 0, friction: 0.000001 } },
        { scenario: 'ants', as: 'a', species: 'all', set: { strayChance: 0, turnChance: 0 } },
        {
          scenario: 'library/pucks',
          as: 'p',
          species: ['active', 'vent', 'zapper', 'stone'],
          set: { costOfLiving: 0 },
        },
      ],
      species: {
        animal: {
          extend: 'j/animal',
          energy: { start: 100 },
          turnGenes: false,
          mutation: false,
          budding: false,
          look: false,
        },
        cell: { extend: 'c/cell', brain: false, mutation: false, division: false, swim: { friction: 0 } },
        ant: { extend: 'a/ant', energy: { start: 50 } },
        puck: { extend: 'p/active', energy: { start: 0.5 }, thrust: { startSpeed: 0 } },
        ...species,
      },
      populate,
      ...rest,
    },
    { seed },
  );
  return sandbox;
}
const FAMILIES = ['animal', 'cell', 'ant', 'puck'];
/** Each reaches (205, 205) in its first tick. */
const arriving = (species, more = {}) => ({
  species,
  name: species,
  heading: RIGHT,
  at: [['animal', 'ant'].includes(species) ? 195 : 205, 205],
  ...more,
});
const after = (sandbox, ticks = 1) => {
  sandbox.step(ticks);
  expectBalanced(sandbox);
  return sandbox;
};

test('feelers see ants, animals and pucks', async () => {
  const populate = [
    { species: 'eye', at: [205, 205], heading: UP },
    { species: 'ant', at: [205, 155] },
    { species: 'animal', at: [245, 205] },
    { species: 'puck', at: [205, 265] },
  ];
  const sandbox = after(await meet(populate, { eye: { extend: 'cell', feelers: { creatures: FAMILIES } } }));
  const gaps = [45, undefined, 35, undefined, 40, undefined, undefined, undefined];
  expect(sandbox.agents('eye')[0].readings.feelers).toEqual(
    gaps.map((gap) => expect.closeTo(gap ? (gap - 80) / 80 : 1, 9)),
  );
});

test("a puck's vision reports any creature", async () => {
  const populate = [
    { species: 'puck', at: [205, 205], heading: UP },
    { species: 'ant', at: [205, 155] },
    { species: 'animal', at: [245, 185] },
    { species: 'cell', at: [150, 200] },
  ];
  const [puck] = (await meet(populate)).agents('puck', { sensed: true });
  expect(puck.sensed).toMatchObject([
    { type: 'ant', x: 0, y: -50 },
    { type: 'animal', x: 40, y: -20 },
    { type: 'cell', x: -55, y: -5 },
  ]);
});

test('grazers, cells, ants and pucks compete for one food by lot, and each gets it in its own units', async () => {
  const eaters = Object.fromEntries(
    FAMILIES.map((name) => [
      `${name}2`,
      { extend: name, graze: { eats: ['crumb'] }, ...(name === 'puck' && { solid: false, look: false }) },
    ]),
  );
  const wins = { animal: [], cell: [], ant: [], puck: [] };
  for (const seed of seeds(24)) {
    const populate = [
      ...FAMILIES.map((name) => ({ ...arriving(name), species: `${name}2` })),
      { species: 'crumb', at: [205, 205] },
    ];
    const sandbox = after(await meet(populate, { ...eaters, crumb: { edible: { energy: 16 } } }, {}, seed));
    const [winner, ...others] = sandbox.ledger().transfers.map(({ to }) => to.slice(0, -1));
    expect(others).toEqual([]);
    wins[winner].push(named(sandbox, winner).energy);
  }
  expect(Object.values(wins).map((energies) => [...new Set(energies)])).toEqual([
    [99 + 16],
    [10 + 16 / 8],
    [50 + 16],
    [0.5 + 16 / 200],
  ]);
});

test.each([
  ['animal', 99 + 2, 99 - 20],
  ['cell', 10 + 2 / 8, 10 - 20 / 8],
  ['ant', 50 + 2, 50 - 20],
  ['puck', 0.5 + 0.01, 0.5 - 0.1],
])('a vent feeds a(n) %s to %d, and a zapper hurts it to %d', async (species, fed, hurt) => {
  const beside = async (fixture) =>
    named(after(await meet([arriving(species), { species: fixture, at: [200, 250] }])), species).energy;
  expect([await beside('p/vent'), await beside('p/zapper')]).toEqual([expect.closeTo(fed, 9), expect.closeTo(hurt, 9)]);
});

describe.each([
  ['animal', {}],
  ['cell', { velocity: [12, 0] }],
  ['puck', { velocity: [4, 0] }],
])('a(n) %s', (species, more) => {
  const farthest = async (populate, others, rest?) => {
    const sandbox = await meet([arriving(species, { at: [155, 205], ...more }), ...populate], others, rest);
    return Math.max(...seeds(24).map(() => named(after(sandbox), species).x));
  };

  test('is stopped by a wall, and by a stone unless that lets it through', async () => {
    expect(await farthest([], {}, { terrain: [{ wall: { tiles: [22, 0, 1, 40] } }] })).toBeLessThan(220);
    expect(await farthest([{ species: 'p/stone', at: [240, 205] }], {})).toBeLessThan(221);
    expect(
      await farthest([{ species: 'sieve', at: [240, 205] }], {
        sieve: { extend: 'p/stone', solid: { blocks: ['ant'] } },
      }),
    ).toBeGreaterThan(245);
  });

  test('can lay a scent, and can follow one', async () => {
    const layer = { extend: species, marking: { scent: 'a/toFood', strength: 77 } };
    const laid = after(await meet([{ ...arriving(species), species: 'layer' }], { layer }));
    expect(laid.scent('a/toFood')[20][20]).toBe(77);

    const follower = {
      extend: species,
      wander: { turn: 0 },
      antennae: { scents: ['a/toFood'] },
      tracking: { scent: 'a/toFood' },
    };
    const sandbox = after(
      await meet([{ species: 'post', tile: [21, 21] }], { follower, post: { marking: { scent: 'a/toFood' } } }),
    );
    sandbox.apply({ place: { species: 'follower', name: 'f', tile: [20, 20], heading: RIGHT } });
    expect(named(after(sandbox), 'f').heading).toBeCloseTo(
      RIGHT + { animal: Math.PI / 4, cell: 0.3, puck: 0.05 }[species],
      9,
    );
  });
});

test('a bite across species takes at most what the victim holds, whoever is older', async () => {
  const biter = { extend: 'cell', bite: { prey: ['animal'], fraction: 0.5, swallowBelow: 0 } };
  const sandbox = after(
    await meet([arriving('animal', { energy: 25 }), { species: 'biter', at: [205, 205] }], { biter }),
  );
  expect(sandbox.agents()).toMatchObject([{ species: 'biter', energy: 10 + 24 / 8 }]);
  expect(sandbox.measure()).toMatchObject({
    'biter.taken': 24,
    'animal.given': 24,
    'animal.entered': 25,
    'animal.left': 1,
  });
});

test('the dead can become food, and a scavenger leaves the living alone', async () => {
  const species = {
    mortal: { extend: 'animal', corpse: { flesh: 30 } },
    crow: { extend: 'cell', graze: { scavenges: ['mortal'] } },
  };
  const populate = [
    { ...arriving('animal'), species: 'mortal', energy: 1 },
    { species: 'mortal', at: [185, 205], heading: RIGHT },
    { species: 'crow', at: [205, 205] },
  ];
  const sandbox = after(await meet(populate, species));
  expect(sandbox.agents('mortal')).toMatchObject([{ corpse: true, energy: 30 }, { corpse: false }]);
  expect(after(sandbox).agents()).toMatchObject([
    { corpse: false, energy: 98 },
    { species: 'crow', energy: 10 + 30 / 8 },
  ]);
  expect(sandbox.measure()['mortal.deaths']).toBe(1);
});

test('a slow species acts, ages and pays on every nth tick, and can be fed in between', async () => {
  const sandbox = await meet(
    [
      { species: 'snail', at: [205, 205], heading: RIGHT },
      { species: 'p/vent', at: [205, 250] },
    ],
    { snail: { extend: 'animal', pace: 3 } },
  );
  const states = seeds(3).map(() => after(sandbox).agents('snail')[0]);
  expect(states).toMatchObject([
    { x: 205, age: 0, energy: 102 },
    { x: 205, age: 0, energy: 104 },
    { x: 215, age: 1, energy: 105 },
  ]);
});

test('swimmers that overlap can mate', async () => {
  const populate = [205, 212, 300].map((x) => ({ species: 'pair', at: [x, 205] }));
  const sandbox = after(await meet(populate, { pair: { extend: 'cell', mating: {} } }));
  expect(sandbox.agents()).toMatchObject([
    { energy: 5 },
    { energy: 5 },
    { energy: 10 },
    { energy: 10, parent: 1, otherParent: 2 },
  ]);
});

describe('wolves', () => {
  const field = (populate) =>
    tiny({
      include: [
        {
          scenario: 'wolves',
          species: 'all',
          set: { sheepBreeding: 0, wolfBreeding: 0, 'species.grass.regrow.grown': 1 },
        },
      ],
      world: { width: 1, height: 1 },
      populate,
    });

  test('a wolf eats one sheep a tick, for 13 whatever it held', async () => {
    const sandbox = after(
      await field([
        { species: 'sheep', energy: 3 },
        { species: 'sheep', energy: 50 },
        { species: 'wolf', energy: 5 },
      ]),
    );
    expect(sandbox.measure()).toMatchObject({ 'sheep.count': 1, 'wolf.meanEnergy': 17 });
  });

  test('eaten grass is back after 10 ticks', async () => {
    const sandbox = await field([{ species: 'grass' }, { species: 'sheep', energy: 50 }]);
    const meals = seeds(25).filter(() => after(sandbox).agents('sheep')[0].lastMeal === sandbox.tick);
    expect(meals).toEqual([1, 11, 21]);
  });

  test('it starts with half the grass grown and energies from 1 to twice a meal, and all three live on', async () => {
    const sandbox = await builtIn('wolves');
    expect(sandbox.measure()).toMatchObject({
      'grass.count': 10_000,
      'grass.grown': expect.closeTo(5000, -2.7),
      'sheep.meanEnergy': expect.closeTo(5.5, 0),
      'wolf.meanEnergy': expect.closeTo(13.5, -0.5),
    });
    expect(Math.min(...Object.values(after(sandbox, 100).counts()))).toBeGreaterThan(200);
  });
});

describe('flock', () => {
  test('a bird adds cohesion, matching and separation to its direction, and flies one unit', async () => {
    const populate = [
      [1, 10, UP],
      [1.5, 10, RIGHT],
      [147, 14, UP],
      [70, 70, UP],
    ].map(([x, y, heading]) => ({ species: 'bird', at: [x, y], heading }));
    const sandbox = await tiny({
      include: [{ scenario: 'flock', species: 'all' }],
      world: { width: 150, height: 150 },
      populate,
    });
    const [vx, vy] = [(0.03 * (0.5 - 4) + 0.05 * 1 - 0.015 * 0.5) / 2, -1 + (0.03 * 4 + 0.05 * -1) / 2];
    const size = Math.hypot(vx, vy);
    expect(after(sandbox).agents()[0]).toMatchObject({
      x: expect.closeTo(1 + vx / size, 9),
      y: expect.closeTo(10 + vy / size, 9),
    });
  });

  test('shifting the whole flock round the torus changes nothing', async () => {
    const fly = async (shift) => {
      const birds = (await builtIn('flock'))
        .agents()
        .map(({ x, y, heading }) => ({ species: 'bird', at: [(x + shift) % 150, (y + shift) % 150], heading }));
      const sandbox = await tiny({
        include: [{ scenario: 'flock', species: 'all' }],
        world: { width: 150, height: 150 },
        populate: birds,
      });
      return after(sandbox, 10)
        .agents()
        .map(({ heading }) => Math.cos(heading));
    };
    expect(await fly(67)).toEqual((await fly(0)).map((value) => expect.closeTo(value, 6)));
  });
});

test('a zapper reaches every one of a crowd of thousands', async () => {
  const sandbox = after(await meet([arriving('animal', { count: 3000 }), { species: 'p/zapper', at: [200, 250] }]));
  expect(sandbox.measure()['animal.meanEnergy']).toBeCloseTo(79, 9);
});

test('an evolver that buds passes its genome on, and a puck can be given legs', async () => {
  const sprout = { extend: 'p/bondevolver', thrust: false, walk: { cost: 0 }, budding: { at: 0.6 } };
  const [parent, child] = after(await meet([{ species: 'sprout' }], { sprout })).agents();
  expect(Math.abs(child.memory.genome.ventUrge - parent.memory.genome.ventUrge)).toBeLessThanOrEqual(0.05);
});

test.each([
  ['jungle', 100, 30, [50, 15]],
  ['savanna-classic', 10, 10, [5, 5]],
  ['cells', 1280, 720, [640, 360]],
  ['pucks-dev-1', 800, 800, [400, 400]],
])('shifting all of %s round the torus changes nothing', async (id, width, height, shift) => {
  const fare = async ([dx, dy]) => {
    const sandbox = after(await builtIn(id), id === 'savanna-classic' ? 2 : 100);
    sandbox.set('systems.sow', false);
    // Rooted plants cannot be moved one by one past each other.
    const rooted = sandbox.species.filter(({ traits }) => traits.includes('rooted')).map(({ name }) => name);
    sandbox.apply({ remove: { species: rooted } });
    for (const { uid, x, y } of sandbox.agents()) sandbox.apply({ move: { uid, to: [x + dx, y + dy] } });
    return after(sandbox, 6)
      .agents()
      .flatMap(({ x, y, energy }) => [
        Math.cos((2 * Math.PI * (x - dx)) / width),
        Math.sin((2 * Math.PI * (y - dy)) / height),
        energy,
      ]);
  };
  expect(await fare(shift)).toEqual((await fare([0, 0])).map((value) => expect.closeTo(value, 6)));
});
