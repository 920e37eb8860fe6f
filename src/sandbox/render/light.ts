/** Pictures on a light ground, for projectors and print. Scenarios choose their colours for a dark one. */

import { convertOklabToRgb, convertRgbToOklab } from 'culori/fn';
import { clamp } from '../../../engine/math/exact.ts';
import type { Frame } from './frame.ts';
import { SPRITE_WORDS, type Sprites } from './painter.ts';
import { GROUND_COLOUR } from './palette.ts';

/** Lightness is Oklab's, from 0 to 1. The dark ground's becomes nearly white, and white becomes a dark grey. */
const [DARK_GROUND, LIGHT_GROUND, FROM_WHITE] = [0.22, 0.985, 0.36];
/** A colour that no screen can show at its new lightness loses this share of its chroma, until one can. */
const CHROMA_STEP = 0.06;
/** Colours that are the same in these bits are taken as one, so that each is worked out once in a crowd. */
const [KEPT_BITS, MOST_KNOWN] = [0xfcfcfc, 50_000];

const known = new Map<number, number>();

function reverseLightness(rgb: number): number {
  const [r, g, b] = [16, 8, 0].map((shift) => ((rgb >> shift) & 255) / 255);
  const colour = convertRgbToOklab({ r, g, b });
  const above = Math.max(0, colour.l - DARK_GROUND) / (1 - DARK_GROUND);
  const l = LIGHT_GROUND - above * (LIGHT_GROUND - FROM_WHITE);
  for (let chroma = 1; ; chroma *= 1 - CHROMA_STEP) {
    const shown = convertOklabToRgb({ l, a: colour.a * chroma, b: colour.b * chroma });
    const channels = [shown.r, shown.g, shown.b].map((channel) => Math.round(255 * channel));
    if (channels.every((channel) => channel === clamp(channel, 0, 255)))
      return (channels[0] << 16) | (channels[1] << 8) | channels[2];
  }
}

/** The colour of the same hue that stands out from a light ground as this one does from the dark. It keeps any opacity
 * in the top byte. */
export function onLight(colour: number): number {
  const key = colour & KEPT_BITS;
  let rgb = known.get(key);
  if (rgb === undefined) {
    if (known.size === MOST_KNOWN) known.clear();
    rgb = reverseLightness(key);
    known.set(key, rgb);
  }
  return (colour & 0xff000000) | rgb;
}

export function groundOf({ light }: Pick<Frame, 'light'>): number {
  return light ? onLight(GROUND_COLOUR) : GROUND_COLOUR;
}

function recolour({ buffer, count }: Sprites): void {
  const words = new Uint32Array(buffer);
  for (let at = SPRITE_WORDS - 1; at < count * SPRITE_WORDS; at += SPRITE_WORDS) words[at] = onLight(words[at]);
}

/** The frame's sprites and poses are changed in place. */
export function toLight<Drawn extends Frame>(frame: Drawn): Drawn {
  recolour(frame.ground);
  recolour(frame.sprites);
  for (const pose of frame.tracks?.poses ?? []) pose.colour = onLight(pose.colour);
  return {
    ...frame,
    light: true,
    layers: frame.layers.map((one) => ({ ...one, colour: onLight(one.colour), palette: one.palette?.map(onLight) })),
    keys: frame.keys.map((key) => ({ ...key, colours: key.colours.map(onLight) })),
  };
}
