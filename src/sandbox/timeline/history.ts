import { csvLine } from '../csv.ts';
import type { Measures } from '../queries/measures.ts';

const MOST_SAMPLES = 1024;

/** The measures over a whole run in bounded memory: when it is full, it samples half as often. */
export class History {
  private readonly byTick: Map<number, Measures>;
  private stride = 1;

  constructor(samples: readonly Measures[] = []) {
    this.byTick = new Map(samples.map((sample) => [sample.tick, sample]));
    const span = samples.length > 0 ? samples[samples.length - 1].tick - samples[0].tick : 0;
    while (span / this.stride > MOST_SAMPLES) this.stride *= 2;
  }

  /** In tick order. */
  get samples(): Measures[] {
    return [...this.byTick.values()].sort((a, b) => a.tick - b.tick);
  }

  nextAfter(tick: number): number {
    return (Math.floor(tick / this.stride) + 1) * this.stride;
  }

  wants(tick: number): boolean {
    return tick % this.stride === 0 && !this.byTick.has(tick);
  }

  forget(tick: number): void {
    this.byTick.delete(tick);
  }

  record(sample: Measures): void {
    this.byTick.set(sample.tick, sample);
    while (this.byTick.size > MOST_SAMPLES) {
      this.stride *= 2;
      for (const tick of this.byTick.keys()) if (tick % this.stride !== 0) this.byTick.delete(tick);
    }
  }
}

/** A row for each sample of each run. */
export function historyCsv(runs: readonly { label: string; seed: number; samples: readonly Measures[] }[]): string {
  const names = [...new Set(runs.flatMap(({ samples }) => samples.flatMap((sample) => Object.keys(sample))))];
  const rows = runs.flatMap(({ label, seed, samples }) =>
    samples.map((sample) => [label, seed, ...names.map((name) => sample[name])]),
  );
  return [['run', 'seed', ...names], ...rows].map(csvLine).join('');
}
