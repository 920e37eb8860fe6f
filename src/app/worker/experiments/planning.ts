/** What starting an experiment needs. It is loaded only when wanted. */
import { InputError } from '../../../../engine/base/errors.ts';
import { sameJson } from '../../../../engine/base/json.ts';
import type { Experiment } from '../../../experiment/experiment.ts';
import { requireWithin } from '../../../experiment/limits.ts';
import { plannedRun, planSweep, type Sweep } from '../../../experiment/plan.ts';
import { suggestedValues } from '../../../experiment/suggestions.ts';
import { readValues, valuesText } from '../../../experiment/values.ts';
import { fetchCatalogue } from '../../../host/browser/fetching.ts';
import { compile } from '../../../scenario/compile.ts';
import { toPlain } from '../../../scenario/formats/plain.ts';
import type { Scenario } from '../../../scenario/scenario.ts';
import { packScenario } from '../../../scenario/write.ts';
import { fileStem } from '../file-stem.ts';
import type { Project } from '../project/project.ts';
import type { ExperimentRequest, PlannedExperiment } from '../protocol.ts';
import { plainRefusal } from '../refusals.ts';
import { readSource } from '../sources.ts';

export { performRun } from '../../../experiment/perform.ts';

const MOST_RUNS = 400;

export async function suggest(project: Project, name: string): Promise<string> {
  const scenario = await project.exported();
  const knob = compile(scenario).knobs.find((one) => one.name === name);
  return knob ? valuesText(suggestedValues(scenario, knob), ', ') : '';
}

/** The id of the built-in that it is, if the user has changed nothing. */
async function builtInId(page: string, scenario: Scenario): Promise<string | undefined> {
  const { id } = (await fetchCatalogue(page)).find(({ name }) => name === scenario.document.name) ?? {};
  return id && sameJson((await readSource(page, { builtIn: id })).document, scenario.document) ? id : undefined;
}

function varied({ vary, replicates }: ExperimentRequest): Experiment['vary'] {
  if (vary.length < 1 || vary.length > 2) throw new InputError('Choose one knob or two.');
  if (vary[0].knob === vary[1]?.knob) throw new InputError('Choose two different knobs.');
  const lists = vary.map(({ knob, values }) => {
    try {
      return [knob, readValues(values)] as const;
    } catch (error) {
      throw error instanceof InputError ? new InputError(`${knob}: ${error.message}`) : error;
    }
  });
  const runs = lists.reduce((product, [, values]) => product * values.length, replicates);
  requireWithin(runs, MOST_RUNS, 'runs', 'For more, use ecotone sweep.');
  return Object.fromEntries(lists);
}

export async function plan(page: string, project: Project, request: ExperimentRequest): Promise<PlannedExperiment> {
  const { replicates, ticks, stop } = request;
  const [world, { seed }, vary] = [project.name, project.lab.sandbox, varied(request)];
  const scenario = await project.exported();
  const sweep = await planSweep(scenario, { vary, replicates, ticks, stop, seed }).catch((error) =>
    Promise.reject(plainRefusal(error, request)),
  );
  // Without its server the page cannot tell, and a file serves as well.
  const builtIn = await builtInId(page, scenario).catch(() => undefined);
  const number = (project.experiments.at(-1)?.number ?? 0) + 1;
  return {
    number,
    world,
    reference: builtIn ?? `${fileStem(world)}-experiment-${number}.msgpack`,
    bytes: packScenario(scenario),
    sweep: toPlain(sweep) as unknown as Sweep,
    runs: Array.from({ length: sweep.runs }, (_, i) => plannedRun(sweep, i + 1)),
  };
}
