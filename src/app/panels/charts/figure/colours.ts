/** The charts' colours, in terms of the theme's variables. */

import { parseColour } from '../../../../../engine/base/colour.ts';
import type { LegendEntry } from '../../../../sandbox/render/looks.ts';
import { isLight, lightForm } from '../../../player/colour-scheme.ts';

export const TEXT = 'var(--text)';
export const MUTED = 'var(--muted)';
export const BACKGROUND = 'var(--panel)';
export const CHOSEN = 'var(--warning)';
export const REST = 'var(--series-rest)';
export const RAMP = [1, 2, 3, 4].map((stop) => `var(--ramp-${stop})`);

export const HUES = 7;
const STRENGTHS = [100, 62, 38];
/** The places in the series of the hues that these words bring to mind. */
const NAMED = new Map(Object.entries({ blue: 0, red: 1, yellow: 2, purple: 3, pink: 3, green: 4, teal: 4, orange: 5 }));

function mix(colour: string, percent: number, other: string): string {
  return `color-mix(in srgb, ${colour} ${percent}%, ${other})`;
}

export function faded(colour: string, percent: number): string {
  return mix(colour, percent, 'transparent');
}

/** When the hues are used up, they come round again fainter. */
export function seriesColour(place: number): string {
  const [hue, round] = [`var(--series-${(place % HUES) + 1})`, Math.floor(place / HUES) % STRENGTHS.length];
  return round === 0 ? hue : mix(hue, STRENGTHS[round], BACKGROUND);
}

/** A word that names a hue gets that one, and the rest get others in turn. */
export function wordColours(words: readonly string[]): string[] {
  const named = words.map((word) => NAMED.get(word));
  let next = 0;
  return named.map((place, i) => {
    if (place !== undefined && named.indexOf(place) === i) return seriesColour(place);
    while (named.includes(next)) next++;
    return seriesColour(next++);
  });
}

/** `share` is from 0 to 1. It is rounded, so that there are few colours to look up. */
export function rampColour(share: number): string {
  const place = share * (RAMP.length - 1);
  const below = Math.min(Math.floor(place), RAMP.length - 2);
  return mix(RAMP[below + 1], 4 * Math.round(25 * (place - below)), RAMP[below]);
}

/** A line with none of red, green and blue above this would be lost on the panel. */
const TOO_DARK = 0x50;

/** A species' colour, as the world shows it in each theme. One that is shaded up from the ground has its other end. */
export function speciesColour({ colour: low, towards = low }: LegendEntry): string {
  const colour = [16, 8, 0].some((shift) => ((parseColour(low) >> shift) & 255) > TOO_DARK) ? low : towards;
  return `light-dark(${lightForm(colour)}, ${colour})`;
}

/** Fills in the variables and the theme as they stand at an element. */
export function coloursAt(element: Element): (css: string) => string {
  const [style, known] = [getComputedStyle(element), new Map<string, string>()];
  const resolve = (css: string): string =>
    css
      .replace(/var\((--[\w-]+)\)/g, (_all, name) => style.getPropertyValue(name))
      .replace(/light-dark\((#\w+), (#\w+)\)/g, isLight(element) ? '$1' : '$2');
  return (css) => {
    const colour = known.get(css) ?? resolve(css);
    known.set(css, colour);
    return colour;
  };
}
