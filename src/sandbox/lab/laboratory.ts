import { InputError } from '../../../engine/errors.ts';
import { grouped } from '../../../engine/limits.ts';
import { wholeNumber } from '../../../engine/params.ts';
import type { LogEntry } from '../../scenario/run-record.ts';
import { argument } from '../arguments.ts';
import type { Measures } from '../measures.ts';
import type { Sandbox } from '../sandbox.ts';
import { Extinctions } from './extinctions.ts';
import { historyCsv } from './history.ts';
import { Timeline, type TimelineOptions } from './timeline.ts';
import { Watch } from './watch.ts';

/** The measures of one way that a run went. */
export interface Course {
  readonly label: string;
  readonly seed: number;
  readonly samples: readonly Measures[];
}

/** What an undo took away, and where the run stood. */
interface Undone {
  readonly commands: readonly LogEntry[];
  readonly tick: number;
  readonly end: number;
}

const MOST_GHOSTS = 3;
const TICK = wholeNumber({ min: 0, about: '' });

/** A sandbox with a past. Step and change the sandbox only through this, and look at it as you please. */
export class Laboratory {
  readonly sandbox: Sandbox;
  readonly timeline: Timeline;
  readonly watch = new Watch((message) => this.news.push(message));
  /** The latest runs that a branch or an undo has left behind. */
  ghosts: readonly Course[] = [];
  /** The last step ended early, because nothing is left alive. */
  lifeless = false;
  private readonly extinctions = new Extinctions();
  private readonly news: string[] = [];
  /** The commands that go on with the gesture before them, and so are undone along with it. */
  private readonly joined = new WeakSet<LogEntry>();
  private gesture: unknown;
  private undone: Undone[] = [];
  private ghostsMade = 0;

  constructor(sandbox: Sandbox, options: TimelineOptions = {}) {
    this.sandbox = sandbox;
    this.timeline = new Timeline(sandbox, options);
    sandbox.observe([this.timeline.family, this.watch, this.extinctions]);
    this.timeline.approach(sandbox.tick);
  }

  get tick(): number {
    return this.sandbox.tick;
  }

  get canUndo(): boolean {
    return this.timeline.script.length > 0;
  }

  get canRedo(): boolean {
    return this.undone.length > 0;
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

  /** Goes through the past as it was, and then on. It stops at the tick in which the last creature dies. */
  step(ticks = 1): void {
    const { timeline, extinctions } = this;
    const target = this.tick + argument('ticks', TICK, ticks);
    this.lifeless = false;
    while (this.tick < target && !this.lifeless) {
      const [known, heard] = [timeline.end, this.news.length];
      timeline.advance(target - this.tick, () => extinctions.suspected);
      this.lifeless = this.gatherNews() && this.tick > known;
      if (this.tick <= known) this.news.length = heard;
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
    const { sandbox, timeline } = this;
    try {
      work(sandbox);
    } finally {
      const made = sandbox.commandsFrom(timeline.applied);
      if (made.length > 0) {
        const goesOn = gesture !== undefined && gesture === this.gesture && this.tick === timeline.end;
        for (const entry of made.slice(goesOn ? 0 : 1)) this.joined.add(entry);
        this.branch(this.tick, timeline.applied, made);
        timeline.applied += made.length;
        this.gesture = gesture;
        this.undone = [];
        this.gatherNews();
      }
    }
  }

  /** Takes back the last gesture. It returns the tick at which that was made, which is the one to `seek`. */
  undo(): number {
    const { script, end } = this.timeline;
    const first = script.findLastIndex((entry) => !this.joined.has(entry));
    if (first < 0) throw new InputError('There is nothing to undo.');
    this.undone.push({ commands: script.slice(first), tick: this.tick, end });
    this.branch(script[first].at, first, []);
    this.gesture = undefined;
    this.timeline.approach(script[first].at, true);
    return script[first].at;
  }

  /** Puts back what the last undo took. It returns the tick at which the run then stood, which is the one to `seek`. */
  redo(): number {
    const { timeline } = this;
    const undone = this.undone.pop();
    if (!undone) throw new InputError('There is nothing to redo.');
    const [{ at }] = undone.commands;
    this.branch(at, timeline.script.length, undone.commands);
    timeline.end = undone.end;
    timeline.approach(Math.min(at, undone.tick), true);
    return undone.tick;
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

  private branch(tick: number, commands: number, others: readonly LogEntry[]): void {
    const { timeline } = this;
    if (tick < timeline.end) {
      const label = `earlier run ${++this.ghostsMade} (left at tick ${grouped(tick)})`;
      this.ghosts = [...this.ghosts, { label, seed: this.sandbox.seed, samples: timeline.history.samples }].slice(
        -MOST_GHOSTS,
      );
    }
    timeline.rewrite(tick, commands, others);
  }
}
