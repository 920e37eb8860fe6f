import type { RunResult, Slicer } from '../../../experiment/perform.ts';
import type { OpenRun } from '../open-run.ts';
import type { Download, ExperimentFile, ExperimentRequest, KeptExperiment, PlannedExperiment } from '../protocol.ts';
import { readSource } from '../sources.ts';

/** Between slices the page is told that no script is running, so that it does not blame one for a long run. */
export const inSlices: Slicer = async (work) => {
  const deadline = performance.now() + 200;
  work(() => performance.now() > deadline);
};

/** The page's own worker plans an experiment and keeps its results, and others like it carry out the runs. */
export class ExperimentApi {
  private readonly openRun: OpenRun;

  constructor(openRun: OpenRun) {
    this.openRun = openRun;
  }

  /** Values for a knob, as they would be typed. */
  async suggest(knob: string): Promise<string> {
    return (await import('../experiments/planning.ts')).suggest(this.openRun.project, knob);
  }

  /** Checks it, and adds it to the project that is open now, with no results yet. */
  async plan(page: string, request: ExperimentRequest): Promise<{ project: string; experiment: KeptExperiment }> {
    const { project } = this.openRun;
    const planned = await (await import('../experiments/planning.ts')).plan(page, project, request);
    const experiment = { ...planned, results: [] };
    project.experiments = [...project.experiments, experiment];
    if (project === this.openRun.project) this.openRun.noted();
    return { project: project.id, experiment };
  }

  async perform(page: string, { bytes, sweep }: PlannedExperiment, run: number): Promise<RunResult> {
    const { performRun } = await import('../experiments/planning.ts');
    return performRun(await readSource(page, { bytes }), sweep, run, () => inSlices);
  }

  list(): { project: string; experiments: readonly KeptExperiment[] } {
    const { id, experiments } = this.openRun.project;
    return { project: id, experiments };
  }

  /** Adds those of the results that are new, if that project is the open one. */
  record(project: string, number: number, results: readonly RunResult[]): void {
    const { id, experiments } = this.openRun.project;
    const kept = id === project ? experiments.find((one) => one.number === number)?.results : undefined;
    const fresh = results.filter(({ run }) => kept?.every((known) => known.run !== run));
    kept?.push(...fresh);
    if (fresh.length > 0) this.openRun.noted();
  }

  remove(number: number): void {
    const { project } = this.openRun;
    this.openRun.keepVersion('experiment');
    project.experiments = project.experiments.filter((one) => one.number !== number);
    this.openRun.noted();
  }

  async file(page: string, experiment: KeptExperiment, form: ExperimentFile): Promise<Download> {
    return (await import('../experiments/files.ts')).fileOf(page, experiment, form);
  }

  async command(page: string, experiment: PlannedExperiment): Promise<string> {
    return (await import('../experiments/files.ts')).commandFor(page, experiment);
  }
}
