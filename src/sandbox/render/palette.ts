import { blendColours, PALETTE } from '../../../engine/base/colour.ts';

/** From low to high. It rises in brightness all the way, so it can be read without telling hues apart. */
export const RAMP = [0x5a5fe0, 0x36b5a0, 0xffe95c] as const;

export const GROUND_COLOUR = 0x131b22;

const { amber, blue, brown, green, grey, orange, pink, red, teal, white, yellow } = PALETTE;
const [ICE, INDIGO, SEA, WINE] = [0xb8e2ff, 0x5a5fe0, 0x1f8a78, 0xb0305a];

// The first seven of each list differ in lightness as well as hue, and stay apart under each kind of colour blindness,
// on either ground.
/** What has no colour of its own takes these in turn. */
export const DEFAULT_COLOURS = [amber, blue, SEA, white, INDIGO, brown, ICE, WINE, pink, yellow, green];
/** Green comes last, as it is the usual colour of the ground that creatures stand on. */
const CHOICE_COLOURS = [blue, red, yellow, INDIGO, white, WINE, ICE, grey, orange, pink, teal, green];
/** True black would be lost on the ground. */
const CHARCOAL = 0x454c55;

/** `share` is from 0 to 1, along two or more colours. */
export function onRamp(ramp: readonly number[], share: number): number {
  const place = share * (ramp.length - 1);
  const below = Math.min(Math.floor(place), ramp.length - 2);
  return blendColours(ramp[below], ramp[below + 1], place - below);
}

/** A word that names a colour gets that one, and the rest get others in turn. */
export function coloursOfChoices(words: readonly string[]): number[] {
  const named = words.map((word) => (word === 'black' ? CHARCOAL : Object.hasOwn(PALETTE, word) ? PALETTE[word] : -1));
  const left = CHOICE_COLOURS.filter((colour) => !named.includes(colour));
  const free = left.length > 0 ? left : CHOICE_COLOURS;
  let taken = 0;
  return named.map((colour) => (colour >= 0 ? colour : free[taken++ % free.length]));
}
