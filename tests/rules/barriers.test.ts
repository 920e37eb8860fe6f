import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BRUSHES } from '../../src/app/panels/tools/brushes.ts';
import { builtIn, caseFile, expectBalanced, RIGHT, sound, tiny } from '../support/worlds.ts';

const life = { energy: { start: 1e6 } };
const flier = (speed) => ({ wander: {}, fly: { speed } });
/** Every stock way of moving, at about a speed. */
const movers = (speed) => ({
  walker: { ...life, wander: {}, walk: { cost: 0 } },
  flier: flier(speed),
  swimmer: { ...life, wander: { turn: 0.3 }, swim: { maxThrust: speed / 3, friction: 0, density: 0 } },
  thruster: {
    ...life,
    size: { radius: 0.05 },
    wander: {},
    thrust: { maxVelocity: speed / 20, maxAcceleration: speed, maxTurn: 1, startSpeed: speed },
  },
});
const eachIn = (species, area, count = 8) => Object.keys(species).map((name) => ({ species: name, count, in: area }));

function expectNoneEver(sandbox, ticks, escaped) {
  for (let tick = 0; tick < ticks; tick++) {
    sandbox.step();
    expect(sandbox.agents().filter(escaped)).toEqual([]);
  }
}

describe('a wall drawn corner to corner', () => {
  const run = async (format) => {
    const sandbox = await builtIn(caseFile('diagonal-wall', format));
    sandbox.apply({ scent: { name: 'smell', in: { tiles: [9, 10, 1, 1] } } });
    sandbox.step(3);
    const scent = sandbox.scent('smell').flatMap((row, y) => row.filter((strength, x) => x > y && strength > 0));
    sandbox.step(497);
    return [sandbox.agents().filter(({ x, y }) => x > y).length, scent.length];
  };

  test('holds walkers, fliers and scent', async () => expect(await run(2)).toEqual([0, 0]));

  test('lets 107 walkers and some scent through in format 1', async () => {
    const [crossed, scent] = await run(1);
    expect([crossed, scent > 0]).toEqual([107, true]);
  });
});

test('nothing is eaten, bitten or mated with across a wall', async () => {
  const after = async (format) => {
    const sandbox = await builtIn(caseFile('through-wall', format));
    sandbox.step();
    return [sandbox.counts().crumb, sandbox.agents('prey')[0].energy, sandbox.counts().lover];
  };
  expect([await after(2), await after(1)]).toEqual([
    [1, 100, 2],
    [0, 80, 3],
  ]);
});

test.each([
  ['a wall', { terrain: [{ wall: { tiles: [10, 0, 1, 20] } }] }, [], 100],
  ['a core', {}, [{ species: 'rock', at: [10.5, 10] }], 100],
  ['nothing', {}, [], 79],
])('with %s between them, a bite and a zap leave it at the right energy', async (_what, terrain, rocks, energy) => {
  const big = { energy: {}, size: { radius: 3 } };
  const sandbox = await sound({
    ...terrain,
    species: {
      rock: { solid: {} },
      prey: { energy: {}, fly: { speed: 0 } },
      hunter: { ...big, bite: { prey: 'prey' }, vision: { sees: 'prey' }, zap: { amount: 1 } },
    },
    populate: [{ species: 'hunter', at: [9.5, 10] }, { species: 'prey', at: [11.5, 10] }, ...rocks],
  });
  sandbox.step();
  expect(sandbox.agents('prey')[0].energy).toBe(energy);
});

test('no body gets through a straight wall, whatever its thickness, the speed or the size of the tiles', async () => {
  const holds = async (tileSize, thickness, speed, offset, edges) => {
    const species = movers(speed);
    const wall = (x) => ({ wall: { rect: [x, 0, thickness, 30] } });
    const sandbox = await sound({
      world: { width: 31.3, height: 30, tileSize, edges },
      // On a torus the second wall is on the last tile, which may be narrow.
      terrain: [wall(15 + offset), wall(31.29 - thickness)],
      species,
      populate: eachIn(species, { rect: [4, 5, 6, 20] }),
    });
    expectNoneEver(sandbox, 40, ({ x }) => x > 15 + offset + thickness + tileSize / 2);
  };
  const range = (min, max) => fc.integer({ min: 100 * min, max: 100 * max }).map((n) => n / 100);
  const cases = [range(0.2, 3), range(0.01, 2), range(0.5, 50), range(0, 1), fc.constantFrom('wrap', 'wall')];
  await fc.assert(fc.asyncProperty(...cases, holds), { seed: 1, numRuns: 25, endOnFailure: true });
});

test('no body or scent gets out of a ring or a loop of wall, however thin', async () => {
  const diamond = {
    path: [
      [15, 3],
      [26, 14],
      [17, 27],
      [3, 16],
      [15, 3],
    ],
  };
  const TERRAINS = [
    [{ wall: diamond }],
    [{ wall: { circle: [15, 15, 11] } }, { open: { circle: [15, 15, 10.8] } }],
    [{ wall: { rect: [4.6, 4.6, 20, 20] } }, { open: { rect: [4.7, 4.7, 19.8, 19.8] } }],
  ];
  for (const terrain of TERRAINS) {
    const species = movers(3);
    const world = { width: 30, height: 30 };
    const sandbox = await sound({
      world,
      terrain,
      scents: { smell: { period: 1 } },
      species,
      populate: eachIn(species, { disc: [15, 15, 3] }),
    });
    for (let round = 0; round < 20; round++) {
      sandbox.apply({ scent: { name: 'smell', in: { disc: [15, 15, 6] } } });
      expectNoneEver(sandbox, 10, ({ x, y }) => Math.min(x, y) < 3 || Math.max(x, y) > 28);
    }
    expect(sandbox.scent('smell')[2].concat(sandbox.scent('smell').map((row) => row[2]))).toEqual(
      new Array(60).fill(0),
    );
  }
});

test("a guest's wall is unbroken when its world is shrunk", async () => {
  const guest = {
    format: 2,
    world: { width: 100, height: 100 },
    terrain: [
      {
        wall: {
          path: [
            [0, 0],
            [99, 99],
          ],
        },
      },
    ],
  };
  const sandbox = await sound({
    world: { width: 23, height: 17, edges: 'wall' },
    include: [{ scenario: guest, as: 'g' }],
    species: movers(1),
    populate: eachIn(movers(1), { tiles: [0, 13, 4, 4] }),
  });
  expectNoneEver(sandbox, 300, ({ x, y }) => y / 17 < x / 23 - 0.1);
});

test.each([0.3, 7, 45])('no body, at a speed of %s, or scent gets through a row of small cores', async (speed) => {
  const species = movers(speed);
  const sandbox = await sound({
    world: { width: 40, height: 12, tileSize: 4, edges: 'wall' },
    scents: { smell: { period: 1 } },
    species: { ...species, pebble: { solid: {}, size: { radius: 0.6 } } },
    populate: [
      { species: 'pebble', grid: { x: 22, y: { from: 0, to: 12, step: 0.5 } } },
      ...eachIn(species, { rect: [0, 0, 16, 12] }),
    ],
  });
  sandbox.apply({ scent: { name: 'smell', in: { tiles: [4, 0, 1, 3] } } });
  expectNoneEver(sandbox, 60, ({ x }) => x > 22);
  expect(sandbox.scent('smell').flatMap((row) => row.slice(5))).toEqual(new Array(15).fill(0));
  expect(Math.max(...sandbox.agents().map(({ x, species: kind }) => (kind === 'pebble' ? 0 : x)))).toBeGreaterThan(12);
});

describe('solid walkers', () => {
  const mostOnATile = (sandbox) => {
    const counts = new Map();
    for (const { x, y } of sandbox.agents()) counts.set(`${x} ${y}`, (counts.get(`${x} ${y}`) ?? 0) + 1);
    return Math.max(...counts.values());
  };

  test('keep one to a tile, and still move', async () => {
    const [sandbox, old] = [await builtIn(caseFile('solid-walkers')), await builtIn(caseFile('solid-walkers', 1))];
    const start = sandbox.agents();
    for (let tick = 0; tick < 10; tick++) {
      expect(mostOnATile(sandbox)).toBe(1);
      for (const one of [sandbox, old]) one.step();
    }
    expect(sandbox.agents().filter(({ x, y }, i) => x !== start[i].x || y !== start[i].y).length).toBeGreaterThan(7);
    expect(mostOnATile(old)).toBe(3);
  });

  test.each([
    { budding: { at: 20 } },
    { mating: { bar: 0.1 } },
    { division: { above: 110 } },
    { division: { above: 110, offset: 1 } },
    { spawning: {}, multiply: { chance: 0.3 } },
  ])('breed by %j onto free tiles, beside another solid species', async (breeding) => {
    const walker = { energy: { start: 100, income: 5 }, wander: {}, walk: { cost: 0 }, solid: {} };
    const sandbox = await sound({
      world: { width: 8, height: 8 },
      species: { a: { ...walker, ...breeding }, b: walker },
      populate: [
        { species: 'a', count: 8 },
        { species: 'b', count: 10 },
      ],
    });
    for (let tick = 0; tick < 40; tick++) {
      sandbox.step();
      expect(mostOnATile(sandbox)).toBe(1);
    }
    expect(sandbox.counts().a).toBeGreaterThan(40);
    expectBalanced(sandbox);
  });
});

describe('a sense', () => {
  const look = async (sense, more = {}) => {
    const sandbox = await sound({
      world: { width: 40, height: 20 },
      terrain: [{ wall: { tiles: [10, 0, 1, 20] } }],
      species: { crumb: { edible: {} }, eye: { ...sense, ...more } },
      populate: [
        { species: 'eye', at: [6, 5], heading: RIGHT },
        { species: 'crumb', at: [12.5, 5] },
      ],
    });
    sandbox.step();
    return sandbox.agents('eye', { sensed: true })[0];
  };

  test.each([
    [{}, 0.75],
    [{ stopsAtWalls: true }, 1],
    [{ feelsWalls: true }, -0.5],
  ])('of feelers with %j reads %s for food behind a wall', async (walls, reading) => {
    const { readings } = await look({ feelers: { count: 2, range: 8, food: 'crumb', ...walls } });
    expect(readings.feelers).toEqual([expect.closeTo(reading, 9), 1]);
  });

  test('of vision can be told to stop at walls', async () => {
    expect((await look({ vision: { range: 8 } })).sensed).toHaveLength(1);
    expect((await look({ vision: { range: 8, stopsAtWalls: true } })).sensed).toEqual([]);
  });

  test.each([false, true])('of flocking, told to stop at walls: %s', async (stopsAtWalls) => {
    const sandbox = await sound({
      terrain: [{ wall: { tiles: [10, 0, 1, 20] } }],
      species: { bird: { flocking: { sight: 4, stopsAtWalls }, fly: { speed: 0 } } },
      populate: [9, 12].map((x) => ({ species: 'bird', at: [x, 5], heading: 0 })),
    });
    sandbox.step();
    expect(sandbox.agents()[0].heading > 0).toBe(!stopsAtWalls);
  });
});

test('the thinnest wall brush leaves no gap, even in format 1', async () => {
  const holds = async (rows) => {
    const sandbox = await tiny({
      world: { width: 20, height: 20, edges: 'wall' },
      species: { walker: movers(1).walker },
      populate: [{ species: 'walker', count: 60, in: { tiles: [0, 19, 20, 1] } }],
    });
    const corners = [0, 5, 6, 19].map((column, i) => [column, rows[i]]);
    for (let i = 1; i < corners.length; i++)
      sandbox.apply(
        BRUSHES.wall({ from: corners[i - 1], to: corners[i], margin: 0, erases: false, paint: '', species: [] }),
      );
    expectNoneEver(sandbox, 300, ({ y }) => y < Math.min(...rows));
  };
  const rows = fc.array(fc.integer({ min: 4, max: 17 }), { minLength: 4, maxLength: 4 });
  await fc.assert(fc.asyncProperty(rows, holds), { seed: 1, numRuns: 6, endOnFailure: true });
});
