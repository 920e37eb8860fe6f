/** Every type and constant that passes between the page and its workers. Neither side imports anything else of the
 * other's, and this file imports only types, so the page's download holds none of the simulation. */
import type { Json } from '../../../engine/base/json.ts';
import type { ArenaOptions } from '../../experiment/arena/arena.ts';
import type { RunResult } from '../../experiment/perform.ts';
import type { PlannedRun, Sweep } from '../../experiment/plan.ts';
import type { Diets } from '../../sandbox/queries/diets.ts';
import type { Inspection } from '../../sandbox/queries/inspection.ts';
import type { LessonProgress } from '../../sandbox/queries/lesson.ts';
import type { Measures } from '../../sandbox/queries/measures.ts';
import type { TickStep } from '../../sandbox/queries/tick-order.ts';
import type { Frame } from '../../sandbox/render/frame.ts';
import type { LegendEntry, Toggle } from '../../sandbox/render/looks.ts';
import type { Raster } from '../../sandbox/render/raster.ts';
import type { Sandbox } from '../../sandbox/sandbox.ts';
import type { ScriptLine } from '../../sandbox/scripts/scripts.ts';
import type { FieldSummary, SpeciesSummary } from '../../sandbox/view.ts';
import type { Control } from '../../scenario/controls.ts';
import type { Problem } from '../../scenario/problems.ts';
import type { LogEntry } from '../../scenario/run-record.ts';
import type { Settings } from '../../scenario/scenario.ts';
import type { Presentation } from '../../scenario/sections/view.ts';
import type { ArenaApi } from './api/arena-api.ts';
import type { BuilderApi } from './api/builder-api.ts';
import type { ChartApi } from './api/chart-api.ts';
import type { CommandApi } from './api/command-api.ts';
import type { CompareApi } from './api/compare-api.ts';
import type { EditorApi } from './api/editor-api.ts';
import type { ExperimentApi } from './api/experiment-api.ts';
import type { FileApi } from './api/file-api.ts';
import type { FrameApi } from './api/frame-api.ts';
import type { ProjectApi } from './api/project-api.ts';
import type { QueryApi } from './api/query-api.ts';
import type { RunApi } from './api/run-api.ts';
import type { SetsApi } from './api/sets-api.ts';

export type {
  Card,
  CardParam,
  DrawnRegion,
  PreviewFrame,
  Recipe,
  Review,
  Step,
  Surroundings,
} from './builder/types.ts';

/** In a recipe's lists of species, the one that is being built. No name has a space in it. */
export const OWN_KIND = 'its own kind';

/** The calls that a worker answers, by topic. One that fails leaves the open run as it was. */
export interface WorkerApi {
  readonly run: RunApi;
  readonly command: CommandApi;
  readonly frame: FrameApi;
  readonly query: QueryApi;
  readonly chart: ChartApi;
  readonly project: ProjectApi;
  readonly file: FileApi;
  readonly editor: EditorApi;
  readonly sets: SetsApi;
  readonly builder: BuilderApi;
  readonly experiment: ExperimentApi;
  readonly compare: CompareApi;
  readonly arena: ArenaApi;
  /** The lock is let go only when the worker ends, which is how the page learns of a crash. */
  holdLock(lock: string): Promise<void>;
}

export type Source =
  | { readonly builtIn: string }
  | { readonly served: string }
  | { readonly files: readonly File[] }
  | { readonly bytes: Uint8Array };

export interface OpenOptions {
  readonly seed?: number;
  readonly set?: Settings;
  /** The timeline reaches this tick from the start. */
  readonly until?: number;
  /** The gallery's entry, and the settings last used with it. Any that no longer fit are left out. */
  readonly entry?: string;
  readonly remembered?: Settings;
  /** What it was kept as. */
  readonly name?: string;
  /** Identifies the served file whose saves it is to take. */
  readonly follows?: string;
}

export interface ResumeOptions {
  /** As a project of its own, since another tab has this one open. */
  readonly asCopy?: boolean;
  /** After a crash it goes on as it was. */
  readonly opening?: string;
  readonly touched?: boolean;
}

/** A run flat out to a given tick, for "run N ticks" or for a seek. */
export interface FastForward {
  readonly from: number;
  readonly to: number;
  readonly seeks: boolean;
}

/** What the panels are built from. */
export interface Description extends Presentation {
  readonly knobs: readonly Control[];
  readonly parameters: readonly Control[];
  /** Differs each time that a project is opened, and stays through restarts and edits. */
  readonly opening: string;
  /** The project's id, and the served file that it follows. */
  readonly project: string;
  readonly follows?: string;
  /** Values that wait for a restart. Null stands for the file's. */
  readonly waiting: Settings;
  /** The latest script of each species that has one, wherever the run stands. */
  readonly scripts: Readonly<Record<string, string>>;
  /** The file's own values, and those that have been set. */
  readonly written: Readonly<Record<string, Json | undefined>>;
  readonly settings: Settings;
  /** What to remember for the gallery's entry, unless the run has become another scenario. */
  readonly gallerySettings?: { readonly entry: string; readonly settings: Settings };
  readonly species: readonly SpeciesSummary[];
  readonly traits: readonly { readonly name: string; readonly about: string; readonly params: readonly string[] }[];
  readonly systems: readonly TickStep[];
  readonly sets: readonly { readonly name: string; readonly inUse: boolean }[];
  readonly pins?: readonly string[];
  readonly scents: readonly string[];
  readonly regions: readonly string[];
  readonly fields: readonly FieldSummary[];
  readonly legend: readonly LegendEntry[];
  readonly toggles: readonly Toggle[];
  readonly diets: Diets;
  readonly world: Sandbox['tiles'];
}

export interface Status {
  /** Differs for each run opened or restarted. */
  readonly run: string;
  /** Differs whenever there may be something new to see. */
  readonly revision: string;
  /** Rises with every change but those of time passing. */
  readonly edits: number;
  /** Differs whenever the user has done something that is worth storing. There is none while they only look. */
  readonly work: string | undefined;
  readonly tick: number;
  /** The furthest that the run has got. */
  readonly end: number;
  readonly seed: number;
  readonly playing: boolean;
  readonly speed: number;
  readonly fastForward: FastForward | undefined;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly counts: Readonly<Record<string, number>>;
  readonly chosen: number | undefined;
  /** Only while the world stands still, as it takes a pass over everything. */
  readonly hash: string | undefined;
  /** While the run is forked, all else here is of the selected side. */
  readonly other?: OtherStatus;
  readonly messages: readonly string[];
  readonly warnings: readonly string[];
  readonly lesson: LessonProgress | undefined;
  readonly logs: readonly ScriptLine[];
  /** Why a rule has just paused the run: it failed, or it called `stop`. */
  readonly halt: { readonly message: string; readonly failed: boolean } | undefined;
  /** The script that has just stopped the run. `whole` names the script too. */
  readonly fault: (Problem & { readonly species: string; readonly whole: string }) | undefined;
}

export type Side = 'A' | 'B';

/** The side of a forked run that is not selected. */
export interface OtherStatus extends Pick<Status, 'tick' | 'hash' | 'counts'> {
  readonly side: Side;
  readonly forkedAt: number;
}

/** Between the sides of a forked run, with A's first. */
export interface Differences {
  readonly changes: readonly (readonly [what: string, a: string, b: string])[];
  readonly measures: readonly [Measures, Measures];
}

/** Each part but the status is there only if it has changed since the last update. */
export interface FrameUpdate {
  readonly status: Status;
  readonly description?: Description;
  readonly frame?: Frame;
  /** Of the side that is not selected, taken at the same moment. */
  readonly otherFrame?: Frame;
}

/** One species' measure over one run. */
export interface MeasureLine {
  readonly species: string;
  /** The label of an earlier run, which is one that a branch, a restart or a comparison left behind. */
  readonly comparison?: string;
  /** While the run is forked, the lines are those of its two sides. */
  readonly side?: Side;
  /** Where the open run stood when it was read, which may be later than the page's last status. */
  readonly now: number;
  readonly ticks: Float64Array;
  /** NaN where there was none. */
  readonly values: Float64Array;
}

/** One of the scenario's own measures over one run. */
export interface OwnMeasureLine extends Omit<MeasureLine, 'species'> {
  readonly measure: string;
}

export interface TimelineMark {
  readonly tick: number;
  readonly label: string;
}

export interface CreatureDetails extends Inspection {
  readonly present: boolean;
  readonly closeUp: Raster;
}

/** A whole project, as the browser's store holds it. */
export interface SavedProject {
  readonly format: number;
  readonly id: string;
  readonly name: string;
  readonly tick: number;
  /** The run at that tick. */
  readonly save: Uint8Array;
  /** All else, packed. */
  readonly rest: Uint8Array;
}

export interface WholeRun {
  readonly save: Uint8Array;
  /** What lies after the save, if the run stood in its past. */
  readonly ahead: { readonly log: readonly LogEntry[]; readonly tick: number };
}

/** What format 1 stored of a run. */
export interface FormatOneAutosave extends Omit<SavedProject, 'rest'>, WholeRun {
  readonly entry?: string;
  /** The charts' samples, packed. */
  readonly history: Uint8Array;
  readonly chosen?: number;
}

export interface ProjectToStore {
  readonly saved: SavedProject;
  /** Makes it an earlier version: from before a restart, a change that dropped the steps to redo, or a removal. */
  readonly before?: 'restart' | 'redo' | 'experiment' | 'comparison';
}

export interface ProjectChanges {
  readonly others: readonly ProjectToStore[];
  readonly open?: {
    readonly saved: SavedProject;
    readonly opening: string;
    readonly work: string;
    readonly touched: boolean;
  };
}

/** The values that a project had at some moment, under a name. */
export interface ValueSet {
  readonly name: string;
  /** Of every knob and parameter. */
  readonly values: Settings;
  /** The user's own, among which are the traits and genes that they had given or taken away. */
  readonly settings: Settings;
}

/** A script, and the mind that it replaced, are the script editor's business, and no reset or set of values changes them. */
export function isScriptSetting(settings: Settings, name: string): boolean {
  return (
    /^species\.[^.]+\.script(\.source)?$/.test(name) ||
    (settings[name] === false && name.replace(/[^.]+$/, 'script') in settings)
  );
}

/** Typed text, and the version of the project's own that it began from. */
export interface Draft {
  readonly base: string;
  readonly text: string;
}

export interface EditorText extends Draft {
  /** The fields that both the user's text and the run have changed. The text's values stand. */
  readonly conflicts: readonly string[];
}

/** The subjects of drafts. */
export const SCENARIO_DRAFT = 'scenario';
export const scriptDraft = (species: string): string => `script of ${species}`;

export interface Download {
  readonly name: string;
  readonly content: Uint8Array | string;
}

/** A scenario or a creature, ready for the browser's store. */
export interface PackedItem {
  readonly name: string;
  readonly about: string;
  readonly bytes: Uint8Array;
  readonly picture?: Uint8Array;
}

/** With neither, it has been applied. */
export interface EditOutcome {
  readonly problems?: readonly Problem[];
  /** Why the running world cannot take it. */
  readonly needsRestart?: string;
}

export interface ExperimentRequest {
  /** One or two. The values are as typed. */
  readonly vary: readonly { readonly knob: string; readonly values: string }[];
  readonly replicates: number;
  readonly ticks: number;
  readonly stop: readonly string[];
}

/** The table, the report or the scenario. */
export type ExperimentFile = 'csv' | 'html' | 'msgpack';

/** An experiment on the open scenario, as it stood when it was planned. */
export interface PlannedExperiment {
  /** Counts from 1 in its project. */
  readonly number: number;
  /** The name that the world had. */
  readonly world: string;
  /** What `ecotone sweep` would be given: a built-in's name, or that of a file which holds `bytes`. */
  readonly reference: string;
  readonly bytes: Uint8Array;
  readonly sweep: Sweep;
  readonly runs: readonly PlannedRun[];
}

export interface KeptExperiment extends PlannedExperiment {
  /** Of the runs that have ended, in any order. */
  readonly results: RunResult[];
}

/** A tick of the run, fresh founders, or a kept creature. */
export type ArenaSide = number | 'fresh' | Pick<PackedItem, 'name' | 'bytes'>;

export interface ArenaRequest extends WholeRun, Pick<ArenaOptions, 'species' | 'seeds' | 'ticks' | 'count'> {
  readonly first: ArenaSide;
  readonly second: ArenaSide;
}

/** How problems name the text that is in the editor. */
export const EDITED_FILE = 'scenario';

/** A worker posts this as it enters a script, and with null once it is out of its scripts again. */
export interface ScriptSignal {
  readonly inScript: string | null;
}

/** The page writes to this IndexedDB store, and a worker reads from it the kept scenarios that another includes. */
export const BROWSER_STORE = { database: 'ecotone', name: 'kept' } as const;

/** My scenarios or My creatures, as the store's keys name them. */
export type Collection = 'scenarios' | 'creatures';

export function keptKey(collection: Collection, name: string): string {
  return `${collection}: ${name}`;
}

/** An added world's border: none, a wall, or a fence that is closed to one side's species or to those listed. */
export type Border = 'open' | 'wall' | 'newcomers' | 'natives' | readonly string[];
