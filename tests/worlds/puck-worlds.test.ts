import { loadScenario, Sandbox } from 'ecotone';
import { describe, expect, test } from 'vitest';
import { pucks, puckWorld, resting } from '../support/pucks.ts';
import { mean, miss, missedFigures, reference, seeds } from '../support/statistics.ts';
import { builtIn, named } from '../support/worlds.ts';

const figures = Object.fromEntries(reference('pucks-stats').worlds.map(({ name, measures }) => [name, measures]));

async function lifetimes(id, runs) {
  const scenario = await loadScenario(id);
  const found = [];
  for (const seed of seeds(runs)) {
    const sandbox = await Sandbox.create(scenario, { seed });
    while (sandbox.counts().user > 0 && sandbox.tick < 5000) sandbox.step();
    found.push(sandbox.tick);
  }
  return found;
}

function observe(sandbox) {
  const living = sandbox.agents().filter(({ corpse }) => corpse === false);
  return {
    mobile: living.length,
    meanEnergy: mean(living.map(({ energy }) => energy)),
    meanSpeed: mean(living.map(({ vx, vy }) => Math.hypot(vx, vy))),
    alignment: Math.hypot(
      mean(living.map(({ heading }) => Math.sin(heading))),
      mean(living.map(({ heading }) => Math.cos(heading))),
    ),
  };
}

/** Turns { mobileAt500: ... } into { 500: { mobile: ... } }. */
function byTick(measures) {
  const checkpoints = {};
  for (const [key, figure] of Object.entries(measures)) {
    const [name, tick] = key.split('At');
    checkpoints[tick] = { ...checkpoints[tick], [name]: figure };
  }
  return checkpoints;
}

describe("against the original's statistics", () => {
  const flock = {
    scenario: puckWorld([{ species: 'swarmer', count: 50 }]),
    checkpoints: byTick(figures.flock),
    runs: 60,
    observe,
  };

  test('the idle user of lesson 2 dies at tick 308, and that of lesson 1 lives as long as in the original', async () => {
    expect(await lifetimes('pucks-ai-2', 3)).toEqual([308, 308, 308]);
    expect(miss('lifetime', await lifetimes('pucks-ai-1', 100), figures.aiWorld1.lifetime)).toEqual([]);
  });

  test('a lone nursery', async () => {
    const scenario = puckWorld([{ species: 'nursery', at: [400, 400], makes: 'linear' }]);
    expect(await missedFigures({ scenario, checkpoints: byTick(figures.loneNursery), runs: 40, observe })).toEqual([]);
  });

  test('a flock of swarmers', async () => {
    expect(await missedFigures(flock)).toEqual([]);
  });

  test('the comparison fails when a rule is broken: here, with half the range of sight', async () => {
    expect(await missedFigures({ ...flock, runs: 30, set: { sensorRange: 50 } })).not.toEqual([]);
  });
});

describe('the layouts', () => {
  const spots = (sandbox, species) => sandbox.agents(species).map(({ x, y }) => `${x} ${y}`);

  test.each([
    ['pucks-ai-1', { stone: 20, vent: 1, zapper: 1, user: 1 }],
    ['pucks-ai-3', { stone: 165, beacon: 16, zapper: 2, vent: 1, nursery: 1 }],
    ['pucks-ai-4', { stone: 41, beacon: 16, gate: 1, chest: 1 }],
    ['pucks-ai-5', { beacon: 64, vent: 1, zapper: 2, nursery: 1 }],
    ['pucks-ai-6', { vent: 2, gate: 8, nursery: 2, zapper: 2 }],
    ['pucks-ai-7', { vent: 4, gate: 16, nursery: 9, zapper: 8 }],
    ['pucks-ai-8', { vent: 4, gate: 16, nursery: 4, zapper: 8 }],
    ['pucks-dev-14', { vent: 100 }],
    ['pucks-dev-21', { vent: 9 }],
  ])('%s starts with %j', async (id, counts) => {
    expect((await builtIn(id)).counts()).toMatchObject(counts);
  });

  test('a beacon is named for its place, and sized to be seen from all its neighbourhood', async () => {
    expect((await builtIn('pucks-ai-3', { set: { sensorRange: 80 } })).agents('beacon')[1]).toMatchObject({
      name: '300, 100',
      radius: 120,
    });
  });

  test('sites are dealt without repeats and differ by seed, and a ventbox stands round its vent', async () => {
    const layouts = new Set();
    for (const seed of seeds(10)) {
      const sandbox = await builtIn('pucks-ai-7', { seed });
      const sites = ['nursery', 'vent', 'zapper'].flatMap((species) => spots(sandbox, species));
      expect(new Set(sites).size).toBe(21);
      expect(
        sites
          .join(' ')
          .split(' ')
          .filter((at) => at % 200 !== 100),
      ).toEqual([]);
      const [{ x, y }] = sandbox.agents('vent');
      expect(spots(sandbox, 'gate').slice(0, 4)).toEqual([
        `${x - 50} ${y}`,
        `${x + 50} ${y}`,
        `${x} ${y - 50}`,
        `${x} ${y + 50}`,
      ]);
      layouts.add(sites.join());
    }
    expect(layouts.size).toBe(10);
  });

  test('each random wall is one unbroken run of stones, of a length within its bounds', async () => {
    const lengths = [];
    for (const seed of seeds(15)) {
      const sandbox = await pucks(
        [{ species: 'stone', runs: { along: 'rows', apart: 200, step: 20, shortest: 100, longest: 399 } }],
        {},
        {},
        { seed },
      );
      for (const row of [0, 200, 400, 600]) {
        const xs = sandbox
          .agents('stone')
          .filter(({ y }) => y === row)
          .map(({ x }) => x);
        expect(xs).toEqual(xs.map((_, i) => (xs[0] + 20 * i) % 800));
        lengths.push(xs.length);
      }
    }
    expect([Math.min(...lengths) >= 5, Math.max(...lengths) <= 20, new Set(lengths).size > 10]).toEqual([
      true,
      true,
      true,
    ]);
  });
});

describe('the stock behaviours', () => {
  const after = async (id, ticks) => {
    const sandbox = await builtIn(id);
    sandbox.step(ticks);
    expect(sandbox.takeNotices()).toEqual([]);
    return sandbox;
  };

  test('the opener takes the key, pays the gate and is fed by the vent', async () => {
    const sandbox = await after('pucks-dev-7', 520);
    expect([sandbox.agents('gate')[0].inventory, sandbox.agents('chest')[0].inventory]).toEqual([['key'], []]);
    expect(sandbox.ledger().transfers).toMatchObject([{ from: 'vent', to: 'opener' }]);
  });

  test('the gem is swapped for the secret, by an ask that is a predicate', async () => {
    expect((await after('pucks-dev-8', 300)).agents()).toMatchObject([
      { inventory: [], memory: { secret: 42 } },
      { inventory: ['gem'], memory: {} },
    ]);
  });

  test('the navigator is handed a map with no memories in it, and lives on at the vent', async () => {
    const [navigator] = (await after('pucks-dev-16', 2500)).agents('navigator');
    expect(navigator.memory.map).toContainEqual(expect.objectContaining({ type: 'vent', x: 620, y: 170 }));
    expect(navigator.memory.map.filter((entry) => 'memory' in entry || 'inventory' in entry)).toEqual([]);
    expect([Math.hypot(navigator.x - 620, navigator.y - 170) < 70, navigator.energy > 0.9]).toEqual([true, true]);
  });

  test('a darter goes round its four tasks, and reaches top speed in each dart', async () => {
    const sandbox = await pucks([resting('darter', 'd', [400, 400], { velocity: [2, 1] })]);
    const states = seeds(900).map(() => {
      sandbox.step();
      return named(sandbox, 'd');
    });
    const tasks = states.map(({ memory }) => memory.task).filter((task, i, all) => task !== all[i - 1]);
    // Braking slightly askew swings its course, so it may have to orient again before it has stopped.
    expect(tasks.join(' ')).toMatch(/^((orienting stopping )+reOrienting darting ){2}/);
    expect(Math.max(...states.map(({ vx, vy }) => Math.hypot(vx, vy)))).toBeCloseTo(4, 9);
  });

  test.each([
    ['shooter', 'torpedo', 1 / 20],
    ['spawner', 'spawner', 1 / 250],
  ])('a %s makes a %s with chance %d', async (species, made, chance) => {
    const sandbox = await pucks([{ species, count: 10_000 }], {}, { screenSize: 10_000 });
    sandbox.step();
    expect(Math.abs(sandbox.measure()[`${made}.births`] - 10_000 * chance)).toBeLessThan(
      4 * Math.sqrt(10_000 * chance),
    );
  });

  test('a nursery stops at the threshold, corpses included, and starts again once they are gone', async () => {
    const sandbox = await pucks(
      [{ species: 'nursery', makes: 'linear' }, resting('user', 'u', [9, 9], { energy: 0.001 })],
      {},
      { nurseryThreshold: 1, 'species.nursery.nursery.chance': 1 },
    );
    sandbox.step(32);
    expect([sandbox.counts().linear, sandbox.agents('user')]).toEqual([0, []]);
    sandbox.step(20);
    expect(sandbox.counts().linear).toBe(1);
  });

  const genome = {
    color: [9, 9, 9],
    eyeColor: [250, 5, 0],
    coreColor: [1, 2, 3],
    colorDifference: 100,
    selfFlockUrge: 0,
    otherFlockUrge: 0,
    selfClusterUrge: 0,
    otherClusterUrge: 0,
    ventUrge: 0,
    zapperUrge: 0,
    randomUrge: 0,
    spawnProbability: 0,
    shootSelfProbability: 0,
    shootOtherProbability: 0,
  };
  const evolver = (species, name, at, genes = {}, more = {}) =>
    resting(species, name, at, { memory: { genome: { ...genome, ...genes } }, ...more });

  test.each([
    ['ventUrge', { species: 'vent' }, Math.PI / 4],
    ['zapperUrge', { species: 'zapper' }, Math.PI / 4],
    ['selfClusterUrge', { species: 'active', velocity: [0, 0] }, Math.PI / 4],
    ['otherClusterUrge', { species: 'active', velocity: [0, 0] }, 0],
    ['otherClusterUrge', { species: 'active', velocity: [0, 0], colour: '#000000' }, Math.PI / 4],
    ['selfFlockUrge', { species: 'active', velocity: [-3, 0] }, -Math.PI / 4],
    ['otherFlockUrge', { species: 'active', velocity: [-0.5, 0], colour: '#000000' }, -Math.atan(0.5)],
  ])('an evolver with %s, and %j on its right, turns to %d', async (urge, other, heading) => {
    const sandbox = await pucks(
      [evolver('swarmevolver', 'e', [400, 400], { [urge]: 1 }), { ...other, at: [490, 400] }],
      {},
      { maxRotationalVelocity: 3 },
    );
    sandbox.step();
    expect(named(sandbox, 'e')).toMatchObject({
      heading: expect.closeTo(heading, 9),
      colour: '#090909',
      eyeColour: '#fa0500',
    });
  });

  test('evolvers of a like eye bond, and the stronger feeds the weaker', async () => {
    const sandbox = await pucks([
      evolver('bondevolver', 'a', [400, 400]),
      evolver('bondevolver', 'b', [430, 400], {}, { energy: 0.5 }),
      evolver('bondevolver', 'c', [370, 400], {}, { eyeColour: '#0000ff', coreColour: '#0000ff' }),
    ]);
    sandbox.step();
    expect(sandbox.agents()).toMatchObject([
      { boundTo: [2], energy: expect.closeTo(0.989, 9) },
      { boundTo: [1], energy: expect.closeTo(0.509, 9) },
      { boundTo: [] },
    ]);
  });

  test("every gene of an evolver's child is mutated a little", async () => {
    const sandbox = await pucks([evolver('spanner', 'p', [400, 400], { spawnProbability: 1 })]);
    while (sandbox.counts().spanner === 1) sandbox.step();
    const child = sandbox.agents('spanner')[1];
    expect([child.energy, Object.keys(child.memory)]).toEqual([0.1, ['genome']]);
    const urges = Object.entries(child.memory.genome)
      .filter(([gene]) => gene.endsWith('Urge'))
      .map(([, value]) => Math.abs(value));
    expect([urges.length, Math.min(...urges) > 0, Math.max(...urges) <= 0.05]).toEqual([7, true, true]);
  });

  test.each(['pucks-dev-14', 'pucks-dev-15', 'pucks-dev-20', 'pucks-dev-21'])(
    'in %s, pucks breed with no proposal dropped',
    async (id) => {
      expect(Math.max(...(await after(id, 1500)).agents().map(({ generation }) => generation))).toBeGreaterThan(1);
    },
  );
});
