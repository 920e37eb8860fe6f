import { DIED_OF } from '../../../engine/state/named-values.ts';
import type { Measures } from '../queries/measures.ts';

export const MOST_PERIODS = 64;

export interface Deaths {
  /** The edges of the periods: each runs from just after one of these to the next. */
  readonly ticks: readonly number[];
  readonly causes: readonly {
    readonly cause: string;
    /** In each period. */
    readonly counts: readonly number[];
    /** From tick 0 to the present. */
    readonly total: number;
  }[];
}

/** `samples` are a run's measures in tick order, with those of the tick `now` among them. */
export function deathsOf(species: string, samples: readonly Measures[], now: number): Deaths {
  const prefix = `${species}.${DIED_OF}`;
  const [first, last] = [samples[0].tick, samples[samples.length - 1].tick];
  let length = 1;
  while (last - first > length * (MOST_PERIODS - 1)) length *= 2;
  const edges = samples.filter(
    ({ tick }, i) => i === 0 || tick === last || Math.floor(tick / length) > Math.floor(samples[i - 1].tick / length),
  );
  const present = samples.find(({ tick }) => tick === now);
  const names = new Set(edges.flatMap((sample) => Object.keys(sample).filter((name) => name.startsWith(prefix))));
  const causes = [...names].map((name) => {
    const soFar = edges.map((sample) => Number(sample[name] ?? 0));
    const counts = soFar.slice(1).map((total, i) => total - soFar[i]);
    return { cause: name.slice(prefix.length), counts, total: Number(present?.[name] ?? 0) };
  });
  return { ticks: edges.map(({ tick }) => tick), causes };
}
