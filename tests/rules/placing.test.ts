import { loadScenario } from 'ecotone';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { builtIn, caseFile, noticesOf, sound, tiny } from '../support/worlds.ts';

const plant = { edible: {}, rooted: {} };
const planted = (entry, more = {}, format = 2) =>
  tiny({ format, species: { plant, speck: {} }, populate: [{ species: 'plant', ...entry }], ...more });
const tilesOf = (sandbox) =>
  sandbox
    .agents()
    .map(({ x, y }) => `${Math.floor(x)} ${Math.floor(y)}`)
    .sort();

test.each([
  [2, 29],
  [1, 11],
])('in format %s a disc on the corner of a torus has %s tiles', async (format, outer) => {
  expect((await builtIn(caseFile('disc-on-edge', format))).counts()).toMatchObject({ inner: 29, outer });
});

test('any shape moved round a torus has the same tiles, moved', async () => {
  const SHAPES = [
    (x, y) => ({ disc: [x, y, 3] }),
    (x, y) => ({ circle: [x + 0.3, y + 0.6, 4.2] }),
    (x, y) => ({ tiles: [x, y, 5, 3] }),
    (x, y) => ({ rect: [x + 0.2, y + 0.7, 6.5, 4] }),
    (x, y) => ({ path: [[x, y]], margin: 2 }),
  ];
  const moves = async (shape, x, y) => {
    const middle = (await planted({ fill: true, in: shape(8, 8) })).agents();
    const moved = middle.map((one) => `${Math.floor(one.x + 12 + x) % 20} ${Math.floor(one.y + 12 + y) % 20}`);
    expect(tilesOf(await planted({ fill: true, in: shape(x, y) }))).toEqual(moved.sort());
  };
  const edge = fc.constantFrom(0, 1, 10, 17, 19);
  await fc.assert(fc.asyncProperty(fc.constantFrom(...SHAPES), edge, edge, moves), { seed: 1, numRuns: 40 });
});

test('a small circle on the corner of a large torus is filled evenly and in full', async () => {
  const sandbox = await planted(
    { species: 'speck', count: 2000, in: { circle: [0, 0, 1] } },
    { world: { width: 1e5, height: 1e5, tileSize: 100 } },
  );
  const quarters = [0, 1, 2, 3].map((n) => sandbox.agents().filter(({ x, y }) => +(x > 1) + 2 * +(y > 1) === n).length);
  for (const count of quarters) expect(Math.abs(count - 500)).toBeLessThan(78);
  expect(sandbox.counts().speck).toBe(2000);
});

test('a centred area and a path are the mirror images of their mirror images', async () => {
  const mirrored = (sandbox) =>
    sandbox
      .agents()
      .map(({ x, y }) => `${Math.floor(20 - x)} ${Math.floor(y)}`)
      .sort();
  for (const centred of [0, 0.1, 0.2, 0.25, 0.5, 1]) {
    const sandbox = await planted({ fill: true, in: { centred } });
    expect([tilesOf(sandbox), sandbox.counts().plant > 0]).toEqual([mirrored(sandbox), true]);
  }
  const along = (path) => planted({ fill: true, in: { path } });
  expect(
    tilesOf(
      await along([
        [2, 0],
        [7, 10],
      ]),
    ),
  ).toEqual(
    mirrored(
      await along([
        [17, 0],
        [12, 10],
      ]),
    ),
  );
});

describe('a count that fits is placed in full', () => {
  test('on every tile of a world', async () => {
    const [sandbox, old] = [await builtIn(caseFile('full-grid')), await builtIn(caseFile('full-grid', 1))];
    expect([sandbox.counts().plant, noticesOf(sandbox)]).toEqual([10_000, []]);
    expect(old.counts().plant).toBeLessThan(10_000);
  });

  test('by a source, by a command, and in the one gap in a wall', async () => {
    const sown = await planted({ count: 100, every: 1 });
    sown.step(3);
    sown.apply({ place: { species: 'plant', count: 100 } });
    expect([sown.counts().plant, noticesOf(sown)]).toEqual([400, []]);
    const terrain = [{ wall: 'everywhere' }, { open: { tiles: [77, 13, 1, 1] } }];
    const walled = await planted({ species: 'speck', count: 50 }, { world: { width: 300, height: 300 }, terrain });
    expect(tilesOf(walled)).toEqual(new Array(50).fill('77 13'));
  });

  test('and what does not fit is reported', async () => {
    const sandbox = await planted({ count: 403 });
    expect([sandbox.counts().plant, noticesOf(sandbox)]).toEqual([400, ['There was no free spot for 3 of plant.']]);
  });
});

describe('fractional steps add and lose no spot', () => {
  test('in a grid, with tiles of the same size', async () => {
    const exact = async (hundredths, count, edges, withEnd) => {
      const [step, size] = [hundredths / 100, (hundredths * count) / 100];
      const x = { from: 0, step, ...(withEnd && { to: edges === 'wrap' ? size : (hundredths * (count - 1)) / 100 }) };
      for (const species of ['plant', 'speck']) {
        const sandbox = await planted(
          { species, grid: { x, y: 0 } },
          { world: { width: size, height: 1, tileSize: step, edges } },
        );
        expect([sandbox.counts()[species], noticesOf(sandbox)]).toEqual([count, []]);
      }
    };
    const cases = [
      fc.integer({ min: 5, max: 99 }),
      fc.integer({ min: 20, max: 90 }),
      fc.constantFrom('wrap', 'wall'),
      fc.boolean(),
    ];
    await fc.assert(fc.asyncProperty(...cases, exact), { seed: 1, numRuns: 40, endOnFailure: true });
  });

  test.each([
    [2, 100],
    [1, 121],
  ])('in runs, in format %s', async (format, count) => {
    const runs = { along: 'rows', apart: 0.1, step: 0.1, shortest: 1, longest: 1 };
    expect((await planted({ species: 'speck', runs }, { world: { width: 1, height: 1 } }, format)).counts().speck).toBe(
      count,
    );
  });

  test('and spots beyond a walled edge are reported, not piled up on it', async () => {
    const grid = { x: { from: 0.5, to: 24.5, step: 1 }, y: 3 };
    const sandbox = await planted({ species: 'speck', grid }, { world: { width: 20, height: 20, edges: 'wall' } });
    expect([sandbox.counts().speck, noticesOf(sandbox)]).toEqual([20, ['There was no free spot for 5 of speck.']]);
  });
});

describe('a guest', () => {
  const guest = {
    format: 1,
    world: { width: 40, height: 40 },
    terrain: [{ wall: { tiles: [0, 20, 40, 1] } }],
    species: { post: {}, plant },
    populate: [
      { species: 'post', at: [1, 1], with: [{ species: 'post', offsets: [[-3, 0]] }] },
      { species: 'post', grid: { x: { from: 0.5, step: 3 }, y: { from: 0.5, step: 3 } } },
      { species: 'plant', fill: true, in: { tiles: [0, 0, 15, 15] } },
    ],
  };
  const world = { width: 60, height: 60 };
  const region = { disc: [30, 30, 12] };
  const expectInside = (sandbox) => {
    const isOutside = ({ x, y }) => Math.hypot(x - 30.5, y - 30.5) > 12 + 1e-9;
    const walls = sandbox
      .text()
      .split('\n')
      .flatMap((line, y) => [...line.matchAll(/#/g)].map(({ index }) => ({ x: index - 0.5, y: y + 0.5 })));
    expect([...sandbox.agents(), ...walls].filter(isOutside)).toEqual([]);
    expect([sandbox.counts()['g/post'] > 20, sandbox.counts()['g/plant'] > 20, walls.length > 20]).toEqual([
      true,
      true,
      true,
    ]);
  };

  test('keeps its fixtures, areas and walls inside a round region, by either route', async () => {
    expectInside(await sound({ world, include: [{ scenario: guest, as: 'g', in: region }] }));
    const host = await tiny({ world });
    host.addWorld(await loadScenario(guest), { as: 'g', in: region });
    expectInside(host);
  });

  test('is scaled alike by include and by addWorld, and the herd lives', async () => {
    const [included, old] = [
      await builtIn(caseFile('pucks-in-savanna')),
      await builtIn(caseFile('pucks-in-savanna', 1)),
    ];
    const added = await builtIn('savanna');
    added.addWorld(await loadScenario('pucks-dev-15'), { as: 'g', in: { tiles: [0, 0, 20, 21] } }, { mingle: false });
    const guests = (sandbox) =>
      sandbox
        .agents()
        .filter(({ species }) => species.startsWith('g/'))
        .map(({ radius }) => radius);
    expect(new Set(guests(included))).toEqual(new Set(guests(added)));
    expect(noticesOf(old)).toContainEqual(expect.stringContaining('the bodies of g cover all of its region'));
    for (const sandbox of [included, added, old]) sandbox.step(5);
    expect([included, added, old].map((sandbox) => sandbox.counts().animal > 200)).toEqual([true, true, false]);
  });

  test('is warned of, by either route, if its region leaves it one founder of many', async () => {
    const tiny = { as: 'g', in: { tiles: [0, 0, 2, 2] } };
    const warning = [expect.stringMatching(/room for only 1 of the \d+ founders of g\/animal/)];
    expect(noticesOf(await sound({ include: [{ scenario: 'savanna', ...tiny }] }))).toEqual(warning);
    const host = await builtIn('jungle');
    host.addWorld(await loadScenario('savanna'), tiny);
    expect(noticesOf(host)).toEqual(warning);
  });
});
