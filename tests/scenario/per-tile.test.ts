import { expect, test } from 'vitest';
import { bytesOf, noticesOf, problemsOf, sound } from '../support/worlds.ts';

const scenario = (placement: object, snail: object = {}) => ({
  format: 2,
  world: { width: 4, height: 3 },
  species: { snail },
  populate: [{ species: 'snail', ...placement }],
});

test.each([0, 1, 5])('fill puts %d on each tile of its area', async (perTile) => {
  const sandbox = await sound(scenario({ fill: true, perTile, in: { tiles: [0, 0, 2, 3] } }));
  expect(sandbox.evaluate(`count(tiles, t => count(t.here(snail)) == (t.column < 2 ? ${perTile} : 0))`)).toBe(12);
  expect(noticesOf(sandbox)).toEqual([]);
});

test('it warns where perTile has no effect', async () => {
  expect(noticesOf(await sound(scenario({ perTile: 3 }))).join()).toContain('it needs fill: true');
  const rooted = await sound(scenario({ fill: true, perTile: 3 }, { rooted: {} }));
  expect(noticesOf(rooted).join()).toContain('a tile holds only one snail');
  expect(rooted.counts().snail).toBe(12);
});

test('more than a world can hold are refused as the file loads', async () => {
  const text = JSON.stringify(scenario({ fill: true, perTile: 200_000 }));
  expect(JSON.stringify(await problemsOf(bytesOf(text)))).toContain('this makes 2,400,000 in all');
});
