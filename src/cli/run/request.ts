import { type RecordOptions, recordPaths } from '../../host/node/records/options.ts';
import type { StartOptions } from '../options.ts';
import type { RowFormat } from '../output/rows.ts';

export interface RunOptions extends StartOptions, RecordOptions {
  readonly ticks?: number;
  /** In milliseconds. */
  readonly timeLimit?: number;
  readonly every?: number;
  readonly stop?: readonly string[];
  readonly format: RowFormat;
  readonly save?: string;
  readonly checkpointEvery?: number;
  readonly resume?: boolean;
  readonly png?: string;
  readonly light?: boolean;
  readonly gif?: string;
  readonly gifEvery?: number;
  readonly gifSize?: number;
}

export const USUAL_TICKS = 1000;

/** How many ticks the command asks for. A time limit alone lifts the default. */
export function ticksAsked({ ticks, timeLimit }: RunOptions): number {
  return ticks ?? (timeLimit === undefined ? USUAL_TICKS : 1e12);
}

export function outputPaths(options: RunOptions): string[] {
  return [options.save, options.png, options.gif, ...recordPaths(options)].filter((path) => path !== undefined);
}
