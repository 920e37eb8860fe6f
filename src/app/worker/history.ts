const MOST_SAMPLES = 1024;

/** The populations over a whole run in bounded memory: when it is full, every other sample is dropped. */
export class History {
  /** The ticks, then one list for each species. */
  private columns: number[][];
  private stride = 1;

  constructor(tick: number, counts: readonly number[]) {
    this.columns = [tick, ...counts].map((value) => [value]);
  }

  get nextTick(): number {
    return (this.columns[0].at(-1) as number) + this.stride;
  }

  record(tick: number, counts: readonly number[]): void {
    for (const [i, value] of [tick, ...counts].entries()) this.columns[i].push(value);
    if (this.columns[0].length <= MOST_SAMPLES) return;
    this.columns = this.columns.map((column) => column.filter((_, i) => i % 2 === 0));
    this.stride *= 2;
  }

  /** The samples, brought up to the present. */
  upTo(tick: number, counts: readonly number[]): number[][] {
    if (tick === this.columns[0].at(-1)) return this.columns;
    return [tick, ...counts].map((value, i) => [...this.columns[i], value]);
  }
}
