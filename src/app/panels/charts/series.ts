import type { MeasureLine } from '../../worker/protocol.ts';
import { faded } from './figure/colours.ts';
import type { Series } from './plot.ts';

const DASHES = [[], [5, 3], [2, 3], [8, 3, 2, 3], [12, 4], [6, 2, 2, 2, 2, 2], [2, 6]];
/** In percent, from the latest earlier run to the oldest. */
const OPACITIES = [50, 35, 22];

export interface LineStyle {
  readonly name: string;
  readonly colour: string;
  readonly label?: string;
  /** If left out, it follows from the style's place in its list. */
  readonly dash?: readonly number[];
}

/** Each line in the style of its name. An earlier run's line is thin and faint, and the older the fainter.
 * Side A of a forked run is broad and pale, so that it shows under side B where the two agree. */
export function seriesOf<Line extends Omit<MeasureLine, 'species'>>(
  lines: readonly Line[],
  nameOf: (line: Line) => string,
  styles: readonly LineStyle[],
): Series[] {
  const comparisons = [...new Set(lines.flatMap(({ comparison }) => comparison ?? []))].reverse();
  return lines.flatMap((line) => {
    const { comparison, side, ticks: x, values: y } = line;
    const index = styles.findIndex(({ name }) => name === nameOf(line));
    if (index < 0) return [];
    const { name, colour, label = name, dash = DASHES[index % DASHES.length] } = styles[index];
    if (side === 'A') return { label: `${label}, side A`, colour: faded(colour, 42), dash: [], width: 4.5, x, y };
    if (!comparison) return { label: side ? `${label}, side ${side}` : label, colour, dash, width: 1.75, x, y };
    const faint = faded(colour, OPACITIES[comparisons.indexOf(comparison)]);
    return { label: `${label}, ${comparison}`, colour: faint, dash, width: 1, x, y };
  });
}
