/** The functions of engine/math/exact.ts that kernels use, with the same steps in the same order. */
import { first, gather, get, Numbers, pairOf, second, whole } from './arrays';

const PI: f64 = Math.PI;
const TAU: f64 = 2 * PI;
const HALF_PI_HIGH: f64 = 1.5707963267341256;
const HALF_PI_MIDDLE: f64 = 6.077100506303966e-11;
const HALF_PI_LOW: f64 = 2.0222662487959506e-21;
const LN2_HIGH: f64 = 0.6931471803691238;
const LN2_LOW: f64 = 1.9082149292705877e-10;

/** A constant in both lanes. V8 loads one that is in memory in one step, and makes any other afresh in several. */
function twice(constants: Numbers, nth: i32 = 0): v128 {
  return v128.load64_splat(constants + 8 * nth);
}

const QUADRANT_SINE = memory.data<f64>([0, 1, 0, -1]);
const QUADRANT_COSINE = memory.data<f64>([1, 0, -1, 0]);

/** The unit vector along a heading, as x and y. */
export function aim(heading: f64): v128 {
  const angle = abs(heading) > 1e6 ? heading % TAU : heading;
  const k = floor(angle * (2 / PI) + 0.5);
  const r = angle - k * HALF_PI_HIGH - k * HALF_PI_MIDDLE - k * HALF_PI_LOW;
  const s = r * r;
  const sineTail: f64 = -1 / 39916800 + s * (1 / 6227020800 + s * (-1 / 1307674368000 + s * (1 / 355687428096000)));
  const sine = r + r * s * (-1 / 6 + s * (1 / 120 + s * (-1 / 5040 + s * (1 / 362880 + s * sineTail))));
  const cosineTail: f64 = -1 / 3628800 + s * (1 / 479001600 + s * (-1 / 87178291200 + s * (1 / 20922789888000)));
  const cosine: f64 = 1 + s * (-1 / 2 + s * (1 / 24 + s * (-1 / 720 + s * (1 / 40320 + s * cosineTail))));
  const startSine = get(QUADRANT_SINE, whole(k) & 3);
  const startCosine = get(QUADRANT_COSINE, whole(k) & 3);
  return pairOf(startCosine * sine + startSine * cosine, startSine * sine - startCosine * cosine);
}

const ATAN_OF_EIGHTHS = memory.data<f64>([
  0, 0.12435499454676144, 0.24497866312686414, 0.35877067027057225, 0.4636476090008061, 0.5585993153435624,
  0.6435011087932844, 0.7188299996216245, 0.7853981633974483,
]);

function atanOfRatio(ratio: f64): f64 {
  const eighths = floor(ratio * 8 + 0.5);
  const place = whole(eighths);
  const u = (ratio - eighths / 8) / (1 + (ratio * eighths) / 8);
  const s = u * u;
  const series: f64 = -1 / 3 + s * (1 / 5 + s * (-1 / 7 + s * (1 / 9 + s * (-1 / 11 + s * (1 / 13 + s * (-1 / 15))))));
  return get(ATAN_OF_EIGHTHS, place) + (u + u * s * series);
}

function atan2(y: f64, x: f64): f64 {
  const across = abs(x);
  const up = abs(y);
  if (up === 0) return x < 0 ? PI : 0;
  const steep = <f64>(up > across);
  const behind = <f64>(x < 0);
  // Unlike `min` and `max`, these take no branch.
  const ups = f64x2.splat(up);
  const acrosses = f64x2.splat(across);
  const acute =
    steep * (PI / 2) +
    (1 - 2 * steep) * atanOfRatio(first(f64x2.div(f64x2.pmin(ups, acrosses), f64x2.pmax(ups, acrosses))));
  return (<f64>1 - 2 * <f64>(y < 0)) * (behind * PI + (1 - 2 * behind) * acute);
}

export function bearing(dx: f64, dy: f64): f64 {
  return atan2(dx, -dy);
}

const TURNS = memory.data<f64>([PI, -PI, TAU]);

function wrappedOnce(angles: v128): v128 {
  const up = v128.and(twice(TURNS, 2), f64x2.lt(angles, twice(TURNS, 1)));
  return f64x2.add(angles, f64x2.sub(up, v128.and(twice(TURNS, 2), f64x2.gt(angles, twice(TURNS)))));
}

/** @called */
function wrappedFromAfar(angle: f64): f64 {
  const once = first(wrappedOnce(f64x2.splat(angle)));
  return abs(once) > PI ? first(wrappedOnce(f64x2.splat(angle % TAU))) : once;
}

/** `wrapAngle` of two angles. */
export function wrapAngles(angles: v128): v128 {
  const once = wrappedOnce(angles);
  if (!v128.any_true(f64x2.gt(f64x2.abs(once), twice(TURNS)))) return once;
  return pairOf(wrappedFromAfar(first(angles)), wrappedFromAfar(second(angles)));
}

function powerOfTwo(k: i32): f64 {
  return reinterpret<f64>((<i64>(k + 1023)) << 52);
}

function exp(x: f64): f64 {
  if (x > 710) return f64.POSITIVE_INFINITY;
  if (x < -746) return 0;
  const k = floor(x * Math.LOG2E + 0.5);
  const r = x - k * LN2_HIGH - k * LN2_LOW;
  const s = r * r;
  const even: f64 = 1 / 2 + s * (1 / 24 + s * (1 / 720 + s * (1 / 40320 + s * (1 / 3628800 + s * (1 / 479001600)))));
  const odd: f64 =
    1 / 6 + s * (1 / 120 + s * (1 / 5040 + s * (1 / 362880 + s * (1 / 39916800 + s * (1 / 6227020800)))));
  const half = <i32>k >> 1;
  return (<f64>1 + (r + s * (even + r * odd))) * powerOfTwo(half) * powerOfTwo(<i32>k - half);
}

const TABLED_UP_TO: f64 = 16;

function sigmoid(x: f64, table: Numbers): f64 {
  if (!(abs(x) < TABLED_UP_TO)) return <f64>1 / (1 + exp(-x));
  return first(tabledSigmoids(f64x2.splat(x), table));
}

/** Of two numbers at once. `table` is EXP_OF_SIXTEENTHS. */
export function sigmoids(x: v128, table: Numbers): v128 {
  if (i64x2.all_true(f64x2.lt(f64x2.abs(x), twice(LIMIT)))) return tabledSigmoids(x, table);
  return sigmoidsFromAfar(x, table);
}

/** @called */
function sigmoidsFromAfar(x: v128, table: Numbers): v128 {
  for (let lane = 0; lane < 2; lane++) x = pairOf(second(x), sigmoid(first(x), table));
  return x;
}

const LIMIT = memory.data<f64>([TABLED_UP_TO]);
const TO_TABLE = memory.data<f64>([16 * TABLED_UP_TO + 0.5, -16, -1 / 16, 6755399441055744.0]);
const SERIES = memory.data<f64>([1, 1 / 2, 1 / 6, 1 / 24, 1 / 120, 1 / 720, 1 / 5040]);

/** Two of the series' terms, from the nth, over the lower one's power of r. */
function twoTerms(nth: i32, r: v128): v128 {
  return f64x2.add(twice(SERIES, nth), f64x2.mul(r, twice(SERIES, nth + 1)));
}

function tabledSigmoids(x: v128, table: Numbers): v128 {
  const one = twice(SERIES);
  const k = f64x2.floor(f64x2.add(twice(TO_TABLE), f64x2.mul(x, twice(TO_TABLE, 1))));
  const r = f64x2.sub(f64x2.add(twice(LIMIT), f64x2.mul(k, twice(TO_TABLE, 2))), x);
  const s = f64x2.mul(r, r);
  const middle = f64x2.mul(s, f64x2.add(twoTerms(3, r), f64x2.mul(s, twoTerms(5, r))));
  const series = f64x2.add(f64x2.add(one, r), f64x2.mul(s, f64x2.add(twoTerms(1, r), middle)));
  // As `whole` does it.
  const places = f64x2.add(k, twice(TO_TABLE, 3));
  const nearest = gather(table + 8 * i32x4.extract_lane(places, 0), table + 8 * i32x4.extract_lane(places, 2));
  return f64x2.div(one, f64x2.add(one, f64x2.mul(nearest, series)));
}
