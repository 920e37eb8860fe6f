import { describe, expect, test } from 'vitest';
import { seeds } from '../support/statistics.ts';
import { builtIn, scratch, tiny } from '../support/worlds.ts';

const moss = { edible: {}, rooted: {}, look: { glyph: 'o' } };
const settingsOf = (sandbox) => Object.fromEntries(sandbox.parameters.map(({ name, value }) => [name, value]));

describe('shapes', () => {
  const picture = async (area, rest = {}) => {
    const sandbox = await tiny({
      world: { width: 7, height: 5 },
      species: { moss },
      populate: [{ species: 'moss', in: area, fill: true }],
      ...rest,
    });
    return sandbox.text().replaceAll(' ', '.').replaceAll('|', '').split('\n').join(' ');
  };

  test.each([
    [{ tiles: [1, 1, 3, 2] }, '....... .ooo... .ooo... ....... .......'],
    [{ rect: [0.6, 0, 2, 1] }, '.oo.... ....... ....... ....... .......'],
    [{ disc: [3, 2, 2] }, '...o... ..ooo.. .ooooo. ..ooo.. ...o...'],
    [{ circle: [0, 0, 2] }, 'oo..... o...... ....... ....... .......'],
    [{ centred: 0.3 }, '....... ..ooo.. ..ooo.. ..ooo.. .......'],
    [{ centred: 0.6 }, '....... .ooooo. .ooooo. .ooooo. .ooooo.'],
    [{ centred: 1 }, 'ooooooo ooooooo ooooooo ooooooo ooooooo'],
    [
      {
        path: [
          [0, 0],
          [2, 2],
          [5, 2],
        ],
      },
      'o...... .o..... ..oooo. ....... .......',
    ],
    [
      {
        path: [
          [0, 1],
          [2, 1],
        ],
        margin: 1,
      },
      'oooo... oooo... oooo... ....... .......',
    ],
    [{ map: '#.F\n.F#\n', mark: 'F' }, '..o.... .o..... ....... ....... .......'],
    [[{ tiles: [0, 0, 2, 1] }, { tiles: [1, 0, 1, 2] }], 'oo..... .o..... ....... ....... .......'],
  ])('%j', async (area, expected) => {
    expect(await picture(area)).toBe(expected);
  });

  test('terrain is laid in order, and nothing is placed on a wall', async () => {
    const rest = {
      regions: { room: { of: [{ tiles: [1, 1, 2, 1] }, 'door'] }, door: { tiles: [2, 2, 1, 1] } },
      terrain: [{ wall: 'everywhere' }, { open: 'room' }],
    };
    expect(await picture('everywhere', rest)).toBe('####### #oo#### ##o#### ####### #######');
  });

  test('what is not on tiles is spread evenly inside its shape', async () => {
    const sandbox = await tiny({
      species: { dust: {} },
      populate: [{ species: 'dust', count: 2000, in: { circle: [10, 10, 4] } }],
    });
    const distances = sandbox.agents().map(({ x, y }) => Math.hypot(x - 10, y - 10));
    expect(Math.max(...distances)).toBeLessThanOrEqual(4);
    expect(distances.filter((distance) => distance < 2).length / 2000).toBeCloseTo(0.25, 1);
  });
});

test('sources keep their timetables, and `when` follows a knob', async () => {
  const document = {
    knobs: { season: { value: 'dry', choices: ['dry', 'wet'] } },
    species: { dust: {} },
    populate: [
      { species: 'dust', every: 3, from: 2, until: 6 },
      { species: 'dust', from: 4, count: 10 },
      { species: 'dust', every: 1, count: 100, when: { season: 'wet' } },
    ],
    terrain: [{ wall: { tiles: [0, 0, 1, 1] }, from: 3 }],
  };
  const sandbox = await tiny(document);
  const days = seeds(8).map(() => {
    sandbox.step();
    return [sandbox.counts().dust, sandbox.text().includes('#')];
  });
  expect(days.map(([count]) => count)).toEqual([0, 1, 1, 11, 12, 12, 12, 12]);
  expect(days.findIndex(([, walled]) => walled)).toBe(2);
  sandbox.set('season', 'wet');
  sandbox.step();
  expect(sandbox.counts().dust).toBeGreaterThan(105);
});

test('a full area is given up on, however many are left to place', async () => {
  const populate = [{ species: 'moss', count: 1_000_000, in: { tiles: [0, 0, 2, 2] } }];
  const sandbox = await tiny({ species: { moss }, populate });
  expect(sandbox.takeNotices()).toEqual([{ tick: 0, message: 'There was no free spot for 999,996 of moss.' }]);
  const fewer = await tiny({ species: { moss }, populate: [{ ...populate[0], count: 1000 }] });
  expect(sandbox.checkpoint().snapshot.streams).toEqual(fewer.checkpoint().snapshot.streams);
});

test('founders that find no free spot are reported', async () => {
  const sandbox = await tiny({
    species: { moss },
    populate: [{ species: 'moss', count: 6, in: { tiles: [0, 0, 2, 2] } }],
  });
  expect(sandbox.takeNotices()).toEqual([{ tick: 0, message: 'There was no free spot for 2 of moss.' }]);
});

test('a species that extends another changes single parameters, adds traits and takes them away', async () => {
  const sandbox = await tiny({
    species: {
      grandchild: { extend: 'child', walk: false },
      child: { extend: 'parent', energy: { upkeep: 2 }, budding: {} },
      parent: { pace: 2, energy: { start: 7, upkeep: 1 }, walk: {} },
    },
  });
  const values = settingsOf(sandbox);
  expect(values).toMatchObject({
    'species.parent.energy.upkeep': 1,
    'species.child.walk.cost': 1,
    'species.grandchild.pace': 2,
    'species.grandchild.energy.start': 7,
    'species.grandchild.energy.upkeep': 2,
    'species.grandchild.budding.at': 200,
  });
  expect(Object.keys(values).filter((name) => name.startsWith('species.grandchild.walk'))).toEqual([]);
});

test('a named include prefixes its names and keeps its own knob values', async () => {
  const sandbox = await builtIn(
    {
      format: 1,
      knobs: { harvest: 10 },
      include: [
        { scenario: 'jungle', as: 'west', set: { plantEnergy: 30 } },
        { scenario: 'jungle', as: 'east', set: { plantEnergy: '$harvest', 'species.animal.walk.cost': 2 } },
      ],
    },
    { set: { 'west/moveEnergy': 3 } },
  );
  sandbox.step(20);
  expect(sandbox.measure()).toMatchObject({ 'west/plant.meanEnergy': 30, 'east/plant.meanEnergy': 10 });
  expect(settingsOf(sandbox)).toMatchObject({ 'species.west/animal.walk.cost': 3, 'species.east/animal.walk.cost': 2 });
  sandbox.set('harvest', 15);
  sandbox.step(300);
  expect(sandbox.measure()['east/plant.meanEnergy']).toBe(15);
  const meals = sandbox
    .ledger()
    .transfers.filter(({ from, to }) => from !== to)
    .map(({ from, to }) => `${from} ${to}`);
  expect(meals).toEqual(['east/plant east/animal', 'west/plant west/animal']);
});

test('an include of species alone brings those, what they name and their knobs, and nothing else', async () => {
  const sandbox = await tiny({
    include: [{ scenario: 'jungle', species: ['animal'], set: { startEnergy: 9 } }],
    populate: [{ species: 'animal' }],
  });
  sandbox.step(3);
  expect(sandbox.measure()).toMatchObject({ 'animal.count': 1, 'animal.meanEnergy': 6, 'plant.count': 0 });
  expect(Object.keys((await tiny({ include: [{ scenario: 'jungle', species: 'plant' }] })).counts())).toEqual([
    'plant',
  ]);
});

test('a tag stands for every species that has it, in any include', async () => {
  const sandbox = await builtIn({
    format: 1,
    include: [{ scenario: 'jungle', as: 'west' }],
    species: { goat: { energy: { start: 900 }, walk: {}, turnGenes: {}, graze: { eats: ['vegetation'] } } },
    populate: [{ species: 'goat', count: 20 }],
  });
  sandbox.step(200);
  expect(sandbox.ledger().transfers).toContainEqual({ from: 'west/plant', to: 'goat', amount: expect.any(Number) });
});

test('a file is included from beside the one that names it', async () => {
  const path = scratch();
  path('parts.json', '{ "format": 1, "species": { "dust": {} } }');
  const sandbox = await builtIn(
    path('main.yaml', 'format: 1\ninclude: [parts.json]\npopulate: [{ species: dust, count: 2 }]'),
  );
  expect(sandbox.counts()).toEqual({ dust: 2 });
});

test('species without a look get distinct colours and their initials', async () => {
  const legend = (await tiny({ species: { ant: {}, bee: {}, constructor: {} } })).legend();
  expect(legend.map(({ glyph }) => glyph)).toEqual(['a', 'b', 'c']);
  expect(new Set(legend.map(({ colour }) => colour)).size).toBe(3);
});

test('a species can be borrowed beside a world whose unused knobs have the same names, or under a name of its own', async () => {
  const sandbox = await builtIn({
    format: 1,
    include: ['jungle', { scenario: 'cells', species: ['food'] }, { scenario: 'cells', species: ['cell'], as: 'pond' }],
  });
  expect(Object.keys(sandbox.counts())).toEqual(['animal', 'food', 'plant', 'pond/cell', 'pond/food']);
});

test('blending and Gaussian mutation move whole genes too', async () => {
  for (const kind of ['blend', 'gaussian']) {
    const sandbox = await builtIn('jungle', { set: { 'species.animal.mutation.kind': kind } });
    sandbox.step(500);
    expect(new Set(sandbox.agents('animal').map(({ genome }) => genome.turns.join())).size).toBeGreaterThan(10);
  }
});
