/** How a number's control moves and what it shows. Tweakpane's own `step` is not used for fractions: it multiplies in
 * binary, so that 48 steps of 0.01 come to 0.48000000000000004, and it bends what is typed too. */

import { clamp } from '../../../../engine/math/exact.ts';
import type { Control } from '../../../scenario/controls.ts';

/** A range wider than this gets a number field alone, as a slider over it would be too coarse to use. */
export const WIDEST_SLIDER = 20_000;

type Scale = Pick<Control, 'min' | 'max' | 'step' | 'whole' | 'value'>;

export function slides({ min, max }: Scale): boolean {
  return min !== undefined && max !== undefined && max - min <= WIDEST_SLIDER;
}

/** Where a short slider should end, if the file's value lies so low in its range that every drag would be a leap. */
export function nearEnd({ min = 0, max = 0 }: Scale, written: number): number | undefined {
  if (written <= 0 || min < 0 || written - min >= (max - min) / 10) return undefined;
  const end = Number((4 * written).toPrecision(1));
  return end < max ? end : undefined;
}

/** How far an arrow key moves it. */
export function keyStep(scale: Scale): number {
  const { min = 0, max = 0, step, whole, value } = scale;
  return step ?? (whole ? 1 : (slides(scale) ? (max - min) / 100 : Math.abs(value as number) / 10) || 0.1);
}

/** The short decimal nearest to where a drag or an arrow key has left it. */
export function onNotch(scale: Scale, moved: number): number {
  const { min = Number.NEGATIVE_INFINITY, max = Number.POSITIVE_INFINITY, step, whole } = scale;
  if (moved <= min || moved >= max) return clamp(moved, min, max);
  const notch = step ?? (whole ? 1 : Number(`1e${Math.floor(Math.log10(keyStep(scale))) - 1}`));
  return clamp(Number((Math.round(moved / notch) * notch).toPrecision(15)), min, max);
}

/** In full, unless it has more digits than anyone would type, as a third or π has. */
export function formatNumber(number: number): string {
  const isShort = Number.isInteger(number) || Number(number.toPrecision(12)) === number;
  const shown = isShort ? number : Number(number.toPrecision(6));
  return shown !== 0 && Math.abs(shown) < 0.001 ? shown.toExponential() : String(shown);
}
