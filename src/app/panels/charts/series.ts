import { formatColour } from '../../../../engine/base/colour.ts';
import type { LegendEntry } from '../../../sandbox/render/looks.ts';
import { DEFAULT_COLOURS } from '../../../sandbox/render/palette.ts';
import type { MeasureLine, OwnMeasureLine } from '../../worker/protocol.ts';
import type { Series } from './plot.ts';

const DASHES = [[], [5, 3], [2, 3], [8, 3, 2, 3]];

/** A comparison run's line is thin and faint, and the older the fainter. */
function styled<Line extends Omit<MeasureLine, 'species'>>(
  lines: readonly Line[],
  nameOf: (line: Line) => string,
  key: readonly Pick<LegendEntry, 'name' | 'colour'>[],
): Series[] {
  const comparisons = [...new Set(lines.flatMap(({ comparison }) => comparison ?? []))].reverse();
  return lines.flatMap((line) => {
    const { comparison, ticks, values } = line;
    const index = key.findIndex(({ name }) => name === nameOf(line));
    if (index < 0) return [];
    return {
      label: comparison ? `${nameOf(line)}, ${comparison}` : nameOf(line),
      colour: key[index].colour + (comparison ? ['80', '58', '38'][comparisons.indexOf(comparison)] : ''),
      dash: DASHES[index % DASHES.length],
      width: comparison ? 1 : 1.75,
      x: ticks,
      y: values,
    };
  });
}

/** Each line in its species' colour. */
export function seriesOf(lines: readonly MeasureLine[], legend: readonly LegendEntry[]): Series[] {
  return styled(lines, ({ species }) => species, legend);
}

/** A measure's colour follows from its place among `all`, so it keeps that whichever others are plotted. */
export function ownSeriesOf(lines: readonly OwnMeasureLine[], all: readonly string[]): Series[] {
  const key = all.map((name, i) => ({ name, colour: formatColour(DEFAULT_COLOURS[i % DEFAULT_COLOURS.length]) }));
  return styled(lines, ({ measure }) => measure, key);
}
