import { sameJson } from '../../../../engine/base/json.ts';
import type { Sandbox } from '../../../sandbox/sandbox.ts';
import { builtScenario, type Setup, writtenScenario } from '../../../sandbox/setup.ts';
import type { Course, Laboratory } from '../../../sandbox/timeline/laboratory.ts';
import type { Scenario, Settings } from '../../../scenario/scenario.ts';
import { mergeSettings } from '../../../scenario/settings.ts';
import type { Draft, KeptExperiment, Recipe, Side, ValueSet } from '../protocol.ts';
import { inOrder, type OtherSide } from './other-side.ts';

export const freshId = (): string => Math.random().toString(36).slice(2);

/** The version of a served file that the project last took in. */
export interface FollowedFile {
  readonly file: string;
  readonly source?: string;
  readonly checksum: number;
}

/** What a project holds beside its run. */
export interface ProjectNotes {
  /** One that the user has given, in place of the scenario's. */
  name?: string;
  /** The gallery's entry that it came from, for as long as it is that scenario. */
  entry?: string;
  followed?: FollowedFile;
  /** Values that wait for a restart. Null stands for the file's. */
  waiting: Settings;
  /** Text that has been typed and not applied, by its subject. */
  drafts: Record<string, Draft>;
  sets?: readonly ValueSet[];
  /** The species that is in the builder. */
  recipe?: Recipe;
  /** The controls under the introduction, once the user has pinned or unpinned any. */
  pins?: readonly string[];
}

/** One piece of a user's work. It stays the same project through restarts, edits and reopenings. */
export class Project {
  readonly id: string;
  readonly notes: ProjectNotes;
  lab: Laboratory;
  /** While the run is forked. */
  other: OtherSide | undefined;
  /** From the first to the latest. */
  experiments: readonly KeptExperiment[] = [];
  /** The user has done more than look, so it is worth keeping. */
  touched = false;
  private worked: { readonly commands: unknown; readonly setup: Setup } | undefined;

  constructor(lab: Laboratory, notes: Partial<ProjectNotes> = {}, id = freshId()) {
    this.lab = lab;
    this.id = id;
    this.notes = { waiting: {}, drafts: {}, ...notes };
  }

  /** What the user has made of the scenario by the end of the timeline, wherever on it the run stands. */
  get setup(): Setup {
    const { sandbox, timeline, steps } = this.lab;
    if (this.worked?.commands !== timeline.commands) {
      const commands = steps.withWriting(timeline.commands);
      const setup = sandbox.setup(commands.length === timeline.applied ? undefined : commands);
      this.worked = { commands: timeline.commands, setup };
    }
    return this.worked.setup;
  }

  get name(): string {
    return this.notes.name ?? this.setup.blueprint.name;
  }

  /** What charts of measures show: the run and the earlier ones, or the two sides of a fork. */
  get courses(): (Course & { readonly side?: Side })[] {
    const { lab, other } = this;
    if (!other) return [lab.course, ...lab.ghosts];
    const [a, b] = inOrder(other, lab.course, other.lab.course);
    return [
      { ...a, label: 'side A', side: 'A' },
      { ...b, label: 'side B', side: 'B' },
    ];
  }

  /** It is no longer the scenario that it was opened as. */
  get isRewritten(): boolean {
    return this.setup.commands.some((entry) => 'add' in entry || 'edit' in entry);
  }

  /** Those that a restart would have. */
  get settings(): Settings {
    return mergeSettings(this.setup.blueprint, this.setup.settings, this.notes.waiting);
  }

  /** What the editor shows. It can be applied to the running world, so it leaves out what waits and what was placed. */
  text(): Promise<Scenario & { source: string }> {
    return writtenScenario(this.setup, { asRunning: true, name: this.notes.name });
  }

  /** Everything, as a scenario that starts from tick 0. */
  exported(name = this.notes.name): Promise<Scenario & { source: string }> {
    return writtenScenario({ ...this.setup, settings: this.settings }, { withPlaced: true, name });
  }

  /** What a restart begins from, with `settings`. */
  restarting(): Promise<Scenario> {
    return builtScenario(this.setup);
  }

  /** Has those of some values wait that can be given only at a start, and returns the others. */
  holdBack(values: Settings): Settings {
    const { knobs, parameters }: Sandbox = this.lab.sandbox;
    const fixed = new Map([...knobs, ...parameters].filter((one) => one.needsRestart).map((one) => [one.name, one]));
    const waiting = { ...this.notes.waiting };
    for (const [name, value] of Object.entries(values)) {
      if (!fixed.has(name)) continue;
      const isNoChange = value === null ? !(name in this.setup.settings) : sameJson(value, fixed.get(name)?.value);
      if (isNoChange) delete waiting[name];
      else waiting[name] = value;
    }
    this.notes.waiting = waiting;
    return Object.fromEntries(Object.entries(values).filter(([name]) => !fixed.has(name)));
  }
}
