import type { MeasureLine } from '../../worker/protocol.ts';
import type { Series } from './plot.ts';

const DASHES = [[], [5, 3], [2, 3], [8, 3, 2, 3]];
/** In percent, from the latest comparison run to the oldest. */
const OPACITIES = [50, 35, 22];

export interface LineStyle {
  readonly name: string;
  readonly colour: string;
  readonly label?: string;
  /** If left out, it follows from the style's place in its list. */
  readonly dash?: readonly number[];
}

/** Each line in the style of its name. A comparison run's line is thin and faint, and the older the fainter. */
export function seriesOf<Line extends Omit<MeasureLine, 'species'>>(
  lines: readonly Line[],
  nameOf: (line: Line) => string,
  styles: readonly LineStyle[],
): Series[] {
  const comparisons = [...new Set(lines.flatMap(({ comparison }) => comparison ?? []))].reverse();
  return lines.flatMap((line) => {
    const { comparison, ticks: x, values: y } = line;
    const index = styles.findIndex(({ name }) => name === nameOf(line));
    if (index < 0) return [];
    const { name, colour, label = name, dash = DASHES[index % DASHES.length] } = styles[index];
    if (!comparison) return { label, colour, dash, width: 1.75, x, y };
    const faint = `color-mix(in srgb, ${colour} ${OPACITIES[comparisons.indexOf(comparison)]}%, transparent)`;
    return { label: `${label}, ${comparison}`, colour: faint, dash, width: 1, x, y };
  });
}
