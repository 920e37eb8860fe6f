/** Tries a sweep's settings before any is run. */
import { InputError } from '../../engine/base/errors.ts';
import { foreseenCauses } from '../../engine/state/deaths-by-cause.ts';
import type { Measures } from '../sandbox/queries/measures.ts';
import { Sandbox } from '../sandbox/sandbox.ts';
import { type Blueprint, compile } from '../scenario/compile.ts';
import { printable } from '../scenario/problems.ts';
import type { Scenario, Settings } from '../scenario/scenario.ts';
import { checkSchedule, lastEdited, tuned } from '../scenario/settings.ts';
import { valueText } from './values.ts';

/** Such as "plantEnergy=40, width=200". */
export function describeValues(values: Settings): string {
  return printable(
    Object.entries(values)
      .map(([name, value]) => `${name}=${valueText(value)}`)
      .join(', '),
  );
}

/** The measures, and what a stop rule can name, follow from these. */
function makeupOf({ plan }: Blueprint): string {
  const { species, measures, fields, vars } = plan;
  const lists = [species, measures, fields, vars, ...species.flatMap((one) => [one.traits, one.vars])];
  const causes = species.map(({ name }) => foreseenCauses(plan, name));
  return JSON.stringify([causes, lists.map((list) => list?.map(({ name }) => name))]);
}

/** Told after each setting, since thousands of them take a while. */
export type SurveyListener = (done: number, total: number) => void;

/** For each make-up among these settings, its measures with one value of each. Founding a world can be slow, so only one
 * is founded for each; the other settings are just compiled. `onFounded` is shown each of those worlds. */
export async function surveyMeasures(
  scenario: Scenario,
  fixed: Settings,
  varied: readonly Settings[],
  seed: number,
  onFounded: (sandbox: Sandbox, measures: Measures) => void,
  onChecked?: SurveyListener,
): Promise<Measures[]> {
  const saved = scenario.run && compile(lastEdited(scenario, scenario.run.log), scenario.run);
  const byMakeup = new Map<string, Measures>();
  let last: Blueprint | undefined;
  for (const [i, values] of varied.entries()) {
    const set = { ...fixed, ...values };
    try {
      const blueprint = saved
        ? tuned(saved, set)
        : checkSchedule(last?.withSettings(set) ?? compile(scenario, { settings: set }));
      last = blueprint;
      const makeup = makeupOf(blueprint);
      if (!byMakeup.has(makeup)) {
        const sandbox = await Sandbox.create(scenario, { seed, set });
        const measures = sandbox.foreseenMeasures();
        byMakeup.set(makeup, measures);
        onFounded(sandbox, measures);
      }
    } catch (error) {
      if (error instanceof InputError && Object.keys(values).length > 0)
        error.message = `With ${describeValues(values)}:\n${error.message}`;
      throw error;
    }
    onChecked?.(i + 1, varied.length);
  }
  return [...byMakeup.values()];
}
