import type { HeatMap } from '../../../../sandbox/charts/heat-map.ts';
import type { OverTime } from '../../../../sandbox/charts/run-charts.ts';
import { BACKGROUND, faded, rampColour, TEXT } from '../figure/colours.ts';
import type { Figure } from '../figure/figure.ts';
import { percent, quantityAxis, tickAxis } from './axes.ts';
import { lineThrough, stroke } from './marks.ts';

/** This share of the cells lies within the ramp. The founders are often all alike, and would leave the rest dim. */
const WITHIN_RAMP = 0.98;
const SHADES = 48;

export function heatMapFigure(species: string, map: OverTime<HeatMap>, now: number): Figure {
  const { quantity, low, step, rows, columns, progress } = map;
  const ticks = columns.map(({ tick }) => tick);
  const shares = columns.map(({ counts }) => {
    const total = counts.reduce((sum, count) => sum + count);
    return Array.from(counts, (count) => count && count / total);
  });
  const filled = Float64Array.from(shares.flat().filter((share) => share > 0)).sort();
  const top = filled[Math.floor(WITHIN_RAMP * filled.length)] ?? 1;
  const byShade = Array.from({ length: SHADES + 1 }, (): [column: number, row: number][] => []);
  for (const [i, column] of shares.entries())
    for (const [row, share] of column.entries())
      if (share > 0) byShade[Math.round(SHADES * Math.min(1, share / top))].push([i, row]);
  // One value alone would fill the whole plot.
  const margin = rows === 1 ? 4 : 0;
  const edge = (row: number): number => low + row * step;
  const midway = (i: number): number => ((ticks[i - 1] ?? ticks[i] - 2) + (ticks[i] ?? ticks[i - 1] + 2)) / 2;
  return {
    title: `${species}: ${quantity.name} over time`,
    x: tickAxis(ticks),
    y: quantityAxis(quantity, [edge(-margin), edge(rows + margin)], step >= 1),
    now,
    progress,
    ramp: { label: 'share of the living', low: '0%', high: percent(top) + (top < (filled.at(-1) ?? 0) ? '+' : '') },
    key: quantity.labels ? [] : [{ label: 'mean', colour: TEXT, dash: [] }],
    paint(area) {
      for (const [shade, cells] of byShade.entries()) {
        area.fillWith(rampColour(shade / SHADES));
        for (const [i, row] of cells) area.box([midway(i), midway(i + 1)], [edge(row), edge(row + 1)]);
      }
      const means = lineThrough(
        area,
        ticks,
        columns.map(({ mean }) => mean ?? Number.NaN),
      );
      stroke(area, means, { colour: faded(BACKGROUND, 85), width: 3 });
      stroke(area, means, { colour: TEXT, width: 1.25 });
    },
    table: () => [
      ['tick', ...(quantity.labels ? [quantity.name] : ['from', 'to']), 'count'],
      ...columns.flatMap(({ tick, counts }) =>
        Array.from(counts, (count, row) => [
          tick,
          ...(quantity.labels ? [quantity.labels[row]] : [edge(row), edge(row + 1)]),
          count,
        ]),
      ),
    ],
  };
}
