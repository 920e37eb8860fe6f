import type { RunResult } from '../../experiment/perform.ts';
import type { Sweep } from '../../experiment/plan.ts';
import { type SweepFile, spansInOrder, textOf } from '../../host/node/sweep-file.ts';
import { parseRows, resultOf } from '../../host/node/sweep-table.ts';

/** Reads a finished table back, a run at a time. */
export function* resultsIn(sweep: Sweep, { heading, runs }: SweepFile): Generator<RunResult> {
  for (const span of spansInOrder(runs)) yield resultOf(sweep, parseRows(heading, textOf(span)));
}

export function endOf(result: RunResult): RunResult {
  return { ...result, samples: result.samples.slice(-1) };
}
