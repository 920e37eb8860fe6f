import { query } from 'bitecs';
import { describe, expect, test } from 'vitest';
import { mean, missedFigures, reference, summarise } from '../support/statistics.ts';
import { builtIn, named, RIGHT, tiny, UP } from '../support/worlds.ts';

const [{ params, checkpoints }] = reference('cells').sets;
const weightsOf = ({ genome }) => [...genome.inner, ...genome.outer];
const rms = (values) => Math.sqrt(mean(values.map((value) => value * value)));

function observe(sandbox) {
  const measures = sandbox.measure();
  const cells = sandbox.agents('cell');
  return {
    population: cells.length,
    food: measures['food.count'],
    meanEnergy: measures['cell.meanEnergy'],
    divisions: measures['cell.births'] / 2,
    meanGeneration: mean(cells.map(({ generation }) => generation)),
    weightRms: rms(cells.flatMap(weightsOf)),
    extinctShare: +(cells.length === 0),
  };
}

test('over 30 seeds the cells match Divide', async () => {
  expect(await missedFigures({ scenario: 'cells', set: params, checkpoints, runs: 30, observe })).toEqual([]);
});

test('the comparison fails when a rule is broken: here, with upkeep doubled', async () => {
  expect(
    await missedFigures({ scenario: 'cells', set: { upkeep: 0.02 }, checkpoints, runs: 30, observe, upTo: 500 }),
  ).not.toEqual([]);
});

test('bitECS queries find every food item', async () => {
  const sandbox = await builtIn('cells');
  sandbox.step(300);
  const { world, species, components } = sandbox.ecs();
  const uids = [...query(world, [species.food, components.edible])].map((food) => components.identity.uid[food]);
  expect(uids.sort((a, b) => a - b)).toEqual(sandbox.agents('food').map(({ uid }) => uid));
});

describe('the fine rules', () => {
  /** `still` is a cell with no brain, which therefore never thrusts. */
  const dish = async (populate, set = {}, rest = {}) => {
    const species = {
      still: {
        extend: 'cell',
        brain: false,
        mutation: false,
        feelers: { creatures: ['still'] },
        bite: { prey: ['still'] },
      },
    };
    const sandbox = await tiny(
      {
        include: [{ scenario: 'cells', species: 'all' }],
        world: { width: 1000, height: 500 },
        species,
        populate,
        ...rest,
      },
      { set },
    );
    sandbox.step();
    return sandbox;
  };
  const still = (at, more = {}) => ({ species: 'still', at, ...more });
  const food = (at) => ({ species: 'food', at });
  const closeTo = (values) => values.map((value) => expect.closeTo(value, 9));
  const energies = (sandbox) => sandbox.agents('still').map(({ energy }) => energy);

  const layout = (x, y) => [
    still([x, y], { name: 'me', heading: RIGHT }),
    food([x + 40, y + 3]), // ahead, and 3 off the ray: entered at 40 - 4
    food([x + 60, y]), // hidden behind that
    still([x, y + 50], { energy: 25 }), // to the right, of radius 10
    food([x, y + 70]), // hidden behind that cell
    food([x - 30, y]), // behind, and nearer than the cell beyond it
    still([x - 60, y]),
    food([x, y - 80]), // to the left, but not nearer than the range
    food([x + 30, y - 38]), // more than its radius off the last ray
  ];
  const expected = closeTo([36 / 80, 1, (40 - 80) / 80, 1, 25 / 80, 1, 1, 1]);

  test('feelers read a known layout', async () => {
    expect(named(await dish(layout(500, 250)), 'me').readings.feelers).toEqual(expected);
  });

  test('they read the same across the edges', async () => {
    const wrapped = layout(990, 490).map((entry) => ({ ...entry, at: [entry.at[0] % 1000, entry.at[1] % 500] }));
    expect(named(await dish(wrapped), 'me').readings.feelers).toEqual(expected);
  });

  test.each([
    [{}],
    [
      {
        brainSize: 7,
        maxTurn: 0.8,
        maxAcceleration: 4,
        friction: 0.01,
        density: 0.00003,
        upkeep: 0.05,
        senseRange: 150,
      },
    ],
  ])('a cell thinks, pays and swims as the formulas say, with %j', async (set) => {
    const {
      brainSize = 30,
      maxTurn = 0.3,
      maxAcceleration = 2,
      friction = 2 ** -10,
      density = 1e-4,
      upkeep = 0.01,
    } = set;
    const sandbox = await dish(
      [
        { species: 'cell', at: [500, 250] },
        { species: 'food', count: 3000 },
      ],
      { ...set, 'species.cell.graze.eats': [], 'species.cell.feelers.food': ['food'] },
    );
    const sigmoid = (t) => 1 / (1 + Math.exp(-t));
    const layer = (inputs, weights, size) =>
      Array.from({ length: size }, (_, j) =>
        sigmoid(inputs.reduce((sum, input, i) => sum + input * weights[i * size + j], 0)),
      );
    let [before] = sandbox.agents('cell');
    let memory = [...before.readings.feelers, ...new Array(16).fill(0)];
    for (let tick = 0; tick < 6; tick++) {
      sandbox.step();
      const [after] = sandbox.agents('cell');
      memory = [...after.readings.feelers, ...memory.slice(0, 16)];
      const [o0, o1] = layer(layer(memory, before.genome.inner, brainSize), before.genome.outer, 2);
      const [thrust, heading, r] = [
        (2 * o0 - 1) * maxAcceleration,
        before.heading + (2 * o1 - 1) * maxTurn,
        2 * Math.sqrt(before.energy),
      ];
      const [vx, vy] = [before.vx + thrust * Math.sin(heading), before.vy - thrust * Math.cos(heading)];
      const kept = Math.max(0, 1 - friction * r * (vx * vx + vy * vy));
      expect([after.x, after.y, Math.sin(after.heading), after.energy]).toEqual(
        closeTo([
          before.x + vx * kept,
          before.y + vy * kept,
          Math.sin(heading),
          before.energy - density * r * r * Math.abs(thrust) - upkeep,
        ]),
      );
      before = after;
    }
    expect(new Set(memory).size).toBeGreaterThan(8);
  });

  test('a cell eats all food whose centre is within its radius, and the older cell gets what both reach', async () => {
    const sandbox = await dish(
      [
        still([100, 100], { energy: 25 }),
        still([118, 100], { energy: 25 }),
        food([109, 100]),
        food([90, 100]),
        food([100, 110.1]),
      ],
      { upkeep: 0 },
    );
    expect([energies(sandbox), sandbox.counts().food]).toEqual([[27, 25], 1]);
  });

  test.each([
    ['younger', [12, 38]],
    ['smaller', [2, 48]],
    ['anyone', [4.4, 45.6]],
  ])("a bite is a fifth of the biter's energy, and with %s leaves %j", async (whoIsBitten, after) => {
    expect(
      energies(await dish([still([100, 100]), still([103, 100], { energy: 40 })], { upkeep: 0, whoIsBitten })),
    ).toEqual(closeTo(after));
  });

  test('a weak victim is swallowed, a bite may exceed what its victim has, and 0 is not death', async () => {
    const populate = [
      still([100, 100], { energy: 29 }),
      still([105, 100], { energy: 1 }),
      still([95, 100], { energy: 3 }),
      still([300, 300], { energy: 0 }),
    ];
    expect(energies(await dish(populate, { upkeep: 0 }))).toEqual(closeTo([36, 0]));
  });

  test('a cell above the bar is replaced by two daughters of one new colour, wrapped, at rest and with the starting energy', async () => {
    const sandbox = await dish(
      [still([50, 250], { energy: 51, colour: '#008080' }), still([500, 250], { energy: 50 })],
      { upkeep: 0 },
    );
    const [, first, second] = sandbox.agents('still');
    const fresh = {
      energy: 10,
      radius: 2 * Math.sqrt(10),
      vx: 0,
      vy: 0,
      parent: 1,
      generation: 1,
      colour: first.colour,
    };
    expect([first, second]).toMatchObject([
      { ...fresh, x: 150, y: 150 },
      { ...fresh, x: 950, y: 350 },
    ]);
    const [red, green] = [1, 3].map((at) => Number.parseInt(first.colour.slice(at, at + 2), 16));
    expect([red < 20, green >= 118 && green <= 137, first.colour === '#008080']).toEqual([true, true, false]);
    expect(sandbox.measure()).toMatchObject({ 'still.births': 2, 'still.deaths': 1 });
  });

  test('blending pulls each weight towards a random one, and Gaussian mutation adds noise without shrinking', async () => {
    const genome = { inner: new Array(720).fill(0.8), outer: new Array(60).fill(0.8) };
    const daughters = async (set) =>
      (await dish([{ species: 'cell', energy: 60, genome }], set)).agents('cell').map(weightsOf);
    const [blended, twin] = await daughters({ mutationBlend: 0.1 });
    expect([Math.min(...blended), mean(blended), Math.max(...blended)]).toEqual(
      [0.62, 0.72, 0.82].map((value) => expect.closeTo(value, 2)),
    );
    expect(twin).not.toEqual(blended);
    expect(summarise((await daughters({ mutation: 'gaussian', mutationSpread: 0.05 })).flat())).toMatchObject({
      mean: expect.closeTo(0.8, 2),
      sd: expect.closeTo(0.05, 2),
    });
  });

  test('with angular momentum a turn builds up over several ticks', async () => {
    const genome = { inner: new Array(720).fill(0), outer: new Array(60).fill(50) };
    const headings = async (angularMomentum) => {
      const sandbox = await dish([{ species: 'cell', heading: UP, genome }], { angularMomentum });
      const first = sandbox.agents('cell')[0].heading;
      sandbox.step();
      return [first, sandbox.agents('cell')[0].heading];
    };
    expect(await headings(0)).toEqual(closeTo([0.3, 0.6]));
    expect(await headings(0.5)).toEqual(closeTo([0.15, 0.375]));
  });

  test('a wall takes only the part of the velocity that points into it, however fast the swimmer', async () => {
    const terrain = [{ wall: { tiles: [110, 0, 1, 500] } }];
    const [cell] = (
      await dish([still([100, 100], { velocity: [40, 8] })], { 'species.still.swim.friction': 0 }, { terrain })
    ).agents('still');
    expect([cell.x, cell.y, cell.vx, cell.vy]).toEqual(closeTo([109, 108, 0, 8]));
  });

  test('feelers can be shown or hidden', async () => {
    const sandbox = await dish([still([500, 250])]);
    expect([
      sandbox.frame({ scale: 1 }).sprites.count,
      sandbox.frame({ scale: 1, hidden: ['feelers'] }).sprites.count,
    ]).toEqual([10, 2]);
  });
});
