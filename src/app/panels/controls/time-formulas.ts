/** The formulas that make a knob ramp or oscillate. */

export interface Variation {
  readonly shape: 'ramp' | 'wave' | 'steps';
  /** A switch has neither. */
  readonly from?: number;
  readonly to?: number;
  /** The ramp's length, or the period. */
  readonly ticks: number;
  /** The tick at which it is at `from`. */
  readonly start: number;
}

const tidy = (number: number): number => Number(number.toPrecision(12));

export function timeFormula({ shape, from, to, ticks, start }: Variation): string {
  const since = start === 0 ? 'tick' : `(tick - ${start})`;
  // The phase is a sum, as % keeps the sign of a tick before the start.
  const offset = (ticks - (start % ticks)) % ticks;
  const isLaterHalf = `${offset === 0 ? 'tick' : `(tick + ${offset})`} % ${ticks} >= ${ticks / 2}`;
  if (from === undefined || to === undefined) return `= ${isLaterHalf}`;
  if (shape === 'steps') return `= ${isLaterHalf} ? ${to} : ${from}`;
  const plus = (amount: number): string => `${amount < 0 ? '-' : '+'} ${Math.abs(tidy(amount))}`;
  return shape === 'ramp'
    ? `= ${from} ${plus(to - from)} * clamp(${since} / ${ticks}, 0, 1)`
    : `= ${tidy((from + to) / 2)} ${plus((from - to) / 2)} * cos(2 * pi * ${since} / ${ticks})`;
}
