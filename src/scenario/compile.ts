/** Turns a scenario and its settings into what the engine runs, or throws every problem that it has. */

import type { Json, JsonRecord } from '../../engine/base/json.ts';
import type { Program } from '../../engine/language/program.ts';
import type { Plan } from '../../engine/run/plan.ts';
import { CompileContext } from './compile-context.ts';
import { type Control, knobControls } from './controls.ts';
import { Field } from './field.ts';
import { positionFinder } from './formats/tree.ts';
import { measureNames, readMeasures } from './language/measures.ts';
import { programAt } from './language/vocabulary.ts';
import { type Path, type Problem, ScenarioError } from './problems.ts';
import type { Scenario, Settings } from './scenario.ts';
import { readScriptScopes, type ScriptScope } from './script-scopes.ts';
import { type Action, readCommand } from './sections/commands.ts';
import type { Declarations } from './sections/declarations.ts';
import { entriesOf, readDeclarations, withFreshContext } from './sections/declarations.ts';
import { refuseUnusedOverrides } from './sections/knobs.ts';
import { type Lesson, readLesson } from './sections/lesson.ts';
import { readPlan } from './sections/plan.ts';
import type { Region } from './sections/regions.ts';
import { checkScheduledNames, readSchedule, type Scheduled } from './sections/schedule.ts';
import { reportUnusedSections } from './sections/unused.ts';
import { checkChart, checkView, type Presentation, readPresentation } from './sections/view.ts';
import { type KnobValues, readVaryingKnobs, type VaryingKnobs } from './varying-knobs.ts';

export interface Blueprint extends Presentation {
  readonly scenario: Scenario;
  readonly settings: Settings;
  /** Includes that commands have added to the scenario's own. */
  readonly added: readonly JsonRecord[];
  readonly plan: Plan;
  readonly regions: readonly Region[];
  readonly schedule: readonly Scheduled[];
  readonly lesson?: Lesson;
  /** What will run, but is unlikely to do what was meant. */
  readonly warnings: readonly Problem[];
  readonly knobs: readonly Control[];
  readonly parameters: readonly Control[];
  /** Every name that `settings` may use for a knob, with the knob that it moves. */
  readonly knobNames: ReadonlyMap<string, string>;
  /** @internal By species. */
  readonly scriptScopes: ReadonlyMap<string, ScriptScope>;
  /** @internal The knobs that are formulas, if any are. */
  readonly varying?: VaryingKnobs;
  /** @internal If it was compiled for a later tick's knobs: the same at tick 0. */
  readonly atStart?: Blueprint;
  readonly defaults: readonly { readonly path: Path; readonly value: Json }[];
  /** Checks a command against this world, and throws its problems. */
  readCommand(command: unknown): Action;
  /** @internal The same for an expression that only looks, at the world or at a creature of a species. */
  readExpression(text: string, species?: string): Program;
  /** @internal What `compile` would give for other settings, redoing only what they touch. */
  withSettings(settings: Settings, knobValues?: KnobValues): Blueprint;
}

export function withAdded(document: JsonRecord, added: readonly JsonRecord[]): JsonRecord {
  return added.length === 0 ? document : { ...document, include: [...((document.include ?? []) as Json[]), ...added] };
}

/** `earlier` holds problems already found in reading the files, to be reported along with the rest. */
export function compile(
  scenario: Scenario,
  changes: Partial<Pick<Blueprint, 'settings' | 'added'>> = {},
  earlier: readonly Problem[] = [],
): Blueprint {
  return compileAfter(undefined, scenario, changes, earlier);
}

/** The same scenario with other values for the knobs that are formulas. */
export function withKnobValues(start: Blueprint, values: KnobValues): Blueprint {
  // The knobs' controls hold the formulas, so they stay the very same ones and no panel is made again.
  return { ...start.withSettings(start.settings, values), knobs: start.knobs, atStart: start };
}

function rootOf(scenario: Scenario, added: readonly JsonRecord[]): Field {
  const document = withAdded(scenario.document, added);
  return Field.root(
    document,
    new Map([...scenario.origins, [document, scenario.origins.get(scenario.document) ?? {}]]),
  );
}

/** `last` has compiled the same scenario, with the same includes added. */
function compileAfter(
  last: CompileContext | undefined,
  scenario: Scenario,
  { settings = {}, added = [] }: Partial<Pick<Blueprint, 'settings' | 'added'>>,
  earlier: readonly Problem[],
  knobValues?: KnobValues,
): Blueprint {
  const context = new CompileContext(undefined, last?.reuse.pieces);
  const root = context.reuse.piece('the root', () => rootOf(scenario, added));
  const declared = readDeclarations(context, scenario.registry, root, { settings, knobValues }, last);
  const written = context.reuse.piece('the view', () => readPresentation(context, root));
  const regions = declared.regions.piece('the regions', () => declared.regions.all());
  // A region is worked out once for all that name it, so none of them knows which knobs it has read.
  context.reuse.read('the regions');
  // It comes before the plan, which must know whether anything uses tiles.
  const schedule = declared.regions.piece('the schedule', () =>
    readSchedule(declared, entriesOf(context, declared.parts, 'schedule')),
  );
  const unmeasured = readPlan(declared);
  context.faultyPlan = context.problems.length > 0;
  const plan = unmeasured && { measures: readMeasures(declared, unmeasured), ...unmeasured };
  const lesson = readLesson(declared, root.get('lesson'), plan);
  const scriptScopes = readScriptScopes(declared, plan);
  const varying = readVaryingKnobs(context, declared.scopes);
  refuseUnusedOverrides(context);
  context.reuse.piece('the scheduled names', () => checkScheduledNames(declared, schedule));
  const presentation = checkView(context, root.get('view'), written, plan);
  checkChart(context, declared.parts[0].root.get('view'), written, plan, Object.keys(settings).length > 0);
  reportUnusedSections(declared);
  if (context.incomplete && earlier.length + context.problems.length === 0)
    context.complain(root.get('include'), 'what a command brings in must have its own includes written in place');

  const problems = [...earlier, ...context.problems];
  if (problems.length > 0 || !plan || !presentation) throw new ScenarioError(problems);
  context.reuse.stop();
  return blueprintOf(declared, root, {
    scenario,
    ...presentation,
    settings,
    added,
    plan,
    regions: [...regions, ...declared.regions.placedWorlds()],
    schedule,
    lesson,
    scriptScopes,
    ...(varying && { varying }),
  });
}

/** Its functions are made apart from compiling, so that they keep no earlier context alive. */
function blueprintOf(
  declared: Declarations,
  root: Field,
  read: Omit<
    Blueprint,
    'warnings' | 'knobs' | 'parameters' | 'knobNames' | 'defaults' | `read${string}` | 'withSettings'
  >,
): Blueprint {
  const { context } = declared;
  const { scenario, added, plan } = read;
  return {
    warnings: context.warnings,
    ...read,
    knobs: knobControls(context),
    parameters: Array.from(context.addresses.values(), ({ control }) => control),
    knobNames: new Map([...context.knobs.keys()].map((name) => [name, context.knobNamed(root, name)?.name ?? name])),
    defaults: context.defaults.filter(({ top }) => top === root.value).map(({ path, value }) => ({ path, value })),
    readCommand: (command) => compileCommand(declared, command),
    readExpression: (text, species) => compileExpression(declared, plan, text, species),
    withSettings: (settings, knobValues) => compileAfter(context, scenario, { settings, added }, [], knobValues),
  };
}

function compileCommand(declarations: Declarations, command: unknown): Action {
  const declared = withFreshContext(declarations);
  // What is given now is read as today, whatever the file's format. Stored commands are brought up to date on loading.
  const conventions = { ...declared.parts[0].root.conventions, singleEscape: true };
  const action = readCommand(declared, Field.root(command).withConventions(conventions));
  if (!action || declared.context.problems.length > 0) throw new ScenarioError(declared.context.problems);
  return action;
}

function compileExpression(declarations: Declarations, plan: Plan, text: string, species: string | undefined): Program {
  const declared = withFreshContext(declarations);
  const measures = measureNames(
    declared,
    plan,
    (plan.measures ?? []).map(({ name }) => name),
  );
  const [subject, kinds] = species === undefined ? (['world', []] as const) : (['creature', [species]] as const);
  const origins = new Map([
    [text, { file: 'the expression', locate: (_path: Path, offset = 0) => positionFinder(text)(offset) }],
  ]);
  const program = programAt(declared, Field.root(text, origins), { subject, kinds, use: 'measure', measures });
  if (!program || declared.context.problems.length > 0) throw new ScenarioError(declared.context.problems);
  return program;
}
