import fc from 'fast-check';
import { expect, vi } from 'vitest';
import { sound } from './worlds.ts';

/** Runs a world both ways, and gives the kernels that did any work. */
export async function expectSameBothWays(make, ticks) {
  const [quick, plain] = [await make(), await make()];
  const run = vi.spyOn(quick.world.kernels, 'run');
  quick.world.kernels.shortestJob = 0;
  plain.world.kernels.enabled = false;
  quick.step(ticks);
  plain.step(ticks);
  expect(quick.hash()).toBe(plain.hash());
  return run.mock.calls.flatMap(([{ kernel, count }], i) => (count > 0 && run.mock.results[i].value ? kernel : []));
}

export async function expectForAll(documents, kernels, ticks = 6) {
  const property = fc.asyncProperty(documents, async (document) => {
    expect(await expectSameBothWays(() => sound(document), ticks)).toEqual(expect.arrayContaining([kernels].flat()));
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
}

export const between = (min, max) => fc.integer({ min, max });
export const world = fc.record({
  width: between(3, 70),
  height: between(3, 70),
  edges: fc.constantFrom('wrap', 'wall'),
});
/** A world whose last tiles may be partial, with up to a dozen walls that leave its first tile open. */
export const walledWorld = fc
  .tuple(
    world,
    fc.constantFrom(1, 0.7, 1.3),
    fc.array(fc.tuple(between(0, 99), between(0, 99), between(1, 3)), { maxLength: 12 }),
  )
  .map(([size, tileSize, walls]) => {
    const [columns, rows] = [size.width, size.height].map((length) => Math.floor(length / tileSize));
    const tilesOf = ([x, y, side]) => {
      const [column, row] = [1 + (x % (columns - 1)), y % rows];
      return [column, row, Math.min(side, columns - column), Math.min(side, rows - row)];
    };
    return { world: { ...size, tileSize }, terrain: walls.map((wall) => ({ wall: [{ tiles: tilesOf(wall) }] })) };
  });
