/** Worlds placed in regions of other worlds. */
import { listScenarios, loadScenario, Sandbox } from 'ecotone';
import { describe, expect, test } from 'vitest';
import { mean, miss, seeds, summarise } from '../support/statistics.ts';
import { builtIn, expectBalanced, problemsOf, RIGHT, tiny } from '../support/worlds.ts';

const host = (world, include, rest = {}) => ({ format: 1, world, include, ...rest });

describe('a world alone in a walled region behaves as it does by itself with walled edges', () => {
  const sample = async (scenario, set, names, ticks, runs, firstSeed) => {
    const loaded = await loadScenario(scenario);
    const rows = [];
    for (const seed of seeds(runs)) {
      const sandbox = await Sandbox.create(loaded, { seed: firstSeed + seed, set });
      sandbox.step(ticks);
      rows.push(names.map((name) => sandbox.measure()[name]));
    }
    return names.map((_, i) => rows.map((row) => row[i]));
  };
  const compare = async (id, world, tiles, names, ticks, runs, border = 'wall') => {
    const alone = await sample(id, { 'world.edges': 'wall' }, names, ticks, runs, 0);
    const placed = await sample(
      host(world, [{ scenario: id, as: 'g', in: { tiles }, border }]),
      {},
      names.map((name) => `g/${name}`),
      ticks,
      runs,
      1000,
    );
    return names.flatMap((name, i) => miss(name, placed[i], summarise(alone[i])));
  };
  const jungle = [
    'jungle',
    { width: 1500, height: 600, tileSize: 10 },
    [20, 10, 100, 30],
    ['animal.count', 'animal.births', 'animal.meanEnergy', 'plant.count'],
    800,
    20,
  ];

  test.each([
    jungle,
    [
      'savanna',
      { width: 100, height: 60 },
      [30, 10, 60, 42],
      ['animal.count', 'animal.births', 'animal.meanLifespan', 'grass.count'],
      150,
      12,
    ],
    [
      'ants',
      { width: 400, height: 300, tileSize: 2 },
      [33, 7, 160, 120],
      ['ant.count', 'ant.deliveries', 'food.meanEnergy'],
      1000,
      15,
    ],
    [
      'cells',
      { width: 1500, height: 900, tileSize: 10 },
      [10, 10, 128, 72],
      ['cell.count', 'cell.meanEnergy', 'cell.births', 'food.count'],
      600,
      15,
    ],
    [
      'pucks-dev-1',
      { width: 1400, height: 1400, tileSize: 10 },
      [30, 30, 80, 80],
      ['swarmer.births', 'swarmer.meanEnergy', 'vent.given'],
      250,
      12,
    ],
  ])('%s', async (...args) => {
    expect(await compare(...args)).toEqual([]);
  });

  test('but not with an open border', async () => {
    expect(await compare(...jungle, 'open')).not.toEqual([]);
  });
});

test('a placed world fills its region, and its founders and food keep their density', async () => {
  const include = [
    { scenario: 'savanna', as: 'big', in: { tiles: [0, 0, 120, 84] } },
    { scenario: 'cells', as: 'small', in: { rect: [1300, 100, 640, 360] } },
  ];
  const sandbox = await builtIn(host({ width: 2000, height: 1000, tileSize: 10 }, include));
  expect(sandbox.counts()).toMatchObject({ 'big/animal': 1200, 'small/cell': 5, 'small/food': 250 });
  const xs = sandbox.agents('small/food').map(({ x }) => x);
  expect([Math.min(...xs) >= 1300, Math.max(...xs) < 1940, Math.max(...xs) - Math.min(...xs) > 600]).toEqual([
    true,
    true,
    true,
  ]);
  sandbox.apply({ remove: { species: ['big/animal'] } });
  sandbox.step();
  expect(sandbox.counts()['big/grass']).toBe(4 * 16);
  sandbox.step(1999);
  expect(Math.abs(sandbox.measure()['small/food.births'] - 500)).toBeLessThan(90);
});

test('one world can be placed twice, each copy with its own nest, scents and knobs', async () => {
  const colony = (as, x, set) => ({ scenario: 'ants', as, in: { tiles: [x, 1, 80, 60] }, border: 'wall', set });
  const sandbox = await builtIn(
    host({ width: 164, height: 62 }, [colony('west', 1, {}), colony('east', 83, { followScent: false })]),
  );
  expect([...sandbox.agents('west/nest'), ...sandbox.agents('east/nest')]).toMatchObject([
    { x: 41.5, y: 31.5 },
    { x: 123.5, y: 31.5 },
  ]);
  sandbox.step(1500);
  expect(sandbox.measure()['west/ant.deliveries']).toBeGreaterThan(5 * sandbox.measure()['east/ant.deliveries']);
  expect(Math.max(...sandbox.scent('west/toHome').flatMap((row) => row.slice(82)))).toBe(0);
});

test.each([
  ['open', [true, true]],
  ['wall', [false, false]],
  [['goat'], [false, true]],
])('with the border %j, a goat and a sheep get in: %j', async (border, expected) => {
  const walker = { energy: {}, walk: {} };
  const sandbox = await tiny({
    include: [{ scenario: { format: 1 }, as: 'pen', in: { tiles: [10, 0, 5, 10] }, border }],
    species: { goat: walker, sheep: walker },
    populate: ['goat', 'sheep'].map((species) => ({ species, tile: [6, 5], heading: RIGHT })),
  });
  sandbox.step(5);
  expect(sandbox.agents().map(({ x }) => x > 10)).toEqual(expected);
});

test('nothing that is fenced in gets out, by swimming or by dividing', async () => {
  const pond = {
    scenario: 'cells',
    as: 'pond',
    in: { circle: [300, 300, 150] },
    border: ['pond/cell'],
    set: { startCells: 200, foodTrials: 300 },
  };
  const sandbox = await builtIn(host({ width: 600, height: 600, tileSize: 10 }, [pond]));
  sandbox.step(800);
  expect(sandbox.measure()['pond/cell.births']).toBeGreaterThan(20);
  expect(Math.max(...sandbox.agents('pond/cell').map(({ x, y }) => Math.hypot(x - 300, y - 300)))).toBeLessThan(165);
});

test("an include's pace slows its creatures, sources and scents alike, and `from` puts off its founding", async () => {
  const run = async (id, more, ticks) => {
    const sandbox = await builtIn({ format: 1, include: [{ scenario: id, as: 'g', ...more }] });
    sandbox.step(ticks);
    return [
      sandbox.agents().map(({ x, y, energy, age, species }) => [species, x, y, energy, species.includes('/an') && age]),
      id === 'ants' && sandbox.scent('g/toHome'),
    ];
  };
  for (const id of ['jungle', 'ants']) expect(await run(id, { pace: 3 }, 600)).toEqual(await run(id, {}, 200));
  expect((await run('jungle', { from: 50 }, 49))[0]).toEqual([]);
  expect((await run('jungle', { from: 50 }, 50))[0]).toContainEqual(['g/animal', 50.5, 15.5, 1000, 0]);
});

test("an include's scale changes its lengths and nothing else", async () => {
  const at = async (scale) => {
    const sandbox = await builtIn(
      host({ width: 1280 * scale, height: 720 * scale }, [{ scenario: 'cells', as: 'g', scale }]),
    );
    sandbox.step(60);
    return sandbox
      .agents('g/cell')
      .flatMap(({ x, y, radius, energy }) => [x / scale, y / scale, radius / scale, energy]);
  };
  expect(await at(0.25)).toEqual((await at(1)).map((value) => expect.closeTo(value, 6)));
});

test.each([
  [{ include: [{ scenario: 'jungle', in: 'everywhere' }] }, 'only a named include takes in'],
  [{ include: [{ scenario: 'jungle', as: 'a', border: ['goat'] }] }, 'no species or tag called "goat"'],
  [{ include: [{ scenario: 'jungle', as: 'a' }], species: { 'a/anmal': {} } }, 'Did you mean "a/animal"?'],
  [{ schedule: [{ at: 5, add: { as: 'a', scenario: { format: 1 } } }] }, 'include it with from:'],
])('%j is refused', async (document, reason) => {
  expect(await problemsOf(document)).toContainEqual(expect.stringContaining(reason));
});

describe('adding a world to a running one', () => {
  const where = { as: 'new', in: { tiles: [10, 5, 40, 20] } };
  const started = async () => {
    const sandbox = await builtIn('jungle');
    sandbox.step(400);
    return sandbox;
  };

  test.each(['jungle', 'savanna', 'cells', 'ants', 'pucks-dev-1'])(
    '%s trades energy with the jungle at once, and the run saves and replays',
    async (id) => {
      const sandbox = await started();
      sandbox.addWorld(await loadScenario(id), where);
      sandbox.step(150);
      const copy = await Sandbox.restore(sandbox.save());
      for (const run of [sandbox, copy]) run.step(150);
      expect(
        sandbox.ledger().transfers.filter(({ from, to }) => from.startsWith('new/') !== to.startsWith('new/')),
      ).not.toEqual([]);
      expectBalanced(sandbox);
      const replay = await builtIn('jungle');
      for (const { at, ...command } of sandbox.log) {
        replay.step(at - replay.tick);
        replay.apply(command);
      }
      replay.step(sandbox.tick - replay.tick);
      expect([copy.hash(), replay.hash()]).toEqual([sandbox.hash(), sandbox.hash()]);
      expect(Object.keys((await copy.restarted()).counts())).toEqual(Object.keys(sandbox.counts()));
    },
  );

  test('newcomers that are kept to themselves leave the natives exactly as they would have been', async () => {
    const [plain, joined] = [await started(), await started()];
    joined.addWorld(await loadScenario('ants'), { ...where, set: { maxAnts: 50 } }, { mingle: false });
    joined.apply({ open: 'everywhere' });
    const natives = (sandbox) => {
      sandbox.step(300);
      return sandbox.agents('animal').map(({ x, y, energy, genome }) => [x, y, energy, genome]);
    };
    expect(natives(joined)).toEqual(natives(plain));
    expect(mean(joined.agents('new/ant').map(({ age }) => age))).toBeGreaterThan(100);
  });

  test('a taken name or a region outside the world is refused, and changes nothing', async () => {
    const [sandbox, cells] = [await started(), await loadScenario('cells')];
    sandbox.addWorld(cells, where);
    const [hash, commands] = [sandbox.hash(), sandbox.log.length];
    expect(() => sandbox.addWorld(cells, where)).toThrow('another include is called "new"');
    expect(() => sandbox.addWorld(cells, { as: 'far', in: { tiles: [90, 0, 20, 5] } })).toThrow(
      'reaches outside the world',
    );
    expect([sandbox.hash(), sandbox.log.length]).toEqual([hash, commands]);
  });

  test('who eats whom can be changed, by a logged command, even between species of one name', async () => {
    const sandbox = await started();
    sandbox.addWorld(await loadScenario('jungle'), where);
    expect(sandbox.diets().eaters).toEqual({ animal: ['new/plant', 'plant'], 'new/animal': ['new/plant', 'plant'] });
    sandbox.setDiet('new/animal', 'new/plant', false);
    sandbox.setDiet('new/animal', 'animal', true);
    expect(sandbox.diets().eaters['new/animal']).toEqual(['animal', 'plant']);
    expect(sandbox.log.at(-1)).toEqual({ at: 400, set: { 'species.new/animal.graze.eats': ['/animal', '/plant'] } });
  });
});

test('any built-in can be added to ecotone, and then to it again, without a population explosion', async () => {
  for (const { id } of listScenarios()) {
    const sandbox = await builtIn('ecotone', { entityLimit: 30_000 });
    for (const as of ['one', 'two']) sandbox.addWorld(await loadScenario(id), { as, in: { tiles: [0, 0, 47, 44] } });
    sandbox.step(15);
    expect([id, sandbox.counts()['jungle/animal'] < 3000]).toEqual([id, true]);
  }
});

test("a guest's grid wraps within its region, and its creatures are scaled by the two tile sizes", async () => {
  const sandbox = await builtIn('ants');
  sandbox.addWorld(await loadScenario('pucks-dev-21'), { as: 'g', in: { tiles: [20, 20, 40, 40] } });
  const vents = sandbox.agents('g/vent');
  expect(new Set(vents.flatMap(({ x, y }) => [x, y].map(Math.round)))).toEqual(new Set([30, 50]));
  expect(vents[0].radius).toBe(5);
});
