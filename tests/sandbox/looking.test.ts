import { listScenarios, loadScenario, RestartError, releaseCreature, Sandbox, writeScenario } from 'ecotone';
import { expect, test } from 'vitest';
import { builtIn, bytesOf, expectBalanced, tiny } from '../support/worlds.ts';

const yard = {
  species: { hen: { energy: {}, walk: {} }, corn: { edible: { energy: 900 }, rooted: {} } },
  populate: [
    ...[20, 70, 30].map((energy) => ({ species: 'hen', tile: [4, 4], energy })),
    { species: 'corn', tile: [4, 4] },
    { species: 'corn', tile: [9, 9] },
  ],
};

test('a click picks the strongest creature on a tile, else what stands there, else what is near', async () => {
  const sandbox = await tiny(yard);
  expect([sandbox.pick(4.1, 4.9), sandbox.pick(9.5, 9.5), sandbox.pick(6, 4.5), sandbox.pick(6, 4.5, 2)]).toEqual([
    2,
    5,
    undefined,
    2,
  ]);
});

test('a histogram counts each of the living once, between the lowest and the highest', async () => {
  const { low, high, counts } = (await tiny(yard)).histogram('hen', 'energy');
  expect([low, high, counts.flatMap((count, bin) => Array(count).fill(bin))]).toEqual([20, 70, [0, 4, 23]]);
});

test('in every built-in, inspecting, colouring and counting leave the hash alone', async () => {
  for (const { id } of listScenarios()) {
    const [looked, left] = [await builtIn(id), await builtIn(id)];
    for (let round = 0; round < 2; round++) {
      for (const { name } of looked.species.filter(({ mobile }) => mobile)) {
        const [uid = 1] = looked.uids(name);
        looked.inspect(uid);
        looked.frame({ colourBy: 'genes', marked: uid });
        for (const quantity of looked.quantities(name))
          expect(looked.histogram(name, quantity).counts).not.toContain(Number.NaN);
      }
      for (const sandbox of [looked, left]) sandbox.step(3);
    }
    expect([id, looked.hash()]).toEqual([id, left.hash()]);
  }
});

test.each([
  ['jungle', 'animal'],
  ['savanna', 'animal'],
  ['cells', 'cell'],
  ['ants', 'ant'],
  ['pucks-dev-15', 'swarmevolver'],
  ['ecotone', 'cell'],
  ['ecotone', 'ant'],
])('a creature kept from %s (%s) lives on in each family of world, with its genes', async (id, species) => {
  const home = await builtIn(id);
  home.step(250);
  const agent = home.agents().findLast((one) => one.species.split('/').at(-1) === species && one.energy > 0);
  const kept = await loadScenario(await writeScenario(home.keep(agent), 'msgpack'));
  for (const host of ['jungle', 'cells', 'ants', 'pucks-ai-1']) {
    const sandbox = await builtIn(host);
    for (const at of [
      [20, 20],
      [25, 20],
    ])
      releaseCreature(sandbox, kept, at);
    const guests = sandbox.agents().filter((one) => one.species.startsWith('kept-'));
    expect(guests.map(({ genome, memory }) => [genome, memory])).toEqual(Array(2).fill([agent.genome, agent.memory]));
    const copy = await Sandbox.restore(sandbox.save());
    for (const one of [sandbox, copy]) one.step(5);
    expect([copy.hash(), sandbox.inspect(guests[0].uid)?.agent.x !== 20]).toEqual([sandbox.hash(), true]);
    expectBalanced(sandbox);
  }
});

test('an export holds the settings, switches, traits, walls and worlds, and keeps the comments', async () => {
  const sandbox = await builtIn('jungle', { set: { width: 120 } });
  sandbox.set('plantEnergy', 33);
  sandbox.set('systems.mutate', false);
  sandbox.setTrait('plant', 'regrow');
  sandbox.apply({ wall: { tiles: [0, 0, 5, 1] } });
  sandbox.addWorld(await loadScenario('flock'), { as: 'birds', in: { tiles: [60, 0, 40, 30] } });
  const { source } = await sandbox.exported();
  expect(source).toContain('plantEnergy: { value: 33, min: 1');
  expect(source).toContain('# A sowing that lands on a plant is wasted.');
  const [copy, restarted] = [await builtIn(bytesOf(source)), await sandbox.restarted()];
  expect(copy.text()).toMatch(/^\|##### /);
  expect(copy.parameters.map(({ name, value }) => [name, value])).toEqual(
    expect.arrayContaining(restarted.parameters.map(({ name, value }) => [name, value])),
  );
});

test('an edit keeps the running world where it can, and a save replays it', async () => {
  const sandbox = await builtIn('jungle');
  sandbox.step(100);
  const { source } = await sandbox.exported();
  const animals = sandbox.uids('animal');
  await expect(
    loadScenario(bytesOf(source.replace('value: 100,', 'value: 200,'))).then((wider) => sandbox.edit(wider)),
  ).rejects.toThrow(RestartError);
  sandbox.edit(
    await loadScenario(
      bytesOf(source.replace('species:\n', 'species:\n  moss: { edible: {} }\n').replace('value: 80,', 'value: 9,')),
    ),
  );
  expect([sandbox.uids('animal'), sandbox.measure()['plant.meanEnergy'], sandbox.counts().moss]).toEqual([
    animals,
    9,
    0,
  ]);
  const copy = await Sandbox.restore(sandbox.save());
  for (const one of [sandbox, copy]) one.step(50);
  expect(copy.hash()).toBe(sandbox.hash());
  expect(copy.beginning().blueprint.plan.species).toHaveLength(2);
});

test('zoomed out, a great crowd is drawn with fewer sprites, and close up every one in view is there', async () => {
  const sandbox = await tiny({
    world: { width: 200, height: 200, edges: 'wall' },
    species: { dust: { rooted: {} } },
    populate: [{ species: 'dust', fill: true }],
  });
  expect(sandbox.frame({ scale: 0.5 }).sprites.count).toBe(40 * 40);
  expect(sandbox.frame({ scale: 4 }).sprites.count).toBe(200 * 200);
});

test('an edit leaves what the schedule has done in force, and a restart does not start with it', async () => {
  const schedule = [
    { at: 2, set: { meal: 3 } },
    { at: 2, wall: { tiles: [0, 0, 5, 1] } },
  ];
  const sandbox = await tiny({
    knobs: { meal: 9 },
    species: { corn: { edible: { energy: '$meal' }, rooted: {} } },
    schedule,
  });
  sandbox.step(5);
  sandbox.apply({ wall: { tiles: [7, 0, 1, 1] } });
  sandbox.edit(await sandbox.exported({ asRunning: true }));
  expect([sandbox.knobs[0].value, sandbox.text().slice(0, 10)]).toEqual([3, '|#####  # ']);
  expect((await sandbox.restarted()).knobs[0].value).toBe(9);
});

test.each([
  [{ include: [{ scenario: 'cells' }] }, 'written in place'],
  [{ format: 99 }, 'newer than this version'],
  [
    {
      world: { width: 4000, height: 4000 },
      regions: {
        wide: Array(4).fill({
          path: [
            [0, 0],
            [3999, 3999],
          ],
        }),
      },
    },
    'span over the limit',
  ],
])('a world added with %j is refused', async (fields, message) => {
  const sandbox = await tiny(yard);
  expect(() => sandbox.apply({ add: { as: 'guest', scenario: { format: 1, ...fields } } })).toThrow(message);
});
