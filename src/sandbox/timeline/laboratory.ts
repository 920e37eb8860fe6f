import { InputError } from '../../../engine/base/errors.ts';
import { grouped } from '../../../engine/base/limits.ts';
import { wholeNumber } from '../../../engine/define/params.ts';
import type { Stop } from '../../../engine/ecs/world.ts';
import type { LogEntry } from '../../scenario/run-record.ts';
import { argument } from '../arguments.ts';
import { Extinctions } from '../lineage/extinctions.ts';
import type { Sandbox } from '../sandbox.ts';
import { historyCsv } from './history.ts';
import type { Recorder } from './recorder.ts';
import { Selection } from './selection.ts';
import { Timeline, type TimelineOptions } from './timeline.ts';
import { type Course, UndoSteps } from './undo-steps.ts';

export type { Course };

const MOST_GHOSTS = 3;
const TICK = wholeNumber({ min: 0, about: '' });

/** A sandbox with a past. Step and change the sandbox only through this, and look at it as you please. */
export class Laboratory {
  readonly sandbox: Sandbox;
  readonly timeline: Timeline;
  readonly watch = new Selection((message) => this.news.push(message));
  /** The latest runs that a branch or an undo has left behind. */
  ghosts: readonly Course[] = [];
  /** The last step ended early, because nothing is left alive. */
  lifeless = false;
  /** @internal The last step ended on a rule's `stop`, in a tick that had not been run before. */
  stopped: Stop | undefined;
  /** @internal */
  readonly steps = new UndoSteps();
  /** @internal */
  ghostsMade = 0;
  private readonly extinctions = new Extinctions();
  private readonly news: string[] = [];
  private gesture: unknown;

  constructor(sandbox: Sandbox, options: TimelineOptions = {}) {
    this.sandbox = sandbox;
    this.timeline = new Timeline(sandbox, options);
    this.record([]);
    this.timeline.approach(sandbox.tick);
  }

  get tick(): number {
    return this.sandbox.tick;
  }

  get canUndo(): boolean {
    return this.timeline.commands.length > 0;
  }

  get canRedo(): boolean {
    return this.steps.undone.length > 0;
  }

  /** This run, with the present among its samples. */
  get course(): Course {
    const { sandbox, timeline } = this;
    const others = timeline.history.samples.filter(({ tick }) => tick !== sandbox.tick);
    return {
      label: 'this run',
      seed: sandbox.seed,
      samples: [...others, sandbox.measure()].sort((a, b) => a.tick - b.tick),
    };
  }

  /** Goes through the past as it was, and then on. It stops at the tick in which the last creature dies, or in
   * which a rule calls `stop`. */
  step(ticks = 1): void {
    const { timeline, extinctions } = this;
    const target = this.tick + argument('ticks', TICK, ticks);
    this.lifeless = false;
    this.stopped = undefined;
    while (this.tick < target && !this.lifeless && !this.stopped) {
      const [known, heard] = [timeline.end, this.news.length];
      timeline.advance(target - this.tick, () => extinctions.suspected);
      this.lifeless = this.gatherNews() && this.tick > known;
      if (this.tick <= known) this.news.length = heard;
      else this.stopped = this.sandbox.stopped;
    }
  }

  /** Goes to any tick of the run so far. The state there is exactly what it was. */
  seek(tick: number): void {
    this.timeline.approach(Math.min(argument('tick', TICK, tick), this.timeline.end));
    this.step(tick - this.tick);
  }

  /** Makes commands on the sandbox. In the past that begins a branch, and what lay ahead becomes a ghost. Changes that
   * give the same `gesture` one after another are undone as one. */
  change(work: (sandbox: Sandbox) => void, gesture?: unknown): void {
    const { sandbox, timeline, steps } = this;
    try {
      work(sandbox);
    } finally {
      const made = sandbox.commandsFrom(timeline.applied);
      if (made.length > 0) {
        const goesOn = gesture !== undefined && gesture === this.gesture && this.tick === timeline.end;
        for (const entry of made.slice(goesOn ? 0 : 1)) steps.joined.add(entry);
        const [commands, { end }] = [timeline.commands.slice(timeline.applied), timeline];
        const course = this.branch(this.tick, timeline.applied, made);
        if (course) steps.futures.set(made[0], { commands, end, course });
        timeline.applied += made.length;
        this.gesture = gesture;
        steps.undone = [];
        this.gatherNews();
      }
    }
  }

  /** Takes back the last gesture, and brings back whatever that cut off. It returns the tick at which the gesture was
   * made, which is the one to `seek`. A redo returns to the tick `standing`. */
  undo(standing = this.tick): number {
    const { timeline, steps, ghosts, course } = this;
    const { commands, end } = timeline;
    const first = commands.findLastIndex((entry) => !steps.joined.has(entry));
    if (first < 0) throw new InputError('There is nothing to undo.');
    const [{ at }, future] = [commands[first], steps.futures.get(commands[first])];
    steps.undone.push({ first, commands: commands.slice(first), tick: standing, end, course, ghosts });
    this.ghosts = ghosts.filter(({ label }) => label !== future?.course.label);
    this.branch(at, first, future?.commands ?? []);
    if (future) timeline.reach(future.end, future.course.samples);
    this.gesture = undefined;
    timeline.approach(at, true);
    return at;
  }

  /** Puts back what the last undo took. It returns the tick at which the run then stood, which is the one to `seek`. */
  redo(): number {
    const { timeline, steps } = this;
    const undone = steps.undone.pop();
    if (!undone) throw new InputError('There is nothing to redo.');
    const [command] = undone.commands;
    const future = steps.futures.get(command);
    const wentFurther = timeline.end > (future?.end ?? command.at);
    const left = { commands: timeline.commands.slice(undone.first), end: timeline.end };
    const course = this.branch(command.at, undone.first, undone.commands);
    this.ghosts = undone.ghosts;
    // The run without the gesture is worth comparing with only if it has been taken further since the undo.
    if (course && wentFurther) {
      this.ghosts = [...this.ghosts.filter(({ label }) => label !== future?.course.label), course].slice(-MOST_GHOSTS);
      steps.futures.set(command, { ...left, course });
    }
    timeline.reach(undone.end, undone.course.samples);
    timeline.approach(Math.min(command.at, undone.tick), true);
    return undone.tick;
  }

  /** A laboratory for another run, which has this one, if it got anywhere, among its ghosts. */
  followedBy(sandbox: Sandbox): Laboratory {
    const next = new Laboratory(sandbox);
    next.ghosts = this.ghosts;
    next.ghostsMade = this.ghostsMade;
    if (this.timeline.end > 0) next.addEarlierRun(this.course, 'before a restart');
    return next;
  }

  /** @internal Makes a run the latest of the ghosts. `origin` goes in its label. */
  addEarlierRun({ seed, samples }: Omit<Course, 'label'>, origin: string): Course {
    const ghost = { label: `earlier run ${++this.ghostsMade} (${origin})`, seed, samples };
    this.ghosts = [...this.ghosts, ghost].slice(-MOST_GHOSTS);
    return ghost;
  }

  /** @internal Has these follow the run, in place of any given before. */
  record(recorders: readonly Recorder[]): void {
    this.timeline.recorders = [this.watch, ...recorders];
    const hearDeaths = recorders.filter(({ died }) => died);
    this.sandbox.observe([this.timeline.family, this.watch, this.extinctions, ...hearDeaths]);
  }

  /** Deaths, extinctions and the sandbox's own notices since the last call. */
  takeNews(): string[] {
    return this.news.splice(0).concat(this.sandbox.takeNotices().map(({ message }) => message));
  }

  /** The measures over this run and its ghosts. */
  csv(): string {
    return historyCsv([this.course, ...this.ghosts]);
  }

  newick(species: string): string {
    const names = this.sandbox
      .commandsFrom(0)
      .flatMap((entry) => ('name' in entry && entry.name.as ? [[entry.name.uid, entry.name.as] as const] : []));
    return this.timeline.family.newick(species, this.tick, new Map(names));
  }

  /** Says whether nothing is left alive. */
  private gatherNews(): boolean {
    const { messages, over } = this.extinctions.take();
    this.news.push(...messages, ...this.sandbox.takeNotices().map(({ message }) => message));
    return over;
  }

  /** Gives the run that it leaves behind, if that went further. */
  private branch(tick: number, commands: number, others: readonly LogEntry[]): Course | undefined {
    const { timeline } = this;
    const ghost =
      tick < timeline.end
        ? this.addEarlierRun(
            { seed: this.sandbox.seed, samples: timeline.history.samples },
            `left at tick ${grouped(tick)}`,
          )
        : undefined;
    timeline.rewrite(tick, commands, others);
    return ghost;
  }
}
