import { describe, expect, test } from 'vitest';
import { mean, missedFigures, reference, seeds } from '../support/statistics.ts';
import { builtIn, DOWN, LEFT, named, RIGHT, tiny, UP } from '../support/worlds.ts';

const [{ params, checkpoints }] = reference('jungle').sets;

function observe(sandbox) {
  const measures = sandbox.measure();
  const animals = sandbox.agents('animal');
  return {
    population: measures['animal.count'],
    plants: measures['plant.count'],
    meanEnergy: measures['animal.meanEnergy'],
    shareInJungle: mean(animals.map(({ x, y }) => +(x >= 45 && x < 55 && y >= 10 && y < 20))),
    extinctShare: +(animals.length === 0),
  };
}

test('over 60 seeds the jungle matches the Land of Lisp program', async () => {
  expect(await missedFigures({ scenario: 'jungle', set: params, checkpoints, runs: 60, observe })).toEqual([]);
});

test('the comparison fails when a rule is broken: here, plants worth a tenth less', async () => {
  const set = { plantEnergy: 72 };
  expect(await missedFigures({ scenario: 'jungle', set, checkpoints, runs: 20, observe, upTo: 1000 })).not.toEqual([]);
});

test('the founder starts in the middle, and its line splits on days 1, 2 and 3', async () => {
  const sandbox = await builtIn('jungle', { set: { junglePlantsPerDay: 0, worldPlantsPerDay: 0 } });
  expect(sandbox.agents()).toMatchObject([{ x: 50.5, y: 15.5, energy: 1000, heading: -Math.PI / 4 }]);
  const days = seeds(4).map(() => {
    sandbox.step();
    return [sandbox.measure()['animal.count'], sandbox.measure()['animal.meanEnergy']];
  });
  expect(days).toEqual([
    [2, 499],
    [4, 249],
    [8, 124],
    [8, 123],
  ]);
});

describe('the fine rules', () => {
  const plant = { edible: { energy: 80 }, rooted: {} };
  const animal = { energy: { start: 50 }, walk: {}, graze: { eats: ['plant'], priority: 'youngest' } };
  const meadow = (populate, changes = {}, rest = {}) =>
    tiny({ species: { plant, animal: { ...animal, ...changes } }, populate, ...rest });

  test('the younger animal gets a contested plant, whatever their energies', async () => {
    const sandbox = await meadow([
      { species: 'animal', tile: [4, 5], heading: RIGHT, energy: 90 },
      { species: 'animal', tile: [6, 5], heading: LEFT, energy: 10 },
      { species: 'plant', tile: [5, 5] },
    ]);
    sandbox.step();
    expect(sandbox.agents().map(({ energy }) => energy)).toEqual([89, 89]);
  });

  test('between species a contested plant goes by lot', async () => {
    const wins = [];
    for (const seed of seeds(100)) {
      const populate = [
        { species: 'a', tile: [4, 5], heading: RIGHT },
        { species: 'b', tile: [6, 5], heading: LEFT },
        { species: 'plant', tile: [5, 5] },
      ];
      const sandbox = await tiny({ species: { plant, a: animal, b: animal }, populate }, { seed });
      sandbox.step();
      wins.push(+(sandbox.agents('a')[0].energy > 50));
    }
    expect(Math.abs(mean(wins) - 0.5)).toBeLessThan(0.2);
  });

  test('an animal that drops to 0 on a plant eats it and lives; off a plant it dies', async () => {
    const sandbox = await meadow([
      { species: 'animal', tile: [4, 5], heading: RIGHT, energy: 1 },
      { species: 'animal', tile: [4, 9], heading: RIGHT, energy: 1 },
      { species: 'plant', tile: [5, 5] },
    ]);
    sandbox.step();
    expect(sandbox.agents()).toMatchObject([{ y: 5.5, energy: 80 }]);
  });

  test("201 splits into 100 and 100, and the newborn has its parent's place and heading and has not paid", async () => {
    const sandbox = await meadow([{ species: 'animal', tile: [4, 5], heading: DOWN, energy: 202 }], {
      budding: { roundDown: true },
    });
    sandbox.step();
    const both = { x: 4.5, y: 6.5, heading: DOWN, energy: 100 };
    expect(sandbox.agents()).toMatchObject([both, { ...both, age: 0 }]);
  });

  test("of two children born on one day, the older parent's is the younger", async () => {
    const sandbox = await meadow([{ species: 'animal', count: 2, energy: 300 }], { budding: {} });
    sandbox.step();
    expect(sandbox.agents().map(({ parent }) => parent)).toEqual([0, 0, 2, 1]);
  });

  test('gene k is the weight of turning k x 45 degrees clockwise', async () => {
    const turns = [1, 1, 5, 1, 1, 1, 1, 9];
    const sandbox = await meadow([{ species: 'animal', count: 8000, heading: UP, genome: { turns } }], {
      turnGenes: {},
    });
    sandbox.step();
    const octants = sandbox.agents().map(({ heading }) => (Math.round(heading / (Math.PI / 4)) + 8) % 8);
    for (const [k, weight] of turns.entries()) {
      expect(Math.abs(mean(octants.map((octant) => +(octant === k))) - weight / 20)).toBeLessThan(0.02);
    }
  });

  test("one of a child's genes changes by -1, 0 or +1 but never below 1, and the parent's stay", async () => {
    const turns = [1, 1, 1, 1, 5, 5, 5, 5];
    const sandbox = await meadow([{ species: 'animal', count: 3000, energy: 300, genome: { turns } }], {
      turnGenes: {},
      budding: {},
      mutation: {},
    });
    sandbox.step();
    const changes = sandbox.agents().map(({ genome }) =>
      genome.turns
        .map((gene, k) => gene - turns[k])
        .filter(Boolean)
        .join(),
    );
    expect(new Set(changes.slice(0, 3000))).toEqual(new Set(['']));
    expect(new Set(changes.slice(3000))).toEqual(new Set(['', '1', '-1']));
    const share = (change) => mean(changes.slice(3000).map((one) => +(one === change)));
    expect(Math.abs(share('1') - 1 / 3)).toBeLessThan(0.035);
    expect(Math.abs(share('-1') - 1 / 6)).toBeLessThan(0.03);
  });

  test('a sowing on a plant is wasted, and one under an animal is not eaten that day', async () => {
    const sandbox = await meadow([
      { species: 'animal', tile: [4, 5], heading: RIGHT },
      { species: 'plant', tile: [5, 5], every: 1, count: 3 },
    ]);
    sandbox.step();
    expect(sandbox.measure()).toMatchObject({ 'plant.count': 1, 'plant.births': 1, 'animal.meanEnergy': 49 });
  });

  test('a walker wraps round an edge, and at a wall or a walled edge it stays and pays', async () => {
    const populate = [
      { species: 'animal', name: 'edge', tile: [0, 0], heading: -Math.PI / 4 },
      { species: 'animal', name: 'wall', tile: [4, 5], heading: RIGHT },
    ];
    const terrain = [{ wall: { tiles: [5, 5, 1, 1] } }];
    const [torus, box] = [
      await meadow(populate, {}, { terrain }),
      await meadow(populate, {}, { world: { edges: 'wall' } }),
    ];
    torus.step();
    box.step();
    expect(named(torus, 'edge')).toMatchObject({ x: 19.5, y: 19.5 });
    expect(named(torus, 'wall')).toMatchObject({ x: 4.5, y: 5.5, energy: 49 });
    expect(named(box, 'edge')).toMatchObject({ x: 0.5, y: 0.5, energy: 49 });
  });
});
