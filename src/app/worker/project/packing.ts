/** A project as bytes, for the browser's store and for a saved file, and back again. */

import * as z from 'zod/mini';
import { InputError } from '../../../../engine/base/errors.ts';
import { isRecord } from '../../../../engine/base/json.ts';
import type { Measures } from '../../../sandbox/queries/measures.ts';
import { Sandbox } from '../../../sandbox/sandbox.ts';
import { loadEngine } from '../../../sandbox/scripts/engine.ts';
import { Laboratory } from '../../../sandbox/timeline/laboratory.ts';
import { packLaboratory, unpackLaboratory } from '../../../sandbox/timeline/packed-laboratory.ts';
import type { Command } from '../../../scenario/command-types.ts';
import { upgradedLog } from '../../../scenario/formats/format-1.ts';
import { decode, encode, newerFormat } from '../../../scenario/formats/packed.ts';
import { toPlain } from '../../../scenario/formats/plain.ts';
import { deflated, inflated } from '../../../scenario/formats/state.ts';
import { FORMAT, type Scenario, type Settings } from '../../../scenario/scenario.ts';
import { givesScript } from '../../../scenario/script-fields.ts';
import type { FormatOneAutosave, SavedProject } from '../protocol.ts';
import { workerRegistry } from '../registry.ts';
import { KEPT_EXPERIMENT } from './kept-experiment.ts';
import { freshId, Project, type ProjectNotes } from './project.ts';

const SETTINGS = z.custom<Settings>(isRecord);
const TRAITS = z.record(z.string(), SETTINGS);
const RECIPE = z.object({
  name: z.string(),
  traits: TRAITS,
  original: z.optional(z.object({ species: z.string(), own: SETTINGS, traits: TRAITS })),
  evolving: z.array(z.string()),
  count: z.number(),
  region: z.optional(z.string()),
});
const LAB = z.looseObject({ commands: z.array(z.custom<Command>(isRecord)) });
const PACKED = z.object({
  notes: z.object({
    name: z.optional(z.string()),
    entry: z.optional(z.string()),
    followed: z.optional(z.object({ file: z.string(), source: z.optional(z.string()), checksum: z.number() })),
    waiting: SETTINGS,
    drafts: z.record(z.string(), z.object({ base: z.string(), text: z.string() })),
    pins: z.optional(z.array(z.string())),
    sets: z.optional(z.array(z.object({ name: z.string(), values: SETTINGS, settings: SETTINGS }))),
    recipe: z.optional(RECIPE),
  }),
  lab: LAB,
  other: z.nullish(
    z.object({
      side: z.enum(['A', 'B']),
      save: z.instanceof(Uint8Array),
      lab: LAB,
      waiting: SETTINGS,
      forkedAt: z.int().check(z.gte(0)),
    }),
  ),
  experiments: z.optional(z.array(KEPT_EXPERIMENT)),
});

/** Loads the script engine if any of these will need it. */
export async function readyFor(commands: readonly Command[]): Promise<void> {
  if (givesScript(commands)) await loadEngine();
}

async function unpacked(sandbox: Sandbox, bytes: Uint8Array, id?: string): Promise<Project> {
  const { data } = PACKED.safeParse(decode(bytes));
  if (!data) throw new InputError('its project is not as a save writes it');
  await readyFor(data.lab.commands);
  const project = new Project(unpackLaboratory(sandbox, data.lab), data.notes, id);
  project.experiments = data.experiments ?? [];
  if (data.other) {
    const { save, lab, ...rest } = data.other;
    await readyFor(lab.commands);
    project.other = {
      ...rest,
      lab: unpackLaboratory(await Sandbox.restore(save, { registry: await workerRegistry() }), lab),
    };
  }
  return project;
}

function packed({ lab, other, experiments }: Project, notes: Partial<ProjectNotes>): Uint8Array {
  return encode({
    notes: toPlain(notes),
    lab: packLaboratory(lab),
    other: other && { ...other, save: other.lab.sandbox.save(), lab: packLaboratory(other.lab) },
    experiments,
  });
}

export function savedProject(project: Project, id = project.id): SavedProject {
  const { lab, notes, name } = project;
  const rest = packed(project, notes);
  return { format: FORMAT, id, name, tick: lab.tick, save: lab.sandbox.save(), rest };
}

/** A save that the command can open too. What tied the project to this browser is left out. */
export function projectAsSave(project: Project): Scenario {
  const { entry: _entry, followed: _followed, ...notes } = project.notes;
  const { run, ...scenario } = project.lab.sandbox.toScenario();
  return { ...scenario, run: run && { ...run, project: deflated([packed(project, notes)]) } };
}

/** A save for others, of the run so far with its charts and its tree. Drafts, experiments, other runs and what lies
 * ahead are left out. */
export async function momentAsSave({ lab, notes: { name, pins } }: Project): Promise<Scenario> {
  const { history, family } = lab.timeline;
  const past = { samples: history.samples.filter(({ tick }) => tick <= lab.tick), family: family.snapshot() };
  const copy = await Sandbox.create(lab.sandbox.toScenario());
  return projectAsSave(new Project(new Laboratory(copy, past), { name, pins }));
}

/** Gives nothing for a scenario, or a save that the page did not write. */
export async function projectInSave({ run }: Scenario, sandbox: Sandbox): Promise<Project | undefined> {
  return run?.project && unpacked(sandbox, inflated(run.project, 'project'));
}

async function migrated(
  { format, entry, ahead, history, chosen }: FormatOneAutosave,
  sandbox: Sandbox,
  id: string,
): Promise<Project> {
  const log = upgradedLog(ahead.log, format);
  await readyFor(log);
  const lab = new Laboratory(sandbox, { ahead: { ...ahead, log }, samples: decode(history) as Measures[] });
  lab.watch.choose(chosen);
  return new Project(lab, { entry }, id);
}

export async function restoredProject(saved: SavedProject | FormatOneAutosave, asCopy = false): Promise<Project> {
  const newer = newerFormat(saved.format);
  if (newer) throw new InputError(newer);
  const [sandbox, id] = [
    await Sandbox.restore(saved.save, { registry: await workerRegistry() }),
    asCopy ? freshId() : saved.id,
  ];
  return 'rest' in saved ? unpacked(sandbox, saved.rest, id) : migrated(saved, sandbox, id);
}
