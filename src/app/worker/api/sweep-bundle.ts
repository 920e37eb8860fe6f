/** What an experiment needs, gathered so that it is loaded in one piece and only when wanted. */
export { requireWithin } from '../../../experiment/limits.ts';
export { performRun } from '../../../experiment/perform.ts';
export { plannedRun, planSweep } from '../../../experiment/plan.ts';
