import type { StartOptions } from '../options.ts';
import type { RowFormat } from '../output/rows.ts';

export interface RunOptions extends StartOptions {
  readonly ticks?: number;
  /** In milliseconds. */
  readonly timeLimit?: number;
  readonly every?: number;
  readonly format: RowFormat;
  readonly save?: string;
  readonly checkpointEvery?: number;
  readonly agents?: string;
  readonly png?: string;
}

export const USUAL_TICKS = 1000;
