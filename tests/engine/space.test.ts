import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Grid } from '../../engine/space/grid.ts';
import { Neighbours } from '../../engine/space/neighbours.ts';
import { Space } from '../../engine/space/space.ts';

const spaceOf = (width, height, edges, tileSize = 1) => new Space({ width, height, edges, tileSize, tiled: false });
const size = fc.double({ min: 1, max: 5000, noNaN: true });
const edges = fc.constantFrom('wrap', 'wall');
// Simple fractions put points exactly on the borders of cells and of the world.
const share = fc.oneof(
  fc.double({ min: 0, max: 1, noNaN: true }),
  fc.integer({ min: 0, max: 12 }).map((n) => n / 12),
);

test('positions stay in [0, size), also from just below zero and from several widths away', () => {
  const position = fc.oneof(fc.double({ min: -1e5, max: 1e5, noNaN: true }), fc.constantFrom(-1e-17, -0, 100, -100));
  const holds = (width, kind, x) => {
    const kept = spaceOf(width, 1, kind).keepX(x);
    return kept >= 0 && kept < width;
  };
  fc.assert(fc.property(fc.oneof(size, fc.constant(100)), edges, position, holds), { seed: 1, numRuns: 2000 });
  expect([-1, 100, 350].map((x) => spaceOf(100, 1, 'wrap').keepX(x))).toEqual([99, 0, 50]);
});

test('a partial last tile has its centre inside the world', () => {
  const space = spaceOf(25, 10, 'wrap', 10);
  expect([space.columns, space.centreX(1), space.centreX(2), space.columnAt(24.9)]).toEqual([3, 15, 22.5, 2]);
});

test('the index equals brute force, for any size, radius and position, and after additions and removals', () => {
  const suits = fc.integer({ min: 1, max: 2048 });
  const points = fc.array(fc.tuple(share, share, fc.boolean()), { maxLength: 80, size: 'max' });
  const check = (width, height, kind, suited, list, [u, v], reach, filled) => {
    const space = spaceOf(width, height, kind);
    const x = Float64Array.from([0, ...list.map(([across]) => space.keepX(across * width))]);
    const y = Float64Array.from([0, ...list.map(([, down]) => space.keepY(down * height))]);
    const grid = new Grid(space, { x, y }, suited);
    const entities = list.map((_, i) => i + 1);
    const atFirst = Math.floor(filled * entities.length);
    grid.fill(entities.slice(0, atFirst));
    for (const entity of entities.slice(atFirst)) {
      grid.add(entity);
      if (grid.stale) grid.fill(entities.slice(0, entity));
    }
    for (const entity of entities) if (list[entity - 1][2]) grid.remove(entity);
    const [fromX, fromY, radius] = [space.keepX(u * width), space.keepY(v * height), reach * 1.5 * width];
    const gap = (a, b, side) => (kind === 'wrap' ? Math.min(Math.abs(a - b), side - Math.abs(a - b)) : a - b);
    const near = (entity) => gap(x[entity], fromX, width) ** 2 + gap(y[entity], fromY, height) ** 2 <= radius * radius;
    const found = new Neighbours();
    grid.search(fromX, fromY, radius, found);
    expect([...found.entity.slice(0, found.count).sort()]).toEqual(entities.filter((e) => !list[e - 1][2] && near(e)));
  };
  fc.assert(fc.property(size, size, edges, suits, points, fc.tuple(share, share), share, share, check), {
    seed: 1,
    numRuns: 2000,
  });
});
