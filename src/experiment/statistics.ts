import { cos, HALF_PI, sin } from '../../engine/math/exact.ts';

export interface Statistics {
  readonly n: number;
  /** Null without values. */
  readonly mean: number | null;
  /** The sample standard deviation, and Student's 95% interval for the mean. Null with fewer than two values. */
  readonly sd: number | null;
  readonly low: number | null;
  readonly high: number | null;
}

/** The chance that Student's |t| is below sqrt(degrees) tan(angle), which for whole degrees is a finite sum. */
function coverage(angle: number, degrees: number): number {
  const [odd, cosine] = [degrees % 2, cos(angle)];
  let [sum, term] = [0, odd ? cosine : 1];
  for (let power = odd; power <= degrees - 2; power += 2) {
    sum += term;
    term *= (cosine * cosine * (power + 1)) / (power + 2);
  }
  return odd ? (angle + sin(angle) * sum) / HALF_PI : sin(angle) * sum;
}

/** How many standard errors a 95% interval reaches to each side. */
function criticalT(degrees: number): number {
  let [low, high] = [0, HALF_PI];
  for (let halving = 0; halving < 50; halving++) {
    const middle = (low + high) / 2;
    if (coverage(middle, degrees) < 0.95) low = middle;
    else high = middle;
  }
  return (Math.sqrt(degrees) * sin(low)) / cos(low);
}

export function statisticsOf(values: readonly number[]): Statistics {
  const n = values.length;
  if (n < 2) return { n, mean: values[0] ?? null, sd: null, low: null, high: null };
  // Summed as offsets from the first, so that equal values have exactly no spread.
  const mean = values[0] + values.reduce((sum, value) => sum + (value - values[0]), 0) / n;
  const sd = Math.sqrt(values.reduce((sum, value) => sum + (value - mean) * (value - mean), 0) / (n - 1));
  const reach = sd === 0 ? 0 : (criticalT(n - 1) * sd) / Math.sqrt(n);
  return { n, mean, sd, low: mean - reach, high: mean + reach };
}
