import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Area } from '../../engine/space/area.ts';
import { Space } from '../../engine/space/space.ts';

const tenths = (min, max) => fc.integer({ min: 10 * min, max: 10 * max }).map((count) => count / 10);
const shape = fc.record({
  kind: fc.constantFrom('box', 'oval'),
  x: tenths(-4, 14),
  y: tenths(-4, 10),
  width: tenths(0.1, 9),
  height: tenths(0.1, 9),
});

test("an area's tiles are those whose centres it holds, and its surround those that touch them", () => {
  fc.assert(
    fc.property(
      fc.array(shape, { maxLength: 3 }),
      fc.constantFrom(0.3, 1, 2),
      fc.constantFrom('wrap', 'wall'),
      (shapes, tileSize, edges) => {
        const space = new Space({ width: 12, height: 6, tileSize, edges, tiled: true });
        const { columns, rows } = space;
        const area = new Area(shapes, space);
        const all = Array.from({ length: columns * rows }, (_, tile) => [
          tile % columns,
          Math.floor(tile / columns),
          tile,
        ]);
        const inside = all.filter(([column, row]) => area.contains(space.centreX(column), space.centreY(row)));
        const near = (a, b, size) => Math.abs(a - b) <= 1 || (edges === 'wrap' && Math.abs(a - b) === size - 1);
        const touching = all.filter(
          (one) => !inside.includes(one) && inside.some(([c, r]) => near(c, one[0], columns) && near(r, one[1], rows)),
        );
        expect([[...area.tiles], area.surround.sort((a, b) => a - b)]).toEqual(
          [inside, touching].map((list) => list.map((one) => one[2])),
        );
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});
