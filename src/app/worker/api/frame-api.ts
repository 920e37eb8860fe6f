import { transfer } from 'comlink';
import { Rules } from '../../../../components/authored/rules.ts';
import { DeclaredGenes, Vars } from '../../../../components/authored/vars.ts';
import { messageOf, RuleError } from '../../../../engine/base/errors.ts';
import type { Trait } from '../../../../engine/define/trait.ts';
import type { Frame, FrameRequest } from '../../../sandbox/render/frame.ts';
import { ScriptError } from '../../../sandbox/scripts/script-error.ts';
import type { Laboratory } from '../../../sandbox/timeline/laboratory.ts';
import type { OpenRun } from '../open-run.ts';
import { RuleStop } from '../playback.ts';
import { inOrder } from '../project/other-side.ts';
import type { Project } from '../project/project.ts';
import { changesTo, settingsFor } from '../project/value-sets.ts';
import type { Description, FrameUpdate, Status } from '../protocol.ts';

const MOST_LOGS = 100;
/** Variables and rules are written in the editor, and mean nothing as empty traits. */
const isSettable = (trait: Trait): boolean => trait !== Vars && trait !== DeclaredGenes && trait !== Rules;

function faultOf({ species, line, reason, creature, uid, tick, message }: ScriptError): Status['fault'] {
  return { species, line, message: `${reason} (${species} ${creature ?? uid}, tick ${tick})`, whole: message };
}

/** What happens on only one side of a forked run says which. */
function newsOf({ lab, other }: Project): string[] {
  if (!other) return lab.takeNews();
  const [a, b] = inOrder(other, lab.takeNews(), other.lab.takeNews());
  return [
    ...a.map((news) => (b.includes(news) ? news : `Side A: ${news}`)),
    ...b.filter((news) => !a.includes(news)).map((news) => `Side B: ${news}`),
  ];
}

function buffersOf(frame: Frame | undefined): ArrayBufferLike[] {
  return frame ? [frame.sprites.buffer, ...frame.layers.flatMap(({ values }) => values?.buffer ?? [])] : [];
}

/** What the page asks for in every animation frame. */
export class FrameApi {
  private readonly openRun: OpenRun;
  private shown: { picture?: string; knobs?: unknown } = {};
  private hashed: { state: string; hash?: string; other?: string } = { state: '' };
  private written: { version?: unknown; values: Description['written'] } = { values: {} };

  constructor(openRun: OpenRun) {
    this.openRun = openRun;
  }

  /** `run` is the one that the page last saw, and that the request's known layers belong to. `otherRequest` is for the
   * side of a forked run that is not selected. */
  next(request: FrameRequest, run: string, otherRequest?: FrameRequest): FrameUpdate | undefined {
    const { openRun, shown } = this;
    if (!openRun.isOpen) return undefined;
    const { sandbox } = openRun;
    const status = this.status();
    const description =
      openRun.stale || shown.knobs !== sandbox.knobs || run !== openRun.id ? this.describe() : undefined;
    const picture = JSON.stringify([
      status.revision,
      request.view,
      request.scale,
      request.hidden,
      request.shown,
      request.colourBy,
      request.labelled,
      request.tracked,
      otherRequest?.view,
      request.light,
    ]);
    this.shown = { picture, knobs: sandbox.knobs };
    openRun.stale = false;
    if (shown.picture === picture && !description) return { status };
    const frameOf = (lab: Laboratory, asked: FrameRequest, beside?: Laboratory): Frame =>
      lab.sandbox.frame({
        ...asked,
        marked: lab.watch.uid,
        known: run === openRun.id ? asked.known : {},
        shownWith: beside?.sandbox.world,
      });
    const { lab, other } = openRun.project;
    const frame = frameOf(lab, request, other?.lab);
    const otherFrame = other && otherRequest && frameOf(other.lab, otherRequest, lab);
    return transfer({ status, description, frame, otherFrame }, [frame, otherFrame].flatMap(buffersOf));
  }

  private describe(): Description {
    const { sandbox, opening, project } = this.openRun;
    const { entry, waiting, followed } = project.notes;
    const { about, view, parameters: latest } = project.setup.blueprint;
    const scripts = latest.flatMap(({ name, value }) => {
      const [, species] = /^species\.([^.]+)\.script\.source$/.exec(name) ?? [];
      return species === undefined || value === undefined ? [] : [[species, String(value)]];
    });
    const { knobs, parameters, settings, species, scents, fields, tiles } = sandbox;
    const rewriting = sandbox.commandsFrom(0).findLast((command) => 'add' in command || 'edit' in command);
    const version = rewriting ?? sandbox;
    if (this.written.version !== version) this.written = { version, values: sandbox.written };
    return {
      name: project.name,
      about,
      view,
      opening,
      project: project.id,
      follows: followed?.file,
      waiting,
      pins: project.notes.pins,
      scripts: Object.fromEntries(scripts),
      knobs,
      parameters,
      written: this.written.values,
      settings,
      gallerySettings: entry === undefined || project.isRewritten ? undefined : { entry, settings: project.settings },
      species,
      traits: project.setup.blueprint.scenario.registry.traits
        .filter(isSettable)
        .map(({ name, about, params }) => ({ name, about, params: Object.keys(params) })),
      systems: sandbox.tickOrder(),
      sets: (project.notes.sets ?? []).map((set) => {
        const { values } = this.written;
        return {
          name: set.name,
          inUse: Object.keys(changesTo(settingsFor(set, values), project, values)).length === 0,
        };
      }),
      scents,
      regions: project.setup.blueprint.regions.map(({ name }) => name),
      fields,
      legend: sandbox.legend(),
      toggles: sandbox.toggles(),
      diets: sandbox.diets(),
      world: tiles,
    };
  }

  private status(): Status {
    const { id: run, edits, lab, sandbox, playback } = this.openRun;
    const { playing, speed, fastForward } = playback;
    const { tick, seed } = sandbox;
    const { other } = this.openRun.project;
    const state = `${run} ${edits} ${tick} ${other?.lab.tick}`;
    const stops = playback.stops.splice(0);
    const fault = stops.find((stop) => stop instanceof ScriptError);
    const halt = stops.find((stop) => stop instanceof RuleError || stop instanceof RuleStop);
    const still = !playing && !fastForward && playback.isInStep;
    if (still && this.hashed.state !== state)
      this.hashed = { state, hash: sandbox.hash(), other: other?.lab.sandbox.hash() };
    // The console is the selected side's.
    other?.lab.sandbox.takeLogs();
    return {
      run,
      revision: `${state} ${lab.watch.uid}`,
      edits,
      work: this.openRun.project.touched ? this.openRun.work : undefined,
      tick,
      end: lab.timeline.end,
      seed,
      playing,
      speed,
      fastForward,
      canUndo: lab.canUndo,
      canRedo: lab.canRedo,
      counts: sandbox.counts(),
      chosen: lab.watch.uid,
      hash: still ? this.hashed.hash : undefined,
      other: other && {
        side: other.side,
        forkedAt: other.forkedAt,
        tick: other.lab.tick,
        counts: other.lab.sandbox.counts(),
        hash: still ? this.hashed.other : undefined,
      },
      messages: [
        ...newsOf(this.openRun.project),
        ...stops.filter((stop) => stop !== fault && stop !== halt).map(messageOf),
      ],
      lesson: sandbox.lesson,
      logs: sandbox.takeLogs().slice(-MOST_LOGS),
      halt: halt && { message: halt.message, failed: halt instanceof RuleError },
      fault: fault && faultOf(fault),
      warnings: playback.warnings.splice(0),
    };
  }
}
