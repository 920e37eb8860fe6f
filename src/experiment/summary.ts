import type { Settings } from '../scenario/scenario.ts';
import type { RunResult } from './perform.ts';
import { plannedRun, type Sweep, valuesAt } from './plan.ts';
import { type Statistics, statisticsOf } from './statistics.ts';

export interface SettingSummary {
  readonly setting: number;
  readonly values: Settings;
  /** How many results it has, and how many of those a rule stopped or failed. */
  readonly runs: number;
  readonly stopped: number;
  readonly failed: number;
  /** Of the tick and each measure at the runs' ends. Failed runs, and values that are not numbers, are left out. */
  readonly measures: Readonly<Record<string, Statistics>>;
}

export function finalValue({ status, samples }: RunResult, measure: string): number | undefined {
  const value = samples[samples.length - 1].measures[measure];
  return status !== 'failed' && typeof value === 'number' ? value : undefined;
}

export function summariseSetting(sweep: Sweep, setting: number, results: readonly RunResult[]): SettingSummary {
  // Sums are made in run order, so that no figure depends on which run finished first.
  const ordered = results.toSorted((a, b) => a.run - b.run);
  const [stopped, failed] = ['stopped', 'failed'].map((is) => results.filter(({ status }) => status === is).length);
  const measures = Object.fromEntries(
    ['tick', ...sweep.measures].map((name) => [
      name,
      statisticsOf(ordered.flatMap((result) => finalValue(result, name) ?? [])),
    ]),
  );
  return { setting, values: valuesAt(sweep.axes, setting), runs: results.length, stopped, failed, measures };
}

/** One entry for each setting, from however many results there are so far, in any order. */
export function summariseSweep(sweep: Sweep, results: readonly RunResult[]): SettingSummary[] {
  const groups = Array.from({ length: sweep.settings }, (): RunResult[] => []);
  for (const result of results) groups[plannedRun(sweep, result.run).setting - 1].push(result);
  return groups.map((group, i) => summariseSetting(sweep, i + 1, group));
}
