/** Nothing is handed. Each check that format 1 fails is run in format 1 too, which shows that it can fail. */
import { defaultRegistry } from 'ecotone';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { builtIn, caseFile, LEFT, RIGHT, tiny } from '../support/worlds.ts';

/** Whether so many of so many tosses are within four standard deviations of half. */
const isEven = (heads, tosses) => Math.abs(heads - tosses / 2) <= 2 * Math.sqrt(tosses);
const count = (list, holds) => list.filter(holds).length;
const mean = (list) => list.reduce((sum, value) => sum + value, 0) / list.length;
/** A mean's distance from 0 in standard errors. */
function zOf(list) {
  const middle = mean(list);
  const variance = mean(list.map((value) => (value - middle) ** 2));
  return variance < 1e-20 ? Math.abs(middle) * 1e6 : Math.abs(middle) / Math.sqrt(variance / list.length);
}

const life = { energy: { start: 100 } };
const standing = { ...life, walk: { cost: 0 } };
const SITES = 400;
/** The same little scene at each of 400 sites, which lie 10 apart. Each one placed has its offset from its site. */
const atEachSite = (entries) =>
  entries.map(({ offset: [dx, dy] = [0, 0], ...entry }) => ({
    ...entry,
    grid: { x: { from: 5.5 + dx, step: 10 }, y: { from: 5.5 + dy, step: 10 } },
  }));
const scenes = (format, species, entries, more = {}, seed = 1) =>
  tiny({ format, world: { width: 200, height: 200 }, species, populate: atEachSite(entries), ...more }, { seed });
const across = ({ x }) => (x % 10) - 5.5;

test.each([1, 2])('equal scent on both sides sends trackers each way alike, in format %s', async (format) => {
  const sandbox = await builtIn(caseFile('tie', format));
  for (const column of [4, 6])
    sandbox.apply({ scent: { name: 'trail', strength: 100, in: { tiles: [column, 4, 1, 1] } } });
  sandbox.step();
  const left = count(sandbox.agents(), ({ x }) => x < 5);
  expect(left + count(sandbox.agents(), ({ x }) => x > 6)).toBe(1000);
  expect(format === 2 ? isEven(left, 1000) : left === 1000).toBe(true);
});

describe('a tie goes by lot', () => {
  const unmoving = { systems: { walk: false } };
  const hay = { edible: {} };
  const rivals = [{ species: 'a', name: 'first' }, { species: 'a' }];
  const first = (holds) => (sandbox) => count(sandbox.agents('a'), (one) => one.name && holds(one));
  const wentLeft = (sandbox) => count(sandbox.agents('a'), (one) => across(one) < 0);
  const turnedLeft = (sandbox) => count(sandbox.agents('a'), ({ heading }) => heading < 0);
  const aboutTurn = { fixed: { proposal: { rotation: Math.PI } } };
  const body = { ...life, size: { radius: 2 } };
  const TIES = [
    ...['oldest', 'youngest', 'strongest'].map((priority) => [
      `between grazers of one age and strength, by priority ${priority}`,
      { hay, a: { ...standing, graze: { eats: 'hay', priority } } },
      [...rivals, { species: 'hay' }],
      first(({ energy }) => energy > 100),
      unmoving,
    ]),
    [
      'between two items, of which it can eat one',
      { hay, a: { ...body, graze: { eats: 'hay', oneATick: true } } },
      [{ species: 'a' }, { species: 'hay', offset: [-1, 0] }, { species: 'hay', offset: [1, 0] }],
      (sandbox) => count(sandbox.agents('hay'), (one) => across(one) < 0),
    ],
    [
      'between biters of one prey',
      { prey: { energy: { start: 1 } }, a: { ...body, bite: { prey: 'prey' } } },
      [...rivals, { species: 'prey' }],
      first(({ energy }) => energy > 100),
    ],
    [
      'between twins that bite the younger',
      { a: { ...body, bite: { prey: 'a' } } },
      rivals,
      first(({ energy }) => energy > 100),
    ],
    ...[standing, body].map((kind) => [
      `between equal mates ${kind.walk ? 'on a tile' : 'that touch'}`,
      { a: { ...kind, mating: {} } },
      [{ species: 'a', energy: 200 }, ...rivals],
      (sandbox) => first(({ children }) => children > 0)(sandbox),
      unmoving,
    ]),
    [
      'when a thruster is to turn right round',
      { a: { ...life, thrust: {}, ...aboutTurn } },
      [{ species: 'a', heading: 0 }],
      turnedLeft,
    ],
    [
      'when a swimmer is to turn right round',
      { a: { ...life, swim: {}, ...aboutTurn } },
      [{ species: 'a', heading: 0 }],
      turnedLeft,
    ],
    [
      'when a walker faces just between two tiles',
      { a: standing },
      [{ species: 'a', heading: -Math.PI / 8 }],
      wentLeft,
    ],
    [
      'in which diagonal a cell divides along',
      { a: { ...life, division: { above: 100, offset: 1 } } },
      [{ species: 'a', energy: 101 }],
      (sandbox) => count(sandbox.agents('a'), (one) => across(one) > 0 && one.y % 10 < 5.5),
    ],
    [
      'between solid walkers that want one tile',
      { a: { ...standing, solid: {} } },
      [
        { species: 'a', name: 'first', offset: [-1, 0], heading: RIGHT },
        { species: 'a', offset: [1, 0], heading: LEFT },
      ],
      first((one) => across(one) === 0),
    ],
  ];

  test.each(TIES)('%s', async (_what, species, entries, heads, more = {}) => {
    const isFair = async (format, seed) => {
      const sandbox = await scenes(format, species, entries, more, seed);
      sandbox.step();
      return isEven(heads(sandbox), SITES);
    };
    await fc.assert(
      fc.asyncProperty(fc.nat(), (seed) => isFair(2, seed)),
      { seed: 1, numRuns: 3 },
    );
    expect(await isFair(1, 1)).toBe(false);
  });
});

describe('inheritance', () => {
  test.each([1, 2])('takes each gene from either parent alike, in format %s', async (format) => {
    const sandbox = await builtIn(caseFile('crossover', format));
    sandbox.step();
    const children = sandbox.agents().filter(({ age }) => age === 0);
    const even = Array.from({ length: 8 }, (_, gene) =>
      isEven(
        count(children, ({ genome }) => genome.turns[gene] === 1),
        1600,
      ),
    );
    expect([children.length, even.every(Boolean)]).toEqual([1600, format === 2]);
    const together = count(children, ({ genome }) => genome.turns[3] === genome.turns[4]);
    expect(isEven(together, 1600)).toBe(format === 2);
  });

  test.each([1, 2])('takes a colour, and descent, from either parent alike, in format %s', async (format) => {
    const parents = [
      { species: 'a', energy: 200, colour: '#ff0000' },
      { species: 'a', colour: '#0000ff' },
    ];
    const sandbox = await scenes(format, { a: { ...life, mating: {}, inheritedColour: { drift: 0 } } }, parents);
    sandbox.step();
    const children = sandbox.agents().filter(({ age }) => age === 0);
    expect(
      isEven(
        count(children, ({ colour }) => colour === '#ff0000'),
        SITES,
      ),
    ).toBe(format === 2);
    expect(
      isEven(
        count(children, ({ parent }) => parent <= SITES),
        SITES,
      ),
    ).toBe(format === 2);
  });
});

describe('mutation', () => {
  const childrenOf = async (format, traits, parent) => {
    const sandbox = await tiny({
      format,
      species: { a: { ...standing, budding: { at: 60 }, ...traits } },
      populate: [{ species: 'a', count: 3000, ...parent }],
    });
    sandbox.step();
    return sandbox.agents().filter(({ age }) => age === 0);
  };
  const KINDS = [{ kind: 'step' }, { kind: 'blend', blend: 0.3 }, { kind: 'gaussian', spread: 1 }];

  test.each(KINDS)('of turns in a pool leans neither left nor right, with %j', async (mutation) => {
    const pool = [...new Array(25).fill(0), 1, 2, 3, 4, 5, 6, 7];
    const lean = async (format) => {
      const children = await childrenOf(format, { genePool: {}, mutation }, { genome: { pool } });
      return zOf(children.map(({ genome }) => mean(genome.pool.map((turn) => Math.sin((turn * Math.PI) / 4)))));
    };
    expect([(await lean(2)) < 4, (await lean(1)) < 4]).toEqual([true, false]);
  });

  test.each([KINDS[0], KINDS[2]])('of weights goes up as much as down, at every place, with %j', async (mutation) => {
    const children = await childrenOf(2, { turnGenes: {}, mutation }, { genome: { turns: new Array(8).fill(50) } });
    for (let gene = 0; gene < 8; gene++)
      expect(zOf(children.map(({ genome }) => genome.turns[gene] - 50))).toBeLessThan(4);
  });

  test('of a colour goes up as much as down', async () => {
    const lean = async (format) => {
      const children = await childrenOf(format, { inheritedColour: { drift: 3 } }, { colour: '#808080' });
      return zOf(children.map(({ colour }) => Number.parseInt(colour.slice(1, 3), 16) - 128));
    };
    expect([(await lean(2)) < 4, (await lean(1)) < 4]).toEqual([true, false]);
  });
});

describe('in a world that is its own mirror image, nothing drifts or turns to one side', () => {
  const bodies = {
    walk: { walk: { cost: 0 } },
    fly: { fly: { speed: 0.4 } },
    swim: { swim: { maxThrust: 0.2 } },
    thrust: { thrust: { maxVelocity: 0.3, maxTurn: 0.5 } },
  };
  const nose = { antennae: { scents: ['trail'], home: 'hay' }, marking: { scent: 'trail' } };
  const eyes = { vision: { range: 2 }, belongings: {} };
  const MINDS = {
    wander: { wander: { turn: 1 } },
    turnGenes: { turnGenes: {} },
    genePool: { genePool: {} },
    brain: { brain: { hidden: 3, memory: 1 }, feelers: { count: 4, range: 3, feelsWalls: true } },
    evolvedProgram: { evolvedProgram: {}, feelers: { count: 4, range: 3, feelsWalls: true } },
    forager: { ...nose, forager: { homeScent: 'trail', foodScent: 'trail' } },
    flocking: { flocking: { sight: 2, cohere: 0.3 } },
    tracking: { ...nose, wander: { turn: 0 }, tracking: { scent: 'trail' } },
    coast: { coast: {} },
    startStop: { startStop: { cycle: 4 } },
    swarm: { ...eyes, swarm: {} },
    dart: { ...eyes, dart: {} },
    navigate: { ...eyes, navigate: {} },
    evolve: { ...eyes, colours: {}, spawning: { limit: 0, limitCounts: 'a' }, evolve: {} },
  };

  test('every stock mind and way of moving is tried, but for those that go where they are told', () => {
    const filling = (what) =>
      defaultRegistry.traits.filter(({ fills }) => fills?.some((seam) => seam.what === what)).map(({ name }) => name);
    expect(filling('a mind').filter((name) => !MINDS[name])).toEqual(['script', 'fixed', 'zigzag']);
    expect(filling('a way of moving').sort()).toEqual(Object.keys(bodies).sort());
  });

  const pairs = Object.keys(MINDS).flatMap((mind) => Object.keys(bodies).map((body) => [mind, body]));
  test.each(pairs)('%s with %s', async (mind, body) => {
    const species = {
      hay: { edible: { endless: true }, rooted: {} },
      rock: { solid: {} },
      a: { ...life, graze: { eats: 'hay', mouthful: 1 }, ...bodies[body], ...MINDS[mind] },
    };
    const sandbox = await scenes(
      2,
      species,
      [
        { species: 'a', heading: 0, ...(body !== 'walk' && { velocity: [0, 0] }) },
        ...[-1, 1].map((dx) => ({ species: 'hay', offset: [dx, -1] })),
        { species: 'rock', offset: [0, -2] },
      ],
      { scents: { trail: { period: 1 } } },
      pairs.findIndex((pair) => pair.join() === `${mind},${body}`),
    );
    sandbox.step(4);
    const creatures = sandbox.agents('a');
    expect(zOf(creatures.map(across))).toBeLessThan(4);
    expect(zOf(creatures.map(({ heading }) => Math.sin(heading)))).toBeLessThan(4);
  });
});

test('a mirrored or turned world has the mirrored or turned flight, round walls and cores', async () => {
  const flight = async (walls, rocks, [x, y, heading], map, turned) => {
    const centre = ([column, row]) => map([column + 0.5, row + 0.5]);
    const sandbox = await tiny({
      format: 2,
      terrain: walls.map((tile) => ({ wall: { tiles: [...centre(tile).map(Math.floor), 1, 1] } })),
      species: { bird: { fly: { speed: 1.7 } }, rock: { solid: {}, size: { radius: 1.3 } } },
      populate: [
        { species: 'bird', at: map([x, y]), heading: turned(heading) },
        ...rocks.map((tile) => ({ species: 'rock', at: centre(tile) })),
      ],
    });
    sandbox.step(30);
    return sandbox.agents('bird').map((bird) => [bird.x, bird.y]);
  };
  const SYMMETRIES = [
    [([x, y]) => [20 - x, y], (heading) => -heading],
    [([x, y]) => [y, x], (heading) => -Math.PI / 2 - heading],
  ];
  const tiles = (length) => fc.array(fc.tuple(fc.nat(19), fc.nat(19)), { minLength: length, maxLength: length });
  const odd = (scale) => fc.nat(996).map((n) => ((n + 0.37) / 997) * scale);
  const mirrors = async (walls, rocks, start) => {
    const plain = await flight(
      walls,
      rocks,
      start,
      (at) => at,
      (heading) => heading,
    );
    for (const [map, turned] of SYMMETRIES)
      expect(await flight(walls, rocks, start, map, turned)).toEqual(
        plain.map((at) => map(at).map((part) => expect.closeTo(part, 6))),
      );
  };
  await fc.assert(fc.asyncProperty(tiles(30), tiles(6), fc.tuple(odd(20), odd(20), odd(6)), mirrors), {
    seed: 1,
    numRuns: 15,
    endOnFailure: true,
  });
});
