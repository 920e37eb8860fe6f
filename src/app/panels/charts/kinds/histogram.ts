import { grouped } from '../../../../../engine/base/limits.ts';
import type { Bars } from '../../../../sandbox/charts/bars.ts';
import { formatMeasure } from '../../../../sandbox/queries/measures.ts';
import { seriesColour, wordColours } from '../figure/colours.ts';
import type { Figure } from '../figure/figure.ts';
import { quantityAxis } from './axes.ts';

export function histogramFigure(species: string, histogram: Bars): Figure {
  const { low, high, counts, labels, quantity, least, greatest, commonest } = histogram;
  const edge = (bin: number): number => low + (bin * (high - low)) / counts.length;
  const [total, most] = [counts.reduce((sum, count) => sum + count), Math.max(...counts)];
  const summary = labels
    ? `: ${labels.map((label, i) => `${grouped(counts[i])} ${label}`).join(', ')}.`
    : least === greatest
      ? `, all at ${formatMeasure(least)}.`
      : `, between ${formatMeasure(least)} and ${formatMeasure(greatest)}; commonest near ${formatMeasure(commonest)}.`;
  const colours = wordColours(labels ?? []);
  return {
    title: `${species}: ${quantity.name}`,
    x: quantityAxis(quantity, [low, high]),
    y: { label: 'number alive', range: [0, Math.max(4, most * 1.05)], whole: true },
    note: total === 0 ? 'None are alive.' : `${grouped(total)} alive${summary}`,
    paint(area) {
      for (const [bin, count] of counts.entries()) {
        area.fillWith(colours[bin] ?? seriesColour(0));
        area.box([edge(bin + 0.07), edge(bin + 0.93)], [0, count]);
      }
    },
    table: () =>
      labels
        ? [[quantity.name, 'count'], ...labels.map((label, i) => [label, counts[i]])]
        : [['from', 'to', 'count'], ...counts.map((count, bin) => [edge(bin), edge(bin + 1), count])],
  };
}
