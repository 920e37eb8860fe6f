/** Changing the settings of a world that is already running. */
import { InputError } from '../../engine/errors.ts';
import { canonicalJson } from '../../engine/json.ts';
import { type Blueprint, compile, withAdded } from './compile.ts';
import { formatProblem, type Problem, ScenarioError } from './problems.ts';
import type { Settings } from './scenario.ts';

/** A value was sound, but can be given only when a run starts. */
export class RestartError extends InputError {
  override name = 'RestartError';
}

/** Moving a knob also takes back any values set by path on the parameters that are bound to it. */
function mergeSettings(blueprint: Blueprint, changes: Settings): Settings {
  const renamed = Object.entries(changes).map(
    ([name, value]) => [blueprint.knobNames.get(name) ?? name, value] as const,
  );
  const moved = new Set(renamed.map(([name]) => name));
  const released = new Set(blueprint.parameters.filter(({ knob }) => knob && moved.has(knob)).map(({ name }) => name));
  const kept = Object.entries(blueprint.settings).filter(([name]) => {
    return !released.has(name) && !moved.has(blueprint.knobNames.get(name) ?? name);
  });
  return Object.fromEntries([...kept, ...renamed]);
}

/** What to start a new run from, so that it has this one's added worlds and these changes from its first tick. */
export function fromTheStart(
  blueprint: Blueprint,
  changes: readonly Settings[],
): Pick<Blueprint, 'scenario' | 'settings'> {
  const added = blueprint.added.map((entry) => ({ ...entry, from: 0 }));
  return {
    scenario: { ...blueprint.scenario, document: withAdded(blueprint.scenario.document, added), run: undefined },
    settings: changes.reduce((settings, change) => mergeSettings({ ...blueprint, settings }, change)),
  };
}

/** The blueprint after some changes, provided that a running world can take them. */
export function tuned(blueprint: Blueprint, changes: Settings): Blueprint {
  const next = compile(blueprint.scenario, { added: blueprint.added, settings: mergeSettings(blueprint, changes) });
  const after = new Map([...next.knobs, ...next.parameters].map(({ name, value }) => [name, value]));
  const asked = new Set(Object.keys(changes).map((name) => blueprint.knobNames.get(name) ?? name));
  for (const { name, value, needsRestart, shapesWorld } of [...blueprint.knobs, ...blueprint.parameters]) {
    const fixed = shapesWorld || (needsRestart && asked.has(name));
    if (fixed && canonicalJson(value) !== canonicalJson(after.get(name))) {
      throw new RestartError(`${name} needs a restart: it can be set only when a run starts`);
    }
  }
  const cast = ({ plan }: Blueprint): string => plan.species.map(({ name }) => name).join();
  if (cast(next) !== cast(blueprint)) {
    throw new RestartError(`${[...asked].join(', ')} needs a restart: it changes which species take part`);
  }
  return next;
}

/** Tries the scheduled settings in turn, so that one that cannot be applied is refused now and not hours into a run. */
export function checkSchedule(start: Blueprint): Blueprint {
  const problems: Problem[] = [];
  let blueprint = start;
  for (const { action, field } of start.schedule) {
    if (action.verb !== 'set') continue;
    try {
      blueprint = tuned(blueprint, action.settings);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const reasons = error instanceof ScenarioError ? error.problems.map(formatProblem) : [error.message];
      problems.push(...reasons.map((reason) => field.get('set').problem(reason)));
    }
  }
  if (problems.length > 0) throw new ScenarioError(problems);
  return start;
}
