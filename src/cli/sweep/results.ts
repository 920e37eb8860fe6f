import type { RunResult } from '../../experiment/perform.ts';
import type { Sweep } from '../../experiment/plan.ts';
import { parseRows, resultOf } from '../../experiment/table.ts';
import { type SweepFile, spansInOrder, textOf } from '../../host/node/sweep-file.ts';

/** Reads a finished table back, a run at a time. */
export function* resultsIn(sweep: Sweep, { heading, runs }: SweepFile): Generator<RunResult> {
  for (const span of spansInOrder(runs)) yield resultOf(sweep, parseRows(heading, textOf(span)));
}
