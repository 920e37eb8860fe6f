/** Turns a scenario and its settings into what the engine runs, or throws every problem that it has. */

import type { Json, JsonRecord } from '../../engine/base/json.ts';
import { TileUse } from '../../engine/define/core.ts';
import type { Plan } from '../../engine/run/plan.ts';
import { CompileContext } from './compile-context.ts';
import { type Control, knobControls, parameterControls } from './controls.ts';
import { Field } from './field.ts';
import { type Path, type Problem, ScenarioError } from './problems.ts';
import type { Scenario, Settings } from './scenario.ts';
import { readBorders } from './sections/borders.ts';
import { type Action, readCommand } from './sections/commands.ts';
import { readParts } from './sections/includes.ts';
import { readKnobs, refuseUnusedOverrides } from './sections/knobs.ts';
import { Layouts } from './sections/layouts.ts';
import { type Lesson, readLesson } from './sections/lesson.ts';
import { readSources, sownSpecies } from './sections/populate.ts';
import { type Region, Regions } from './sections/regions.ts';
import { readScents } from './sections/scents.ts';
import { checkScheduledNames, readSchedule, type Scheduled } from './sections/schedule.ts';
import { Scopes } from './sections/scopes.ts';
import { SpeciesTable } from './sections/species.ts';
import { readSwitches } from './sections/switches.ts';
import { readTerrain } from './sections/terrain.ts';
import { checkView, type Presentation, readPresentation } from './sections/view.ts';
import { readWorld, worldField } from './sections/world.ts';

export interface Blueprint extends Presentation {
  readonly scenario: Scenario;
  readonly settings: Settings;
  /** Includes that commands have added to the scenario's own. */
  readonly added: readonly JsonRecord[];
  readonly plan: Plan;
  readonly regions: readonly Region[];
  readonly schedule: readonly Scheduled[];
  readonly lesson?: Lesson;
  readonly knobs: readonly Control[];
  readonly parameters: readonly Control[];
  /** Every name that `settings` may use for a knob, with the knob that it moves. */
  readonly knobNames: ReadonlyMap<string, string>;
  readonly defaults: readonly { readonly path: Path; readonly value: Json }[];
  /** Checks a command against this world, and throws its problems. */
  readCommand(command: unknown): Action;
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
  const { settings = {}, added = [] } = changes;
  const { registry } = scenario;
  const context = new CompileContext();
  const document = withAdded(scenario.document, added);
  const root = Field.root(
    document,
    new Map([...scenario.origins, [document, scenario.origins.get(scenario.document) ?? {}]]),
  );
  const parts = readParts(context, root);
  const section = (name: string, among = parts): Field[] =>
    among.filter(({ whole }) => whole).flatMap((part) => context.list(part.root.get(name)));

  readKnobs(context, parts, Field.root(settings));
  const presentation = readPresentation(context, root);
  const world = readWorld(context, worldField(parts));
  const scopes = new Scopes(context, parts);
  const regions = new Regions(context, parts, world, scopes);
  const entries = section('populate');
  const scents = readScents(context, parts, regions, scopes);
  const speciesTable = new SpeciesTable(context, registry, parts, {
    sown: sownSpecies(entries),
    scents: new Set(scents.keys()),
    scopes,
  });
  const declared = {
    context,
    registry,
    regions,
    speciesTable,
    scopes,
    scents: new Set(scents.keys()),
    layouts: new Layouts(context),
  };
  const species = speciesTable.sound;
  if (species.some((makeup) => makeup.has(TileUse))) regions.needTiles(worldField(parts));
  const { walls, fences } = readBorders(declared);
  // What a scenario includes is laid first, so that it can cut a door in a guest's wall.
  const edits = section('terrain', parts.toReversed()).flatMap((entry) =>
    readTerrain(context, regions, entry, scopes.of(entry)),
  );
  const terrain = [...walls, ...edits];
  const sources = readSources(declared, entries);
  const schedule = readSchedule(declared, section('schedule'));
  const off = readSwitches(context, registry, root.get('systems'));
  const lesson = readLesson(declared, root.get('lesson'));
  const drawn = regions.all();
  refuseUnusedOverrides(context);
  checkScheduledNames(declared, schedule);
  checkView(context, root.get('view'), presentation);

  if (context.incomplete && earlier.length + context.problems.length === 0)
    context.complain(root.get('include'), 'what a command brings in must have its own includes written in place');

  const problems = [...earlier, ...context.problems];
  if (problems.length > 0 || !world || !presentation) throw new ScenarioError(problems);
  return {
    ...presentation,
    scenario,
    settings,
    added,
    plan: {
      space: { ...world, tiled: regions.usesTiles },
      species,
      scents: [...scents.values()].filter((scent) => scent !== undefined),
      sources,
      terrain,
      fences,
      off,
    },
    regions: drawn,
    schedule,
    lesson,
    knobs: knobControls(context),
    parameters: parameterControls(context),
    knobNames: new Map([...context.knobs.keys()].map((name) => [name, context.knobNamed(root, name)?.name ?? name])),
    defaults: context.defaults
      .splice(0)
      .flatMap(({ field, value }) => (field.top === document ? [{ path: field.path, value }] : [])),
    readCommand(command): Action {
      regions.spanned = 0;
      const action = readCommand(declared, Field.root(command));
      context.defaults.length = 0;
      const faults = context.problems.splice(0);
      if (!action || faults.length > 0) throw new ScenarioError(faults);
      return action;
    },
  };
}
