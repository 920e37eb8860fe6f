/** One line of the results. */
export interface Row {
  /** What is held against the target. Lower is better. */
  readonly figure: number;
  /** The mean population, and its agent-steps per CPU-second. */
  readonly agents?: number;
  readonly speed?: number;
  /** The yardstick's speed, timed beside it. */
  readonly yardstick?: number;
  /** The speed of another framework on the same model, timed beside it. */
  readonly peer?: number;
  /** In megabytes. That of the process which measured the row, if left out, and null if that would mean nothing. */
  readonly peakMemory?: number | null;
}

export interface Benchmark {
  readonly name: string;
  /** What its figure counts, such as "x yardstick" or "ms a frame". */
  readonly unit: string;
  /** The most that the figure should be. */
  readonly target?: number;
  /** It is called in a process of its own. */
  measure(): Promise<Row>;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** Of this process so far, in megabytes. */
export function peakMemory(): number {
  return (process.resourceUsage().maxRSS * 1024) / 1e6;
}
