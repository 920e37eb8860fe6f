import { query } from 'bitecs';
import { defaultRegistry, defineSystem, defineTrait, extendRegistry, LimitError, loadScenario, Sandbox } from 'ecotone';
import { expect, test } from 'vitest';
import { builtIn, expectBalanced, RIGHT, tiny } from '../support/worlds.ts';

const doubler = { energy: { start: 1e9 }, budding: { at: 2 } };

test('bitECS queries find every animal and plant, and agree with the measures', async () => {
  const sandbox = await builtIn('jungle');
  sandbox.step(700);
  const { world, components, species } = sandbox.ecs();
  for (let round = 0; round < 20; round++) {
    const measures = sandbox.measure();
    const animals = [...query(world, [species.animal, components.walk, components.turnGenes])];
    expect(animals.length).toBe(measures['animal.count']);
    expect(query(world, [components.edible]).length).toBe(measures['plant.count']);
    expect(query(world, [components.body]).length).toBe(measures['animal.count'] + measures['plant.count']);
    expect(animals.map((e) => components.identity.uid[e]).sort((a, b) => a - b)).toEqual(
      sandbox.agents('animal').map((a) => a.uid),
    );
    expect(animals.reduce((sum, e) => sum + components.body.energy[e], 0) / animals.length).toBeCloseTo(
      measures['animal.meanEnergy'],
      9,
    );
    sandbox.step(37);
  }
});

test('columns grow, and each child records its parent, its founder and its generation', async () => {
  const sandbox = await tiny({ species: { doubler }, populate: [{ species: 'doubler', count: 2 }] });
  sandbox.step(10);
  const agents = sandbox.agents();
  expect(agents.map(({ uid }) => uid)).toEqual(Array.from({ length: 2048 }, (_, i) => i + 1));
  for (const child of agents.slice(2)) {
    const parent = agents[child.parent - 1];
    expect([child.founder, child.generation, child.x]).toEqual([parent.founder, parent.generation + 1, parent.x]);
  }
  expect(agents[0]).toMatchObject({ parent: 0, founder: 1, children: 10, age: 10, energy: 1e9 / 1024 });
});

test('every living creature acts exactly once on each tick that it is due, amid births and deaths', async () => {
  const Counter = defineTrait({
    name: 'counter',
    about: 'Counts its turns.',
    params: {},
    columns: { turns: { type: 'u32' } },
  });
  const count = defineSystem({
    name: 'count',
    phase: 'lifecycle',
    about: 'Counts.',
    trait: Counter,
    run(world, { members }) {
      for (const entity of members) world.columns(Counter).turns[entity]++;
    },
  });
  const registry = extendRegistry(defaultRegistry, { traits: [Counter], systems: [count] });
  const species = { counted: { extend: 'animal', counter: {} }, slow: { extend: 'counted', pace: 3 } };
  const populate = [
    { species: 'counted', name: 'quick' },
    { species: 'slow', name: 'slow' },
  ];
  const sandbox = await Sandbox.create(
    await loadScenario({ format: 1, include: ['jungle'], species, populate }, { registry }),
  );
  sandbox.step(9);
  expect(
    sandbox
      .agents()
      .filter(({ name }) => name)
      .map(({ turns }) => turns),
  ).toEqual([9, 3]);
  sandbox.step(600);
  const counted = [...sandbox.agents('counted'), ...sandbox.agents('slow')];
  expect(sandbox.measure()['counted.deaths']).toBeGreaterThan(20);
  expect(counted.map(({ turns }) => turns)).toEqual(counted.map(({ age }) => age));
});

test('a run that reaches the entity limit stops, says so, and can still be saved', async () => {
  const sandbox = await tiny({ species: { doubler }, populate: [{ species: 'doubler' }] }, { entityLimit: 1000 });
  expect(() => sandbox.step(50)).toThrow(
    new LimitError('The run stopped at tick 10: it reached the limit of 1,000 entities.'),
  );
  expect(sandbox.measure()['doubler.count']).toBe(1000);
  expectBalanced(sandbox);
  expect((await Sandbox.restore(sandbox.save())).hash()).toBe(sandbox.hash());
});

test('a world runs only the systems that its traits need', async () => {
  expect((await tiny({ species: { doubler } })).systems).toEqual(['bud', 'starve']);
});

test('the ledger books where energy enters, who takes it, and where it leaves, in common units', async () => {
  const sandbox = await tiny({
    species: {
      hay: { edible: { energy: 30 }, rooted: {} },
      cow: { worth: 10, energy: { start: 5 }, walk: { cost: 2 }, graze: { eats: ['hay'] } },
    },
    populate: [
      { species: 'cow', tile: [0, 0], heading: RIGHT },
      { species: 'hay', tile: [1, 0] },
    ],
  });
  sandbox.step(1);
  expect(sandbox.agents('cow')[0].energy).toBe(6);
  sandbox.set('species.cow.worth', 20);
  sandbox.set('species.cow.walk.cost', 4);
  sandbox.step(2);
  expect(sandbox.ledger()).toEqual({
    entered: 180,
    left: 180,
    held: 0,
    inflows: [
      { from: 'placed', to: 'cow', amount: 50 },
      { from: 'revaluedUp', to: 'cow', amount: 60 },
      { from: 'writtenOff', to: 'cow', amount: 40 },
      { from: 'placed', to: 'hay', amount: 30 },
    ],
    transfers: [{ from: 'hay', to: 'cow', amount: 30 }],
    outflows: [{ from: 'cow', to: 'movement', amount: 180 }],
  });
});

test("adding a species that touches nobody leaves the others' histories as they were", async () => {
  const history = async (extra) => {
    const sandbox = await Sandbox.create(await loadScenario({ format: 1, include: ['jungle'], ...extra }));
    sandbox.step(800);
    return sandbox.agents('animal').map(({ x, y, energy, age, genome }) => ({ x, y, energy, age, genome }));
  };
  const ghost = { energy: { start: 40 }, walk: {}, turnGenes: {} };
  expect(await history({ species: { aGhost: ghost }, populate: [{ species: 'aGhost', every: 2 }] })).toEqual(
    await history({}),
  );
});
