import { query } from 'bitecs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tiny } from '../support/worlds.ts';

/** Marks these tiles in tick 1, and lets the scent update in tick 2. */
async function marked(marks, rest = {}, spreadsFrom = 9) {
  const species = Object.fromEntries(
    marks.map(([, , strength], i) => [`m${i}`, { tags: ['marker'], marking: { scent: 'musk', strength } }]),
  );
  const populate = marks.map(([x, y], i) => ({ species: `m${i}`, tile: [x, y] }));
  const sandbox = await tiny({
    scents: { musk: { period: 2, spreadsFrom } },
    species,
    populate,
    world: { width: 70, height: 40, edges: 'wall' },
    ...rest,
  });
  sandbox.step();
  sandbox.apply({ remove: { species: ['marker'] } });
  return sandbox;
}

const around = (sandbox, x, y) =>
  sandbox
    .scent('musk')
    .slice(y - 1, y + 2)
    .map((row) => row.slice(x - 1, x + 3).join(' '));

function patchesOf(sandbox) {
  const { world, scents, components } = sandbox.ecs();
  return [...query(world, [scents.musk, components.patch])]
    .map((patch) => `${components.patch.column[patch]} ${components.patch.row[patch]}`)
    .sort();
}

test.each([
  [10, 10],
  [31, 31],
  [32, 32],
])('one update at (%d, %d): strong tiles lose 8 and give 1 to neighbours no stronger', async (x, y) => {
  const sandbox = await marked([
    [x, y, 20],
    [x + 1, y, 30],
    [x - 1, y - 1, 8],
  ]);
  sandbox.step();
  expect(around(sandbox, x, y)).toEqual(['8 2 2 1', '1 13 22 1', '1 2 2 1']);
});

test('a wall gets no scent, and its share vanishes', async () => {
  const sandbox = await marked([[10, 10, 20]], { terrain: [{ wall: { tiles: [11, 9, 1, 2] } }] });
  sandbox.step();
  expect(around(sandbox, 10, 10)).toEqual(['1 1 0 0', '1 12 0 0', '1 1 1 0']);
});

test('marks add up, to at most 255', async () => {
  expect(
    around(
      await marked([
        [5, 5, 200],
        [5, 5, 200],
        [6, 5, 3],
        [6, 5, 4],
      ]),
      5,
      5,
    )[1],
  ).toBe('0 255 7 0');
});

test('a patch is a bitECS entity from when it is first marked until it has faded', async () => {
  const sandbox = await marked([[31, 31, 12]]);
  expect(patchesOf(sandbox)).toEqual(['0 0']);
  sandbox.step();
  expect(patchesOf(sandbox)).toEqual(['0 0', '0 32', '32 0', '32 32']);
  sandbox.step(2);
  expect(patchesOf(sandbox)).toEqual(['0 0']);
  sandbox.step(6);
  expect(patchesOf(sandbox)).toEqual([]);
});

function plainUpdate(old, isWall, wraps, threshold) {
  const [height, width] = [old.length, old[0].length];
  const next = old.map((row) => row.map((v) => (v >= threshold ? v - 8 : Math.max(0, v - 1))));
  for (const [y, row] of old.entries()) {
    for (const [x, v] of row.entries()) {
      for (const [dx, dy] of v >= threshold
        ? [
            [-1, -1],
            [0, -1],
            [1, -1],
            [-1, 0],
            [1, 0],
            [-1, 1],
            [0, 1],
            [1, 1],
          ]
        : []) {
        const [toX, toY] = wraps ? [(x + dx + width) % width, (y + dy + height) % height] : [x + dx, y + dy];
        if (old[toY]?.[toX] <= v && !isWall(toX, toY)) next[toY][toX]++;
      }
    }
  }
  return next.map((row) => row.map((v) => Math.min(255, v)));
}

test('updates equal those of one flat array, for any size, edges, wall and threshold', async () => {
  const side = fc.integer({ min: 3, max: 70 });
  const nearBorder = fc.oneof(fc.nat(69), fc.constantFrom(0, 30, 31, 32, 33, 63, 64));
  const marks = fc.array(fc.tuple(nearBorder, nearBorder, fc.integer({ min: 1, max: 255 })), {
    minLength: 1,
    maxLength: 12,
  });
  const agrees = async (width, height, wraps, list, wallAt, threshold) => {
    const world = { width, height, edges: wraps ? 'wrap' : 'wall' };
    const terrain = [{ wall: { tiles: [wallAt % width, 1, 1, height - 1] } }];
    const sandbox = await marked(
      list.map(([x, y, v]) => [x % width, y % height, v]),
      { world, terrain },
      threshold,
    );
    let field = sandbox.scent('musk');
    for (let update = 0; update < 25; update++)
      field = plainUpdate(field, (x, y) => x === wallAt % width && y > 0, wraps, threshold);
    sandbox.step(49);
    expect(sandbox.scent('musk')).toEqual(field);
  };
  await fc.assert(
    fc.asyncProperty(side, side, fc.boolean(), marks, nearBorder, fc.integer({ min: 8, max: 12 }), agrees),
    { seed: 1, numRuns: 60 },
  );
});
