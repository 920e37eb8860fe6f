const MOST_SAMPLES = 1024;

type Counts = Readonly<Record<string, number>>;

/** The ticks, then a list for each species, which is null from before its world was added. */
export type Columns = (number | null)[][];

/** The populations over a whole run in bounded memory: when it is full, every other sample is dropped. */
export class History {
  private samples: { tick: number; counts: Counts }[];
  private stride = 1;

  constructor(tick: number, counts: Counts) {
    this.samples = [{ tick, counts }];
  }

  get nextTick(): number {
    return this.samples[this.samples.length - 1].tick + this.stride;
  }

  record(tick: number, counts: Counts): void {
    if (this.samples.push({ tick, counts }) <= MOST_SAMPLES) return;
    this.samples = this.samples.filter((_, i) => i % 2 === 0);
    this.stride *= 2;
  }

  /** The samples, brought up to the present. */
  upTo(tick: number, counts: Counts): Columns {
    const samples = [...this.samples.filter((sample) => sample.tick < tick), { tick, counts }];
    return [
      samples.map((sample) => sample.tick),
      ...Object.keys(counts).map((name) => samples.map((sample) => sample.counts[name] ?? null)),
    ];
  }
}
