/** What each of the pool's threads runs. */
import { performRun, type RunResult } from '../../experiment/perform.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { loadScenario } from './scenarios.ts';
import { linesOf, type Table } from './sweep-table.ts';

/** The same for every run, so it is handed to a thread just once. */
export interface Briefing {
  /** Packed, so that a change to the file in mid-sweep changes nothing. */
  readonly scenario: Uint8Array;
  readonly table: Table;
}

export interface Finished extends Omit<RunResult, 'samples'> {
  readonly lines: string;
}

export function finished(table: Table, result: RunResult): Finished {
  const { run, status, reason, notices } = result;
  return { run, status, reason, notices, lines: linesOf(table, result) };
}

let loading: Promise<Scenario> | undefined;

export default async function work(run: number): Promise<Finished> {
  const { scenario, table }: Briefing = process.__tinypool_state__.workerData;
  loading ??= loadScenario(scenario);
  return finished(table, await performRun(await loading, table.sweep, run));
}
