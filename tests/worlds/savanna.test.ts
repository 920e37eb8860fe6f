import { describe, expect, test } from 'vitest';
import { mean, missedFigures, reference, seeds } from '../support/statistics.ts';
import { builtIn, DOWN, LEFT, RIGHT, tiny, UP } from '../support/worlds.ts';

const { sets } = reference('savanna');

function observe(sandbox) {
  const measures = sandbox.measure();
  const animals = sandbox.agents('animal');
  return {
    population: animals.length,
    grass: measures['grass.count'],
    meanEnergy: measures['animal.meanEnergy'],
    meanLifespan: measures['animal.deaths'] ? measures['animal.meanLifespan'] : null,
    births: measures['animal.births'],
    distinctGeneValues: animals.length ? mean(animals.map(({ genome }) => new Set(genome.pool).size)) : null,
    extinctShare: +(animals.length === 0),
  };
}

test.each([
  [0, 200],
  [1, 60],
])("parameter set %d matches Akatroj's simulator over %d seeds", async (index, runs) => {
  const { params, checkpoints } = sets[index];
  expect(await missedFigures({ scenario: 'savanna-classic', set: params, checkpoints, runs, observe })).toEqual([]);
});

test('the comparison fails when a rule is broken: here, with the bar for breeding at 0.4', async () => {
  const { params, checkpoints } = sets[1];
  const set = { ...params, 'species.animal.mating.bar': 0.4 };
  expect(
    await missedFigures({ scenario: 'savanna-classic', set, checkpoints, runs: 20, observe, upTo: 100 }),
  ).not.toEqual([]);
});

test('the classic jungle is tiles 3 to 6 on both axes, and grass keeps trying until it is full', async () => {
  const sandbox = await builtIn('savanna-classic', {
    set: { 'populate.founders.count': 0, 'populate.worldGrass.count': 0 },
  });
  sandbox.step(20);
  const tiles = sandbox.agents('grass').map(({ x, y }) => `${x - 0.5}${y - 0.5}`);
  expect(tiles.sort()).toEqual([3, 4, 5, 6].flatMap((x) => [3, 4, 5, 6].map((y) => `${x}${y}`)));
});

test('the large savanna stays lively', async () => {
  for (const seed of seeds(3)) {
    const sandbox = await builtIn('savanna', { seed });
    sandbox.step(3000);
    expect(sandbox.counts().animal).toBeGreaterThan(200);
    expect(mean(sandbox.agents('animal').map(({ generation }) => generation))).toBeGreaterThan(20);
  }
});

describe('the fine rules', () => {
  const headings = [RIGHT, LEFT, DOWN, UP];
  const starts = [
    [4, 5],
    [6, 5],
    [5, 4],
    [5, 6],
  ];
  /** Animals with these energies, oldest first, that all step onto one tile. Without a mind they walk straight. */
  const meeting = async (energies, { grass = false, set = {} } = {}) => {
    const sandbox = await tiny(
      {
        include: [{ scenario: 'savanna-classic', species: 'all' }],
        species: { straight: { extend: 'animal', genePool: false } },
        populate: [
          ...energies.map((energy, i) => ({ species: 'straight', energy, tile: starts[i], heading: headings[i] })),
          { species: 'grass', tile: [5, 5], count: +grass },
        ],
      },
      { set },
    );
    sandbox.step();
    return sandbox;
  };
  const energiesOf = (sandbox) => sandbox.agents('straight').map(({ energy }) => energy);

  test('the strongest eats all of a contested grass, and of equals the older', async () => {
    expect(energiesOf(await meeting([20, 40, 30], { grass: true }))).toEqual([10, 100, 20]);
    expect(energiesOf(await meeting([30, 40, 40], { grass: true }))).toEqual([20, 100, 30]);
  });

  test('an animal that reaches 0 dies even on grass, and its lifespan is counted', async () => {
    const sandbox = await meeting([10], { grass: true });
    expect(sandbox.measure()).toMatchObject({
      'straight.count': 0,
      'grass.count': 1,
      'straight.meanLifespan': 1,
      'animal.meanLifespan': null,
    });
  });

  test('the two strongest on a tile have one child, and each gives its share', async () => {
    const sandbox = await meeting([110, 210, 90, 310], { set: { energyPassedToChild: 0.25 } });
    expect(energiesOf(sandbox)).toEqual([100, 150, 80, 225, 125]);
    expect(sandbox.agents('straight').map(({ children }) => children)).toEqual([0, 1, 0, 1, 0]);
    expect(sandbox.agents('straight')[4]).toMatchObject({ parent: 4, otherParent: 2, x: 5.5, y: 5.5, age: 0 });
  });

  test("both need strictly more than half the starting energy, rounded down, and today's meal counts", async () => {
    const births = async (...args) => (await meeting(...args)).measure()['straight.births'];
    expect(await births([200, 60])).toBe(0);
    expect(await births([200, 60.25], { set: { startEnergy: 101 } })).toBe(1);
    expect(await births([30], { grass: true })).toBe(0);
  });

  const pools = (populate, rest = {}) =>
    tiny({
      species: { animal: { energy: {}, walk: { cost: 0 }, genePool: {}, ...rest } },
      world: { width: 1, height: 1 },
      populate,
    });
  const mostly = (value) => [...[0, 1, 2, 3, 4, 5, 6, 7], ...new Array(24).fill(value)].sort();
  const countOf = (value, { genome }) => genome.pool.filter((gene) => gene === value).length;

  test('repair puts in each missing value, and takes only from values that occur twice', async () => {
    const pool = [3, ...new Array(31).fill(6)];
    const sandbox = await pools([{ species: 'animal', count: 50, genome: { pool } }]);
    expect(sandbox.agents().map(({ genome }) => genome.pool)).toEqual(new Array(50).fill(mostly(6)));
  });

  test("a child's genes are drawn from both parents in any proportion, repaired and sorted", async () => {
    const parents = [0, 7].map((value) => ({ species: 'animal', energy: 1e6, genome: { pool: mostly(value) } }));
    const sandbox = await pools(parents, { mating: { gift: 0.00001 } });
    sandbox.step(600);
    const children = sandbox.agents().slice(2);
    expect(children.length).toBe(600);
    for (const { genome } of children)
      expect([genome.pool, new Set(genome.pool).size]).toEqual([genome.pool.toSorted(), 8]);
    const zeros = children.map((child) => countOf(0, child));
    expect([Math.min(...zeros) < 4, Math.max(...zeros) > 21]).toEqual([true, true]);
    expect(Math.abs(mean(zeros) - mean(children.map((child) => countOf(7, child))))).toBeLessThan(2);
  });

  test('an animal turns by a gene drawn from its pool', async () => {
    const sandbox = await pools([{ species: 'animal', count: 3000, heading: UP, genome: { pool: mostly(2) } }]);
    sandbox.step();
    expect(Math.abs(mean(sandbox.agents().map(({ heading }) => +(heading === RIGHT))) - 25 / 32)).toBeLessThan(0.03);
  });

  test('the dominant genome is the commonest among the living, or none', async () => {
    const sandbox = await pools([1, 5, 5, 2].map((value) => ({ species: 'animal', genome: { pool: mostly(value) } })));
    expect(sandbox.measure()['animal.dominantGenome']).toBe(mostly(5).join(''));
    expect((await pools([])).measure()['animal.dominantGenome']).toBeNull();
  });

  test('a shared tile shows its count, but only when zoomed in', async () => {
    const sandbox = await meeting([20, 20, 20]);
    expect(sandbox.frame({ scale: 30 }).labels).toEqual([{ x: 5.5, y: 5.5, text: '3' }]);
    expect(sandbox.frame({ scale: 5 }).labels).toEqual([]);
  });
});
