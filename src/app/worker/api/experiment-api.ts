import type { Experiment } from '../../../experiment/experiment.ts';
import type { RunResult, Slicer } from '../../../experiment/perform.ts';
import { packScenario } from '../../../scenario/write.ts';
import type { OpenRun } from '../open-run.ts';
import type { PlannedExperiment } from '../protocol.ts';
import { readSource } from '../sources.ts';

const MOST_RUNS = 400;

/** Between slices the page is told that no script is running, so that it does not blame one for a long run. */
export const inSlices: Slicer = async (work) => {
  const deadline = performance.now() + 200;
  work(() => performance.now() > deadline);
};

/** The page's own worker plans an experiment, and others like it carry out the runs. */
export class ExperimentApi {
  private readonly openRun: OpenRun;

  constructor(openRun: OpenRun) {
    this.openRun = openRun;
  }

  async plan(experiment: Experiment): Promise<PlannedExperiment> {
    const { planSweep, plannedRun, requireWithin } = await import('./sweep-bundle.ts');
    const scenario = await this.openRun.project.exported();
    const sweep = await planSweep(scenario, { ...experiment, seed: this.openRun.sandbox.seed });
    requireWithin(sweep.runs, MOST_RUNS, 'runs', 'For more, use ecotone sweep.');
    return {
      bytes: packScenario(scenario),
      sweep,
      runs: Array.from({ length: sweep.runs }, (_, i) => plannedRun(sweep, i + 1)),
    };
  }

  async perform(page: string, { bytes, sweep }: PlannedExperiment, run: number): Promise<RunResult> {
    const { performRun } = await import('./sweep-bundle.ts');
    return performRun(await readSource(page, { bytes }), sweep, run, () => inSlices);
  }
}
