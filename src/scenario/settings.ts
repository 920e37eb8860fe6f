/** Changing the settings of a world that is already running. */

import { InputError } from '../../engine/base/errors.ts';
import { canonicalJson, isRecord } from '../../engine/base/json.ts';
import type { Plan, Source } from '../../engine/run/plan.ts';
import type { Edit } from './command-types.ts';
import { type Blueprint, compile, withAdded, withKnobValues } from './compile.ts';
import { formatProblem, type Problem, ScenarioError } from './problems.ts';
import type { LogEntry } from './run-record.ts';
import type { Scenario, Settings } from './scenario.ts';
import { isTraitPath } from './sections/switches.ts';
import type { VaryingKnobs } from './varying-knobs.ts';

/** A value was sound, but can be given only when a run starts. */
export class RestartError extends InputError {
  override name = 'RestartError';
}

/** Moving a knob also takes back any values set by path on the parameters that are bound to it, and giving a trait or
 * taking it away those set on its parameters. Null takes a setting back. */
export function mergeSettings(blueprint: Blueprint, settings: Settings, changes: Settings): Settings {
  const renamed = Object.entries(changes).map(
    ([name, value]) => [blueprint.knobNames.get(name) ?? name, value] as const,
  );
  const moved = new Set(renamed.map(([name]) => name));
  const released = new Set(blueprint.parameters.filter(({ knob }) => knob && moved.has(knob)).map(({ name }) => name));
  const kept = Object.entries(settings).filter(([name]) => {
    const holder = name.slice(0, Math.max(0, name.lastIndexOf('.')));
    return !released.has(name) && !moved.has(blueprint.knobNames.get(name) ?? name) && !moved.has(holder);
  });
  const isKnown = (name: string): boolean =>
    [...blueprint.knobs, ...blueprint.parameters].some((one) => one.name === name);
  // A null under an unknown name goes on, to be refused as a misspelling is.
  const takesBack = (name: string): boolean => isKnown(name) || isTraitPath(blueprint.scenario.registry, name);
  return Object.fromEntries([...kept, ...renamed.filter(([name, value]) => value !== null || !takesBack(name))]);
}

/** What to start a new run from, so that it has this one's added worlds from its first tick. */
export function fromTheStart({ scenario, added }: Blueprint): Scenario {
  const document = withAdded(
    scenario.document,
    added.map((entry) => ({ ...entry, from: 0 })),
  );
  return { ...scenario, document, run: undefined };
}

/** `matters` picks out those values that only founders read whose change the user would expect to see. */
function refuseFixedChanges(before: Blueprint, next: Blueprint, matters: (name: string) => boolean): void {
  const controls = [...next.knobs, ...next.parameters];
  const earlier = [...before.knobs, ...before.parameters];
  for (let place = 0; place < earlier.length; place++) {
    if (earlier[place] === controls[place]) continue;
    const { name, value, needsRestart, shapesWorld } = earlier[place];
    if (!shapesWorld && !(needsRestart && matters(name))) continue;
    const after = controls[place]?.name === name ? controls[place] : controls.find((one) => one.name === name);
    if (after && value !== after.value && canonicalJson(value) !== canonicalJson(after.value)) {
      throw new RestartError(`${name} needs a restart: it can be set only when a run starts`);
    }
  }
}

function missingSpecies(before: Blueprint, next: Blueprint): string | undefined {
  return before.plan.species.find(({ name }) => !next.plan.species.some((other) => other.name === name))?.name;
}

/** The blueprint after some changes, provided that a running world can take them. */
export function tuned(blueprint: Blueprint, changes: Settings): Blueprint {
  const settings = mergeSettings(blueprint, blueprint.settings, changes);
  const next = blueprint.withSettings(settings);
  const asked = new Set(Object.keys(changes).map((name) => blueprint.knobNames.get(name) ?? name));
  refuseFixedChanges(blueprint, next, (name) => asked.has(name));
  if (missingSpecies(blueprint, next)) {
    throw new RestartError(`${[...asked].join(', ')} needs a restart: it changes which species take part`);
  }
  return next;
}

/** The blueprint that holds during a tick. While the knobs' formulas give values that the scenario cannot take, it is
 * that of tick 0, so that it never depends on how the run got there. */
export function blueprintAt(blueprint: Blueprint, tick: number): { blueprint: Blueprint; refusal?: string } {
  if (!blueprint.varying) return { blueprint };
  const start = blueprint.atStart ?? blueprint;
  const values = (start.varying as VaryingKnobs).at(tick);
  const known = [blueprint, start].find(({ varying }) =>
    Object.keys(values).every((name) => varying?.values[name] === values[name]),
  );
  if (known) return { blueprint: known };
  try {
    const next = withKnobValues(start, values);
    const missing = missingSpecies(start, next) ?? missingSpecies(next, start);
    if (missing) throw new RestartError(`they change whether ${missing} takes part`);
    return { blueprint: next };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { blueprint: start, refusal: error.message };
  }
}

function editedScenario({ registry }: Scenario, { scenario: document, source }: Edit): Scenario {
  return { document, source, registry, origins: new Map() };
}

/** The version of a scenario that is in force after some commands. */
export function lastEdited(scenario: Scenario, log: readonly LogEntry[]): Scenario {
  const last = log.findLast((entry) => 'edit' in entry);
  if (!last || !('edit' in last)) return scenario;
  if (!isRecord(last.edit?.scenario)) throw new InputError('an edit in its log holds no scenario');
  return editedScenario(scenario, last.edit);
}

/** The entries of `populate` that happen once, and by a tick. */
function foundersBy({ sources }: Plan, tick: number): Source[] {
  return sources.filter(({ every, from }) => every === undefined && from <= tick);
}

/** Those of the species that an edit declares for the first time, which are placed as it is made. */
export function newFounders(before: Plan, { plan, scenario }: Blueprint, tick: number): Source[] {
  const isNew = (species: string): boolean =>
    !species.includes('/') &&
    Object.hasOwn(Object(scenario.document.species), species) &&
    !before.species.some(({ name }) => name === species);
  return foundersBy(plan, tick).filter(({ species }) => isNew(species));
}

/** The blueprint of another version of the scenario, provided that a world which has run to `tick` can take it. */
export function edited(blueprint: Blueprint, edit: Edit, tick: number): Blueprint {
  const next = compile(editedScenario(blueprint.scenario, edit), { settings: { ...edit.set, ...edit.held } });
  refuseFixedChanges(blueprint, next, () => true);
  const missing = missingSpecies(blueprint, next);
  if (missing) throw new RestartError(`taking away the species ${missing} needs a restart`);
  const placed = newFounders(blueprint.plan, next, tick);
  const founders = ({ plan }: Blueprint): string =>
    canonicalJson(foundersBy(plan, tick).filter((source) => !placed.includes(source)));
  if (founders(next) !== founders(blueprint)) throw new RestartError('a change to the founders needs a restart');
  return next;
}

/** Those whose schedule has been tried with no settings. Loading does that, and starting need not do it again. */
const tried = new WeakSet<Scenario>();

/** Tries the scheduled settings in turn, so that one that cannot be applied is refused now and not hours into a run. */
export function checkSchedule(start: Blueprint): Blueprint {
  const isPlain = start.added.length + Object.keys(start.settings).length === 0;
  if (isPlain && tried.has(start.scenario)) return start;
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
  if (isPlain) tried.add(start.scenario);
  return start;
}
