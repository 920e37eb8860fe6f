import { clamp } from '../../../../engine/math/exact.ts';
import type { Box } from '../../../../engine/space/area.ts';
import type { Label } from '../../../sandbox/render/painter.ts';
import type { Viewpoint } from './viewpoint.ts';

const [GAP, LINE] = [8, 13];
const MOST_LETTERS = 40;
/** Where else a name may stand, in lines below its usual place. */
const SHIFTS = [0, -1, -2, 1, 2, 3];
const RANKS = { name: 0, place: 1, other: 2 };

/** `x` and `y` are those of its middle, on the screen. */
export interface PlacedLabel extends Box, Pick<Label, 'text' | 'kind'> {}

const overlap = (a: Box, b: Box): boolean =>
  Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < (a.height + b.height) / 2;

const shortened = (text: string): string =>
  text.length > MOST_LETTERS ? `${text.slice(0, MOST_LETTERS - 1).toWellFormed()}…` : text;

/** The names of creatures and places make way for one another and keep on the screen. Any other label that would run
 * into one is left out; a creature's name never is. */
export function layOutLabels(
  labels: readonly Label[],
  { box, scale, screen }: Pick<Viewpoint, 'box' | 'scale' | 'screen'>,
  widthOf: (text: string) => number,
): PlacedLabel[] {
  const placed: PlacedLabel[] = [];
  const within = (at: number, size: number, room: number): number => clamp(at, size / 2, room - size / 2);
  const rank = ({ kind }: Label): number => RANKS[kind ?? 'other'];
  for (const { x, y, text: whole, kind, lift = 0 } of labels.toSorted((a, b) => rank(a) - rank(b))) {
    const [across, down] = [(x - box.x) * scale, (y - box.y) * scale];
    if (across < 0 || down < 0 || across > screen.width || down > screen.height) continue;
    const text = shortened(whole);
    const width = widthOf(text) + GAP;
    const spot = (shift: number): PlacedLabel => ({
      x: kind ? within(across, width, screen.width) : across,
      y: kind ? within(down - lift * scale + shift * LINE, LINE, screen.height) : down,
      width,
      height: LINE - 1,
      text,
      kind,
    });
    const shift = (kind ? SHIFTS : [0]).find((one) => {
      const tried = spot(kind === 'place' ? -one : one);
      return !placed.some((other) => overlap(other, tried));
    });
    if (shift !== undefined || kind === 'name') placed.push(spot((kind === 'place' ? -1 : 1) * (shift ?? 0)));
  }
  return placed;
}
