import {
  defaultRegistry,
  defineSystem,
  defineTrait,
  extendRegistry,
  Genes,
  Genome,
  genesOf,
  Inflow,
  loadScenario,
  runArena,
  Sandbox,
  statisticsOf,
  supply,
} from 'ecotone';
import { describe, expect, test } from 'vitest';
import { builtIn, sound } from '../support/worlds.ts';

const BRIEF = { seeds: 2, ticks: 10, count: 4 };

/** Hares that gain as much in a tick as their gene says. */
function hares({ hare = {}, rules = [] as string[], ...document } = {}) {
  return sound({
    species: {
      hare: {
        genes: { bite: { start: 1 } },
        energy: { start: 10 },
        rules: ['gain(bite)', ...rules].map((text, i) => ({ name: `rule${i}`, do: text })),
        ...hare,
      },
    },
    populate: [{ species: 'hare', count: 3 }],
    ...document,
  });
}

const biting = (sandbox, bite, species = 'hare') => [{ ...sandbox.agents(species)[0], genes: { bite } }];
const versus = (sandbox, first, second, options = {}) =>
  runArena(sandbox, { ...BRIEF, first: biting(sandbox, first), second: biting(sandbox, second), ...options });
const means = ({ first, second }) => [first.mean, second.mean];

describe('the scores', () => {
  test('intake is for each creature placed, and the verdict names the side that is ahead', async () => {
    const sandbox = await hares();
    const { intake, offspring, survivors } = await versus(sandbox, 1, 3);
    expect(means(intake)).toEqual([10, 30]);
    expect(intake).toMatchObject({ verdict: 'second', ahead: { first: 0, second: 2 }, difference: { mean: 20 } });
    expect([offspring.verdict, means(survivors)]).toEqual(['level', [1, 1]]);
    expect((await versus(sandbox, 3, 1)).intake.verdict).toBe('first');
  });

  test('a difference that chance could have made is unclear, and its interval is of the differences by seed', async () => {
    const sandbox = await hares({ rules: ['gain(20 * random() * bite)'] });
    const { intake, seeds } = await versus(sandbox, 1, 1.001, { seeds: 5 });
    expect(intake.difference).toEqual(statisticsOf(seeds.map(({ first, second }) => second.intake - first.intake)));
    expect(new Set(seeds.map(({ first }) => first.intake)).size).toBe(5);
    const noisy = await hares({ rules: ['if (bite > 1) gain(uniform(0, 9)); else gain(9 - uniform(0, 9))'] });
    expect((await versus(noisy, 1, 1.001, { seeds: 5 })).intake.verdict).toBe('unclear');
  });

  test("a child's intake counts for its side, and its parent's gift does not", async () => {
    const sandbox = await hares({
      rules: [
        'if (generation == 0 && age == 4) give(breed(), 5)',
        'if (age == 6) give(pick(where(hare, o => o.bite == bite && o != self)), 1)',
      ],
    });
    const { intake, offspring, survivors } = await versus(sandbox, 1, 2);
    expect([means(intake), means(offspring), means(survivors)]).toEqual([
      [16, 32],
      [1, 1],
      [2, 2],
    ]);
  });

  test('what is taken from the other side is intake', async () => {
    const sandbox = await hares({ rules: ['if (bite > 1) take(pick(where(hare, o => o.bite == 1)), 0.25)'] });
    expect(means((await versus(sandbox, 1, 2)).intake)).toEqual([10, 22.5]);
  });

  test('energy that is made for a child is no intake of its parent', async () => {
    const sandbox = await sound({
      include: [{ scenario: 'library/pucks', species: ['spanner'] }],
      species: { giver: { extend: 'spanner', spawning: { cost: 0 }, evolve: { bonds: false } } },
      world: { width: 800, height: 800, tileSize: 10 },
      populate: [{ species: 'giver', count: 4 }],
    });
    const { intake, offspring } = await runArena(sandbox, { ...BRIEF, ticks: 40, first: 0, second: 0 });
    expect(offspring.first.mean).toBeGreaterThan(0);
    expect(means(intake)).toEqual([0, 0]);
  });

  test("a rule's stop ends a bout, and the result says so", async () => {
    const { intake, seeds } = await versus(await hares({ rules: ['if (tick == 3) stop()'] }), 1, 2);
    expect([means(intake), seeds[0].stopped]).toEqual([[3, 6], true]);
    const after = await versus(await hares({ rules: ['if (tick == 3) stop()'] }), 1, 2, { at: 3 });
    expect([means(after.intake), after.seeds[0].stopped]).toEqual([[10, 20], false]);
  });
});

describe('fairness', () => {
  test('being older or better placed is worth nothing to a side', async () => {
    const sandbox = await hares({ rules: ['gain(uid + x)'] });
    const { intake } = await versus(sandbox, 1, 2, { ticks: 1 });
    expect(intake.difference.mean).toBeCloseTo(1, 9);
    expect(intake.difference.sd).toBeCloseTo(0, 9);
  });

  test('all begin with the same energy, and with nothing that they had gathered', async () => {
    const sandbox = await hares({ hare: { vars: { hoard: 0 } }, rules: ['gain(energy + hoard)'] });
    const rich = [{ ...biting(sandbox, 0)[0], energy: 500, vars: { hoard: 70 } }];
    const sides = { ...BRIEF, ticks: 1, first: biting(sandbox, 0), second: rich };
    expect(means((await runArena(sandbox, sides)).intake)).toEqual([10, 10]);
    expect(means((await runArena(sandbox, { ...sides, energy: 4 })).intake)).toEqual([4, 4]);
  });

  test('those that a source adds belong to neither side, and are taken out', async () => {
    const populate = [
      { species: 'hare', count: 3 },
      { species: 'hare', count: 2, every: 1 },
    ];
    const sandbox = await hares({ populate, rules: ['gain(count(hare))'] });
    expect(means((await versus(sandbox, 0, 1)).intake)).toEqual([80, 90]);
  });

  test("the scenario's schedule does not act in a bout", async () => {
    const sandbox = await hares({ schedule: [{ at: 2, remove: { species: 'hare' } }] });
    expect(means((await versus(sandbox, 1, 2)).intake)).toEqual([10, 20]);
  });

  test('each side has both sexes, whatever its sample was, and is as young as the other', async () => {
    const rules = ["if (sex == 'female') gain(1)"];
    const sandbox = await hares({ hare: { sexes: {}, lifespan: { ticks: 5 } }, rules });
    const [first, second] = ['female', 'male'].map((sex) => [{ ...biting(sandbox, 0)[0], age: 4, vars: { sex } }]);
    const [one, other] = means((await runArena(sandbox, { ...BRIEF, count: 100, first, second })).intake);
    expect(one).toBe(other);
    expect(one).toBeCloseTo(2.5, 0);
  });

  test.each([
    ['one parent', 'breed()'],
    ['two parents', 'breed(pick(hare))'],
  ])('a child of %s neither mutates nor crosses, in its genes or in formulas of them', async (_, birth) => {
    const hare = {
      genes: { bite: { start: 1, min: 0, spread: 0.5, diploid: true } },
      energy: { start: 10, income: '= bite' },
    };
    const sandbox = await hares({ hare, rules: [`if (tick == 1) give(${birth}, 1)`] });
    const { seeds } = await runArena(sandbox, {
      ...BRIEF,
      first: [{ ...sandbox.agents('hare')[0], copies: { bite: [0, 0] } }],
      second: [{ ...sandbox.agents('hare')[0], copies: { bite: [1, 3] } }],
    });
    for (const { first, second } of seeds) {
      expect(first.offspring + second.offspring).toBe(2);
      expect([first.intake, second.intake]).toEqual([0, 40 + 36 * second.offspring]);
    }
  });

  test.each([
    ['jungle', 'animal', 300],
    ['savanna', 'animal', 20],
    ['cells', 'cell', 20],
    ['pucks-dev-20', 'bondevolver', 200],
    ['ecotone', 'pond/cell', 5],
  ])('in %s a sample against itself is level', async (name, species, tick) => {
    const sandbox = await builtIn(name);
    const { intake, offspring } = await runArena(sandbox, { species, first: tick, second: tick, seeds: 2, ticks: 40 });
    expect(intake.first.mean).toBeGreaterThan(0);
    expect([intake.verdict, offspring.verdict]).toEqual(['level', 'level']);
  });
});

test.each([
  ['jungle', 'animal', 600],
  ['cells', 'cell', 20],
  ['ecotone', 'savanna/animal', 5],
])('in %s swapping the sides swaps their scores', async (name, species, tick) => {
  const [sandbox, options] = [await builtIn(name), { species, seeds: 2, ticks: 30 }];
  const result = await runArena(sandbox, { ...options, first: 'fresh', second: tick });
  const swapped = await runArena(sandbox, { ...options, first: tick, second: 'fresh' });
  expect(result.intake.difference.mean).not.toBe(0);
  expect(swapped.seeds).toEqual(result.seeds.map((one) => ({ ...one, first: one.second, second: one.first })));
});

describe('heredity', () => {
  test("a plugin's gene block is carried, and does not mutate", async () => {
    const block = { name: 'leaf', length: 1, fresh: [0, 1], bounds: [0, 9], whole: false } as const;
    const Leaf = defineTrait({
      name: 'leaf',
      about: 'Gains as its gene says.',
      params: {},
      uses: [Genome],
      fills: [Genes],
      offers: () => [Genes.with(block)],
    });
    const bask = defineSystem({
      name: 'bask',
      phase: 'eating',
      about: 'The sun shines.',
      trait: Leaf,
      run(world, { members }) {
        for (const one of members) supply(world, one, genesOf(world, one, block)[0], Inflow.generated);
      },
    });
    const registry = extendRegistry(defaultRegistry, { traits: [Leaf], systems: [bask] });
    const rules = [{ name: 'seed', do: 'if (tick == 1) give(breed(), 1)' }];
    const document = {
      format: 2,
      species: { weed: { leaf: {}, energy: {}, mutation: { kind: 'gaussian', spread: 1 }, rules } },
      populate: [2, 5].map((gene) => ({ species: 'weed', genome: { leaf: [gene] } })),
    };
    const sandbox = await Sandbox.create(await loadScenario(document, { registry }));
    const [first, second] = sandbox.agents('weed').map((agent) => sandbox.keep(agent));
    expect(means((await runArena(sandbox, { ...BRIEF, first, second })).intake)).toEqual([38, 95]);
  });

  test('an evolver that seeks vents out-eats one that flees them', async () => {
    const sandbox = await builtIn('pucks-dev-15');
    sandbox.apply({ place: { species: 'swarmevolver' } });
    const [agent] = sandbox.agents('swarmevolver');
    const calm = Object.entries(agent.memory.genome).map(([gene, value]) => [
      gene,
      /Urge|shoot/.test(gene) ? 0 : value,
    ]);
    const [first, second] = [-1, 1].map((ventUrge) =>
      sandbox.keep({ ...agent, memory: { genome: { ...Object.fromEntries(calm), ventUrge } } }),
    );
    expect((await runArena(sandbox, { first, second, seeds: 4, ticks: 200 })).intake.verdict).toBe('second');
  });

  test('in the jungle one that walks on out-eats one that turns back at every step', async () => {
    const sandbox = await builtIn('jungle');
    sandbox.step(600);
    const [agent] = sandbox.agents('animal');
    const [name] = Object.keys(agent.genome);
    const [first, second] = [4, 0].map((turn) => [
      { ...agent, genome: { [name]: Array.from({ length: 8 }, (_, i) => (i === turn ? 100 : 1)) } },
    ]);
    expect((await runArena(sandbox, { first, second, seeds: 4, ticks: 100 })).intake.verdict).toBe('second');
  });

  test("an include's species competes inside its own region", async () => {
    const guest = {
      format: 2,
      world: { width: 10, height: 10 },
      species: { hare: { genes: { bite: 1 }, energy: {}, rules: [{ name: 'eat', do: 'gain(bite)' }] } },
      populate: [{ species: 'hare', count: 3 }],
    };
    const sandbox = await sound({
      include: [{ scenario: guest, as: 'east', in: { tiles: [10, 0, 10, 10] } }],
      rules: [{ name: 'stray', for: 'east/hare', do: 'if (x < 10 || y >= 10) die()' }],
    });
    const [first, second] = [1, 2].map((bite) => sandbox.keep(biting(sandbox, bite, 'east/hare')[0]));
    const { species, intake } = await runArena(sandbox, { ...BRIEF, first, second });
    expect([species, means(intake)]).toEqual(['east/hare', [10, 20]]);
  });

  test('fresh ones have genes drawn as founders do', async () => {
    const sandbox = await hares({ hare: { genes: { bite: '= uniform(2, 3)' } } });
    const { intake } = await runArena(sandbox, { ...BRIEF, first: 'fresh', second: biting(sandbox, 1) });
    expect(intake.first.low).not.toBe(intake.first.high);
    expect(intake.first.mean).toBeGreaterThan(20);
  });
});

describe('moments', () => {
  async function restocked() {
    const sandbox = await hares();
    for (const bite of [2, 4]) {
      sandbox.step(5);
      sandbox.apply({ remove: { species: 'hare' } });
      sandbox.apply({ place: { species: 'hare', count: 2, genes: { bite } } });
    }
    return sandbox;
  }

  test('a tick in the past is reached with its commands, and one ahead by running on', async () => {
    const sandbox = await restocked();
    const early = await runArena(sandbox, { ...BRIEF, first: 4, second: 7 });
    expect([early.at, means(early.intake), early.sides.first.size]).toEqual([7, [10, 20], 3]);
    const late = await runArena(sandbox, { ...BRIEF, first: 30, second: 7 });
    expect([late.at, means(late.intake), late.energy]).toEqual([30, [40, 20], 90]);
  });

  test('a run that has been rewound goes forward with the commands that lay ahead of it', async () => {
    const [sandbox, ahead] = [await hares(), { log: (await restocked()).commandsFrom(0), tick: 10 }];
    sandbox.step(3);
    const options = { ...BRIEF, first: 3, second: 12 };
    expect(means((await runArena(sandbox, { ...options, ahead })).intake)).toEqual([10, 40]);
    expect(means((await runArena(sandbox, options)).intake)).toEqual([10, 10]);
  });

  test('the run is left as it was, and slicing changes no result', async () => {
    const sandbox = await builtIn('jungle');
    sandbox.step(200);
    const [before, options] = [sandbox.save(), { ...BRIEF, first: 100, second: 250 }];
    const shares: number[] = [];
    const sliced = await runArena(sandbox, {
      ...options,
      slice: async (work) => work(() => true),
      onProgress: (stage, done, total) => stage === 'competing' && shares.push(done / total),
    });
    expect(sliced).toEqual(await runArena(sandbox, options));
    expect(shares).toEqual(Array.from({ length: 40 }, (_, i) => (i + 1) / 40));
    expect(sandbox.save()).toEqual(before);
  });
});

test('what cannot be compared is refused with the reason', async () => {
  const [jungle, cells] = [await builtIn('jungle'), await builtIn('cells')];
  const cell = cells.keep(cells.agents('cell')[0]);
  const refusal = (sandbox, options) => expect(runArena(sandbox, { first: 0, second: 1, ...options })).rejects;
  await refusal(jungle, { species: 'animl' }).toThrow(/no species called "animl".*animal/);
  await refusal(jungle, { species: 'plant', first: 1 }).toThrow('plant at tick 1: there are no genes to compare');
  await refusal(jungle, { seeds: 1 }).toThrow(/^seeds: /);
  await refusal(jungle, { first: -1 }).toThrow(/^first: /);
  await refusal(jungle, { first: [] }).toThrow('at least one creature');
  await refusal(jungle, { first: cell }).toThrow('this world has no species called "cell"');
  await refusal(jungle, { first: cell, species: 'animal' }).toThrow(
    /does not fit the arena's animal: .*no genes called/,
  );
  await refusal(jungle, { first: await loadScenario('jungle') }).toThrow('holds no kept creature');
  await refusal(await builtIn('pucks-dev-20'), { second: 200 }).toThrow('no bondevolver is alive at tick 0');
  await refusal(await builtIn('ecotone'), {}).toThrow('say which species');
  await refusal(await hares({ hare: { rooted: {} } }), { count: 201 }).toThrow('room for only 400 of the 402');
});
