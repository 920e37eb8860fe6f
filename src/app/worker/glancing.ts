import { transfer } from 'comlink';
import { messageOf } from '../../../engine/base/errors.ts';
import type { Json } from '../../../engine/base/json.ts';
import { defaultRegistry } from '../../../systems/schedule.ts';
import type { Diets } from '../../sandbox/queries/diets.ts';
import type { LessonProgress } from '../../sandbox/queries/lesson.ts';
import type { Frame, FrameRequest } from '../../sandbox/render/frame.ts';
import type { LegendEntry, Toggle } from '../../sandbox/render/looks.ts';
import type { Sandbox } from '../../sandbox/sandbox.ts';
import { ScriptError } from '../../sandbox/scripts/script-error.ts';
import type { ScriptLine } from '../../sandbox/scripts/scripts.ts';
import type { SpeciesSummary } from '../../sandbox/view.ts';
import type { Control } from '../../scenario/controls.ts';
import type { Problem } from '../../scenario/problems.ts';
import type { Settings } from '../../scenario/scenario.ts';
import type { Presentation } from '../../scenario/sections/view.ts';
import type { Desk } from './desk.ts';
import type { Errand } from './player.ts';

/** What the panels are built from. */
export interface Description extends Presentation {
  readonly knobs: readonly Control[];
  readonly parameters: readonly Control[];
  /** Differs for each scenario opened, and stays through restarts and edits. */
  readonly opening: string;
  /** The file's own values, and those that have been set. */
  readonly written: Readonly<Record<string, Json | undefined>>;
  readonly settings: Settings;
  /** What to remember for the gallery's entry, unless the run has become another scenario. */
  readonly remember?: { readonly entry: string; readonly settings: Settings };
  readonly species: readonly SpeciesSummary[];
  readonly traits: readonly { readonly name: string; readonly about: string; readonly params: readonly string[] }[];
  readonly systems: readonly string[];
  readonly scents: readonly string[];
  readonly legend: readonly LegendEntry[];
  readonly toggles: readonly Toggle[];
  readonly diets: Diets;
  readonly world: Sandbox['tiles'];
}

export interface Status {
  /** Differs for each run opened or restarted. */
  readonly run: string;
  /** Differs whenever there may be something new to see. */
  readonly moment: string;
  /** Rises with every change but those of time passing. */
  readonly edits: number;
  readonly tick: number;
  /** The furthest that the run has got. */
  readonly end: number;
  readonly seed: number;
  readonly playing: boolean;
  readonly speed: number;
  readonly errand: Errand | undefined;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly counts: Readonly<Record<string, number>>;
  readonly chosen: number | undefined;
  /** Only while the world stands still, as it takes a pass over everything. */
  readonly hash: string | undefined;
  readonly messages: readonly string[];
  readonly warnings: readonly string[];
  readonly lesson: LessonProgress | undefined;
  readonly logs: readonly ScriptLine[];
  /** The script that has just stopped the run. `whole` names the script too. */
  readonly fault: (Problem & { readonly species: string; readonly whole: string }) | undefined;
}

/** Each part but the status is there only if it has changed since the last glance. */
export interface Glance {
  readonly status: Status;
  readonly description?: Description;
  readonly frame?: Frame;
}

const MOST_LOGS = 100;

function faultOf({ species, line, reason, creature, uid, tick, message }: ScriptError): Status['fault'] {
  return { species, line, message: `${reason} (${species} ${creature ?? uid}, tick ${tick})`, whole: message };
}

/** What the page asks for in every animation frame. */
export class Glancing {
  private readonly desk: Desk;
  private shown: { picture?: string; knobs?: unknown } = {};
  private hashed = { state: '', hash: '' };
  private written: { version?: unknown; values: Description['written'] } = { values: {} };

  constructor(desk: Desk) {
    this.desk = desk;
  }

  /** `run` is the one that the page last saw, and that the request's known layers belong to. */
  take(request: FrameRequest, run: string): Glance | undefined {
    const { desk, shown } = this;
    if (!desk.player) return undefined;
    const { sandbox } = desk;
    const status = this.status();
    const description = desk.stale || shown.knobs !== sandbox.knobs || run !== desk.run ? this.describe() : undefined;
    const picture = JSON.stringify([status.moment, request.view, request.scale, request.hidden, request.colourBy]);
    this.shown = { picture, knobs: sandbox.knobs };
    desk.stale = false;
    if (shown.picture === picture && !description) return { status };
    const frame = sandbox.frame({ ...request, marked: status.chosen, known: run === desk.run ? request.known : {} });
    const layers = frame.layers.flatMap(({ values }) => (values ? [values.buffer] : []));
    return transfer({ status, description, frame }, [frame.sprites.buffer, ...layers]);
  }

  private describe(): Description {
    const { sandbox, entry, opening, lab } = this.desk;
    const inThePast = lab.timeline.applied < lab.timeline.commands.length;
    const { presentation, knobs, parameters, settings, species, systems, scents, tiles } = sandbox;
    const rewriting = sandbox.commandsFrom(0).findLast((command) => 'add' in command || 'edit' in command);
    const version = rewriting ?? sandbox;
    if (this.written.version !== version) this.written = { version, values: sandbox.written };
    return {
      ...presentation,
      opening,
      knobs,
      parameters,
      written: this.written.values,
      settings,
      remember: entry === undefined || rewriting || inThePast ? undefined : { entry, settings: sandbox.chosen },
      species,
      traits: defaultRegistry.traits.map(({ name, about, params }) => ({ name, about, params: Object.keys(params) })),
      systems,
      scents,
      legend: sandbox.legend(),
      toggles: sandbox.toggles(),
      diets: sandbox.diets(),
      world: tiles,
    };
  }

  private status(): Status {
    const { run, edits, lab, sandbox, current } = this.desk;
    const { playing, speed, errand } = current;
    const { tick, seed } = sandbox;
    const state = `${run} ${edits} ${tick}`;
    const stops = current.stops.splice(0);
    const fault = stops.find((stop) => stop instanceof ScriptError);
    const still = !playing && !errand;
    if (still && this.hashed.state !== state) this.hashed = { state, hash: sandbox.hash() };
    return {
      run,
      moment: `${state} ${lab.watch.uid}`,
      edits,
      tick,
      end: lab.timeline.end,
      seed,
      playing,
      speed,
      errand,
      canUndo: lab.canUndo,
      canRedo: lab.canRedo,
      counts: sandbox.counts(),
      chosen: lab.watch.uid,
      hash: still ? this.hashed.hash : undefined,
      messages: [...lab.takeNews(), ...stops.filter((stop) => stop !== fault).map(messageOf)],
      lesson: sandbox.lesson,
      logs: sandbox.takeLogs().slice(-MOST_LOGS),
      fault: fault && faultOf(fault),
      warnings: current.warnings.splice(0),
    };
  }
}
