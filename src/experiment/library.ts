/** What the library offers for experiments. None of it needs a particular host. */
export type { Experiment } from './experiment.ts';
export { SWEEP_LIMITS } from './limits.ts';
export { performRun, type RunResult, type RunStatus, type Sample, type Slicer } from './perform.ts';
export { type Axis, type PlannedRun, plannedRun, planSweep, replicateSeed, type Sweep } from './plan.ts';
export { type Statistics, statisticsOf } from './statistics.ts';
export { type SettingSummary, summariseSweep } from './summary.ts';
