/**
 * Transcendental functions built from + - * / alone. The built-in ones differ between JavaScript engines in the
 * last bit, which is enough to make a replay drift.
 */

// biome-ignore lint/suspicious/noApproximativeNumericConstant: written out, it can be inlined where Math.PI cannot
export const PI: number = 3.141592653589793;
export const TAU = 2 * PI;
export const HALF_PI = PI / 2;
export const QUARTER_PI = PI / 4;

// Cody and Waite's splits of pi/2 and ln 2, with the values that fdlibm uses. The leading parts end in zero bits,
// so multiplying them by a small whole number is exact.
const HALF_PI_HIGH = 1.5707963267341256;
const HALF_PI_MIDDLE = 6.077100506303966e-11;
const HALF_PI_LOW = 2.0222662487959506e-21;
const LN2_HIGH = 0.6931471803691238;
const LN2_LOW = 1.9082149292705877e-10;

/** Beyond this the split of pi/2 is no longer exact, so angles are first reduced by a plain remainder. */
const LARGEST_EXACT_ANGLE = 1e6;

function sineSeries(r: number): number {
  const s = r * r;
  const tail = -1 / 39916800 + s * (1 / 6227020800 + s * (-1 / 1307674368000 + s * (1 / 355687428096000)));
  return r + r * s * (-1 / 6 + s * (1 / 120 + s * (-1 / 5040 + s * (1 / 362880 + s * tail))));
}

function cosineSeries(r: number): number {
  const s = r * r;
  const tail = -1 / 3628800 + s * (1 / 479001600 + s * (-1 / 87178291200 + s * (1 / 20922789888000)));
  return 1 + s * (-1 / 2 + s * (1 / 24 + s * (-1 / 720 + s * (1 / 40320 + s * tail))));
}

function reduced(angle: number): number {
  return Math.abs(angle) > LARGEST_EXACT_ANGLE ? angle % TAU : angle;
}

function beyondQuarterTurns(angle: number, k: number): number {
  return angle - k * HALF_PI_HIGH - k * HALF_PI_MIDDLE - k * HALF_PI_LOW;
}

function shiftedSine(angle: number, quarterTurns: number): number {
  const x = reduced(angle);
  const k = Math.floor(x * (2 / PI) + 0.5);
  const r = beyondQuarterTurns(x, k);
  const quadrant = (k + quarterTurns) & 3;
  const value = quadrant & 1 ? cosineSeries(r) : sineSeries(r);
  return quadrant & 2 ? -value : value;
}

export function sin(angle: number): number {
  return shiftedSine(angle, 0);
}

export function cos(angle: number): number {
  return shiftedSine(angle, 1);
}

/** By quadrant, the sine and the cosine of its start. */
const QUADRANT_SINE = Float64Array.of(0, 1, 0, -1);
const QUADRANT_COSINE = Float64Array.of(1, 0, -1, 0);

/** A unit vector. Hot loops keep one and aim it again and again. */
export class Direction {
  x = 0.5;
  y = 0.5;

  /** Points it along a heading: x is `sin(heading)` and y is `-cos(heading)`, for less than either costs alone. */
  aim(heading: number): this {
    const angle = reduced(heading);
    const k = Math.floor(angle * (2 / PI) + 0.5);
    const r = beyondQuarterTurns(angle, k);
    const sine = sineSeries(r);
    const cosine = cosineSeries(r);
    this.x = QUADRANT_COSINE[k & 3] * sine + QUADRANT_SINE[k & 3] * cosine;
    this.y = QUADRANT_SINE[k & 3] * sine - QUADRANT_COSINE[k & 3] * cosine;
    return this;
  }
}

const ATAN_OF_EIGHTHS = Float64Array.of(
  0,
  0.12435499454676144,
  0.24497866312686414,
  0.35877067027057225,
  0.4636476090008061,
  0.5585993153435624,
  0.6435011087932844,
  0.7188299996216245,
  QUARTER_PI,
);

/** The arctangent of a ratio in [0, 1], as a short series about the nearest eighth. */
function atanOfRatio(ratio: number): number {
  const eighths = (ratio * 8 + 0.5) | 0;
  const u = (ratio - eighths / 8) / (1 + (ratio * eighths) / 8);
  const s = u * u;
  const series = -1 / 3 + s * (1 / 5 + s * (-1 / 7 + s * (1 / 9 + s * (-1 / 11 + s * (1 / 13 + s * (-1 / 15))))));
  return ATAN_OF_EIGHTHS[eighths] + (u + u * s * series);
}

/** For finite arguments. Unlike the built-in it ignores the sign of a zero. */
export function atan2(y: number, x: number): number {
  const across = Math.abs(x);
  const up = Math.abs(y);
  if (up === 0) return x < 0 ? PI : 0;
  // Which octant it is in cannot be predicted, so each reflection is made by multiplying with a 0 or a 1.
  const steep = +(up > across);
  const behind = +(x < 0);
  const acute = steep * HALF_PI + (1 - 2 * steep) * atanOfRatio(Math.min(up, across) / Math.max(up, across));
  return (1 - 2 * +(y < 0)) * (behind * PI + (1 - 2 * behind) * acute);
}

const WIDEST_POWER = 540;
const POWERS_OF_TWO = new Float64Array(2 * WIDEST_POWER + 1).fill(1);
for (let k = 1; k <= WIDEST_POWER; k++) {
  POWERS_OF_TWO[WIDEST_POWER + k] = POWERS_OF_TWO[WIDEST_POWER + k - 1] * 2;
  POWERS_OF_TWO[WIDEST_POWER - k] = POWERS_OF_TWO[WIDEST_POWER - k + 1] / 2;
}

/** Scales in two steps, since 2^k itself may not fit where the result does. */
function timesPowerOfTwo(value: number, k: number): number {
  const half = k >> 1;
  return value * POWERS_OF_TWO[WIDEST_POWER + half] * POWERS_OF_TWO[WIDEST_POWER + k - half];
}

export function exp(x: number): number {
  if (x > 710) return Number.POSITIVE_INFINITY;
  if (x < -746) return 0;
  const k = Math.floor(x * Math.LOG2E + 0.5);
  const r = x - k * LN2_HIGH - k * LN2_LOW;
  const s = r * r;
  // Even and odd terms are summed apart, which lets the processor work on both at once.
  const even = 1 / 2 + s * (1 / 24 + s * (1 / 720 + s * (1 / 40320 + s * (1 / 3628800 + s * (1 / 479001600)))));
  const odd = 1 / 6 + s * (1 / 120 + s * (1 / 5040 + s * (1 / 362880 + s * (1 / 39916800 + s * (1 / 6227020800)))));
  return timesPowerOfTwo(1 + (r + s * (even + r * odd)), k | 0);
}

/** Brains' sums seldom go beyond this. */
const TABLED_UP_TO = 16;
export const EXP_OF_SIXTEENTHS = Float64Array.from({ length: 32 * TABLED_UP_TO + 1 }, (_, k) =>
  exp(k / 16 - TABLED_UP_TO),
);

/** 1 / (1 + exp(-x)), by a short series about the nearest sixteenth. */
export function sigmoid(x: number): number {
  if (!(Math.abs(x) < TABLED_UP_TO)) return 1 / (1 + exp(-x));
  const k = (16 * TABLED_UP_TO + 0.5 - 16 * x) | 0;
  const r = TABLED_UP_TO - k / 16 - x;
  const s = r * r;
  const series = 1 + r + s * (1 / 2 + r * (1 / 6) + s * (1 / 24 + r * (1 / 120) + s * (1 / 720 + r * (1 / 5040))));
  return 1 / (1 + EXP_OF_SIXTEENTHS[k] * series);
}

export function log(x: number): number {
  if (x === 0) return Number.NEGATIVE_INFINITY;
  if (!(x > 0)) return Number.NaN;
  if (x === Number.POSITIVE_INFINITY) return x;
  let mantissa = x;
  let k = 0;
  for (; mantissa > Math.SQRT2; k++) mantissa /= 2;
  for (; mantissa < Math.SQRT1_2; k--) mantissa *= 2;
  const u = (mantissa - 1) / (mantissa + 1);
  const s = u * u;
  let series = 0;
  for (let n = 23; n >= 3; n -= 2) series = s * (1 / n + series);
  return k * LN2_HIGH + (2 * u + (2 * u * series + k * LN2_LOW));
}

/** The same direction as an angle in [-pi, pi]. */
export function wrapAngle(angle: number): number {
  // Most angles are within one turn, and whether they need it is a branch that a processor cannot predict.
  const once = angle + TAU * (+(angle < -PI) - +(angle > PI));
  if (!(Math.abs(once) > PI)) return once;
  return wrapAngle(angle % TAU);
}

/** The heading, clockwise from up, of an offset whose y runs down. */
export function bearing(dx: number, dy: number): number {
  return atan2(dx, -dy);
}

/** Turns the shorter way, by at most `limit`. It arrives exactly, and an exact half turn goes anticlockwise. */
export function turnTowards(angle: number, target: number, limit: number): number {
  const gap = wrapAngle(target - angle);
  if (Math.abs(gap) <= limit) return target;
  return wrapAngle(gap > 0 && gap < PI ? angle + limit : angle - limit);
}

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(value, high));
}

export function length(dx: number, dy: number): number {
  return Math.sqrt(dx * dx + dy * dy);
}
