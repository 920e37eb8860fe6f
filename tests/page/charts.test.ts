import { expect, test } from 'vitest';
import { rampColour, seriesColour, wordColours } from '../../src/app/panels/charts/figure/colours.ts';
import { linesFigure } from '../../src/app/panels/charts/kinds/lines.ts';
import { BandColours, mullerFigure } from '../../src/app/panels/charts/kinds/muller.ts';
import { treeFigure } from '../../src/app/panels/charts/kinds/tree.ts';

const line = (label, x, y) => ({
  label,
  colour: '',
  dash: [],
  width: 1,
  x: Float64Array.from(x),
  y: Float64Array.from(y),
});
const lineages = (sizes, total) => ({
  of: 'lineage' as const,
  ticks: [0],
  totals: [total],
  progress: 1,
  bands: sizes.map((size, group) => ({ group, counts: [size] })),
});

test('a word that names a hue has it, and no two words share a colour', () => {
  expect(wordColours(['red', 'plain', 'blue', 'pink', 'purple'])).toEqual([1, 2, 0, 3, 4].map(seriesColour));
  expect(rampColour(1)).toContain('var(--ramp-4) 100%');
});

test('the largest bands have the full hues, and the others keep their colours when one overtakes another', () => {
  const colours = new BandColours();
  const before = colours.of(lineages([9, 8, 7, 6, 5, 4, 3, 2, 1], 50));
  const after = colours.of(lineages([9, 8, 7, 6, 5, 4, 3, 2, 10], 60));
  expect(after).toEqual([...before.slice(0, 6), before[8], before[7], before[6]]);
});

test("a Muller plot's table adds up to the total", () => {
  expect(mullerFigure('hare', 'lineage', lineages([3, 2], 9), 0, new BandColours()).table()).toEqual([
    ['tick', 'total', 'founder 0', 'founder 1', 'all others'],
    [0, 9, 3, 2, 4],
  ]);
});

test('lines with different ticks share one table, with gaps, and a log axis reaches the least of them', () => {
  const lines = [line('a', [0, 2], [0.003, Number.NaN]), line('b', [0, 1], [5, 6])];
  const figure = linesFigure(lines, { title: '', axis: '', now: 1, log: true });
  expect(figure.table()).toEqual([
    ['tick', 'a', 'b'],
    [0, 0.003, 5],
    [1, undefined, 6],
    [2, undefined, undefined],
  ]);
  expect(figure.y.range[0]).toBeCloseTo(0.001, 9);
});

test('a fork has the mean of its tips, or for a choice only what they share', () => {
  const tip = (uid, alive) => ({ tick: 9, tips: 1, uid, alive });
  const tree = { tick: 0, tips: 2, children: [{ tick: 4, tips: 2, children: [tip(1, true), tip(2, false)] }] };
  const values = new Map([
    [1, 0],
    [2, 1],
  ]);
  const lastColumn = (labels?) =>
    (treeFigure('hare', tree, { quantity: { name: 'q', labels }, values, progress: 1 }).table() as unknown[][]).map(
      (row) => row.at(-1),
    );
  expect(lastColumn()).toEqual(['q', 0.5, 0, 1]);
  expect(lastColumn(['dark', 'light'])).toEqual(['q', undefined, 'dark', 'light']);
});
