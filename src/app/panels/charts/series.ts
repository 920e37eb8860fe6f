import type { LegendEntry } from '../../../sandbox/render/looks.ts';
import type { Line } from '../../worker/protocol.ts';
import type { Series } from './plot.ts';

const DASHES = [[], [5, 3], [2, 3], [8, 3, 2, 3]];

/** Each line in its species' colour. A ghost's is thin and faint, and the older the fainter. */
export function seriesOf(lines: readonly Line[], legend: readonly LegendEntry[]): Series[] {
  const ghosts = [...new Set(lines.flatMap(({ ghost }) => ghost ?? []))].reverse();
  return lines.flatMap(({ species, ghost, ticks, values }) => {
    const index = legend.findIndex(({ name }) => name === species);
    if (index < 0) return [];
    return {
      label: ghost ? `${species}, ${ghost}` : species,
      colour: legend[index].colour + (ghost ? ['80', '58', '38'][ghosts.indexOf(ghost)] : ''),
      dash: DASHES[index % DASHES.length],
      width: ghost ? 1 : 1.75,
      x: ticks,
      y: values,
    };
  });
}
