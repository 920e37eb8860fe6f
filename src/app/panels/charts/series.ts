import type { LegendEntry } from '../../../sandbox/render/looks.ts';
import type { MeasureLine } from '../../worker/protocol.ts';
import type { Series } from './plot.ts';

const DASHES = [[], [5, 3], [2, 3], [8, 3, 2, 3]];

/** Each line in its species' colour. A comparison run's is thin and faint, and the older the fainter. */
export function seriesOf(lines: readonly MeasureLine[], legend: readonly LegendEntry[]): Series[] {
  const comparisons = [...new Set(lines.flatMap(({ comparison }) => comparison ?? []))].reverse();
  return lines.flatMap(({ species, comparison, ticks, values }) => {
    const index = legend.findIndex(({ name }) => name === species);
    if (index < 0) return [];
    return {
      label: comparison ? `${species}, ${comparison}` : species,
      colour: legend[index].colour + (comparison ? ['80', '58', '38'][comparisons.indexOf(comparison)] : ''),
      dash: DASHES[index % DASHES.length],
      width: comparison ? 1 : 1.75,
      x: ticks,
      y: values,
    };
  });
}
