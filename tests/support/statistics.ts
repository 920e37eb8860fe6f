import { readFileSync } from 'node:fs';
import { loadScenario, Sandbox } from 'ecotone';

/** Figures measured from an original program. Each file names its source. */
export function reference(name) {
  return JSON.parse(readFileSync(new URL(`../reference/${name}.json`, import.meta.url), 'utf8'));
}

export const seeds = (count) => Array.from({ length: count }, (_, i) => i + 1);
export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

export function summarise(values) {
  const centre = mean(values);
  const squares = values.reduce((sum, value) => sum + (value - centre) ** 2, 0);
  return { mean: centre, sd: Math.sqrt(squares / Math.max(1, values.length - 1)), n: values.length };
}

/** Says how a sample misses a figure by more than 4 standard errors plus 2% of its mean, or gives nothing. */
export function miss(label, values, expected) {
  const found = summarise(values.filter((value) => value !== null));
  if (expected.n === 0) return found.n === 0 ? [] : [`${label}: expected no values, found ${found.n}`];
  const error = Math.sqrt(found.sd ** 2 / found.n + expected.sd ** 2 / expected.n);
  const fits = Math.abs(found.mean - expected.mean) <= 4 * error + 0.02 * Math.abs(expected.mean);
  return fits ? [] : [`${label}: expected ${expected.mean} ± ${expected.sd}, found ${found.mean} ± ${found.sd}`];
}

/** Runs a scenario to each checkpoint over many seeds, and lists the figures that it misses. */
export async function missedFigures({ scenario, set, checkpoints, runs, observe, upTo = Number.POSITIVE_INFINITY }) {
  const loaded = await loadScenario(scenario);
  const ticks = Object.keys(checkpoints)
    .map(Number)
    .filter((tick) => tick <= upTo);
  const samples = ticks.map(() => []);
  for (const seed of seeds(runs)) {
    const sandbox = await Sandbox.create(loaded, { seed, set });
    ticks.forEach((tick, i) => {
      sandbox.step(tick - sandbox.tick);
      samples[i].push(observe(sandbox));
    });
  }
  return ticks.flatMap((tick, i) =>
    Object.entries(checkpoints[tick]).flatMap(([name, expected]) => {
      const values = samples[i].map((sample) => sample[name]);
      if (values.includes(undefined)) return [`${name} at ${tick} was not observed`];
      // A bare number is a share of the runs, whose spread follows from the share itself.
      const { n } = Object.values(checkpoints[tick])[0];
      const figure =
        typeof expected === 'number' ? { mean: expected, sd: Math.sqrt(expected * (1 - expected)), n } : expected;
      return miss(`${name} at ${tick}`, values, figure);
    }),
  );
}
