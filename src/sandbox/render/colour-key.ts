import { formatColour } from '../../../engine/base/colour.ts';

/** What the colours of a field, or of creatures, stand for. It has either `labels` or a `range`. */
export interface ColourKey {
  readonly name: string;
  /** As 0xRRGGBB: one for each label, or a ramp over the range. */
  readonly colours: readonly number[];
  readonly labels?: readonly string[];
  readonly range?: readonly [low: number, high: number];
  readonly unit?: string;
}

/** For a picture that has no text of its own. */
export function keyInWords({ name, colours, labels, range = [0, 1], unit }: ColourKey): string {
  const named = colours.map(formatColour);
  if (labels) return `${name}: ${labels.map((label, i) => `${named[i]} ${label}`).join(', ')}`;
  const [low, high] = range.map((end) => Number(end.toPrecision(3)));
  return `${name}: ${named.join(' to ')} from ${low} to ${high}${unit ? ` ${unit}` : ''}`;
}
