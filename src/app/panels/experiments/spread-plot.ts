import type UPlot from 'uplot';
import type { Statistics } from '../../../experiment/statistics.ts';
import { AXIS, type Plot } from '../charts/plot.ts';

const [LINE, BAND] = ['#6fd3a4', '#6fd3a433'];

/** The mean for each value, in a band of one standard deviation either way. The values stand evenly, as listed. */
export function drawSpread(plot: Plot, labels: readonly string[], statistics: readonly Statistics[]): void {
  const offset = (sign: number): (number | null)[] =>
    statistics.map(({ mean, sd }) => (mean === null ? null : mean + sign * (sd ?? 0)));
  const places = labels.map((_, i) => i);
  const edge: UPlot.Series = { stroke: BAND, points: { show: false } };
  const every = Math.ceil(labels.length / 8);
  plot.draw(JSON.stringify(labels), [places, offset(0), offset(1), offset(-1)], {
    scales: { x: { time: false, range: [-0.3, labels.length - 0.7] } },
    axes: [
      {
        ...AXIS,
        size: 24,
        splits: () => places.filter((i) => i % every === 0),
        values: (_plot, splits) => splits.map((i) => labels[i]),
      },
      { ...AXIS, size: 44, space: 24 },
    ],
    series: [{}, { stroke: LINE, width: 2, points: { show: true, size: 7, fill: LINE } }, edge, edge],
    bands: [{ series: [2, 3], fill: BAND }],
  });
}
