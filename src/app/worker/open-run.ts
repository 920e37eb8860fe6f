import { InputError } from '../../../engine/base/errors.ts';
import type { Sandbox } from '../../sandbox/sandbox.ts';
import type { Laboratory } from '../../sandbox/timeline/laboratory.ts';
import { speedOf } from '../../scenario/sections/view.ts';
import { Playback } from './playback.ts';
import { type OtherSide, opposite } from './project/other-side.ts';
import { savedProject } from './project/packing.ts';
import { freshId, type Project } from './project/project.ts';
import type { ProjectToStore } from './protocol.ts';

/** The open project and its run, which all the worker's APIs share. */
export class OpenRun {
  /** Differs for each run opened or restarted. */
  id = '';
  /** Differs for each project opened, and stays through restarts and edits. */
  opening = '';
  /** Rises with whatever changes the run but not its tick. */
  edits = 0;
  /** The controls must be redrawn, if only so that a refused value springs back. */
  stale = false;
  /** Projects that have been left and versions that have been replaced, until the page has taken them to store. */
  readonly toStore: ProjectToStore[] = [];
  private notings = 0;
  private current: { readonly project: Project; readonly playback: Playback } | undefined;

  get isOpen(): boolean {
    return this.current !== undefined;
  }

  get project(): Project {
    return this.required.project;
  }

  get playback(): Playback {
    return this.required.playback;
  }

  get lab(): Laboratory {
    return this.project.lab;
  }

  get sandbox(): Sandbox {
    return this.lab.sandbox;
  }

  /** Differs whenever the user has done something that is worth storing. */
  get work(): string {
    return `${this.id} ${this.edits} ${this.notings} ${this.project.touched}`;
  }

  /** The uid of the creature that the inspector follows. */
  get chosen(): number {
    const { uid } = this.lab.watch;
    if (uid === undefined) throw new InputError('Choose a creature first.');
    return uid;
  }

  private get required(): { project: Project; playback: Playback } {
    if (!this.current) throw new Error('Open a scenario first.');
    return this.current;
  }

  /** The project that was open is stored as it stands. */
  open(project: Project, opening = freshId()): Playback {
    if (this.current?.project.touched) this.toStore.push({ saved: savedProject(this.current.project) });
    this.opening = opening;
    return this.begin(project, speedOf(project.setup.blueprint));
  }

  /** Goes on to a new run, which plays if the old one was playing or had died out. The old one can be got back. */
  restartWith(sandbox: Sandbox, hasNewText = false): void {
    const {
      project,
      playback: { playing, speed, lab },
    } = this.required;
    const { view } = sandbox.presentation;
    const [wanted, before] = [speedOf(sandbox.presentation), speedOf(lab.sandbox.presentation)];
    if (hasNewText || lab.timeline.end > 0 || lab.canUndo || lab.canRedo) this.keepVersion('restart');
    if (hasNewText || project.isRewritten) project.notes.entry = undefined;
    project.notes.waiting = {};
    project.lab = lab.followedBy(sandbox);
    project.other &&= { ...project.other, forkedAt: 0 };
    project.touched = true;
    const playback = this.begin(project, wanted === before ? speed : wanted);
    if ((playing || lab.lifeless) && (!view.pauseOnStart || lab.sandbox.presentation.view.pauseOnStart))
      playback.play();
  }

  /** Begins or ends a comparison. */
  setOther(other: OtherSide | undefined): void {
    this.project.other = other;
    this.playback.keepInStep(other);
    this.edits++;
    this.noted();
  }

  /** Selects the other side of a forked run, which goes on as this one was going. */
  swapSides(): void {
    const { project, playback } = this;
    const { lab, other, notes } = project;
    if (!other) return;
    lab.sandbox.time(undefined);
    project.other = { ...other, side: opposite(other.side), lab, waiting: notes.waiting };
    project.lab = other.lab;
    notes.waiting = other.waiting;
    const { playing, fastForward, speed } = playback;
    const next = this.begin(project, speed);
    if (playing) next.play();
    else next.fastForwardTo(fastForward?.to ?? lab.tick, fastForward?.seeks ?? true);
    this.noted();
  }

  /** Changes with the same `gesture` are undone as one. */
  change(gesture: unknown, work: (sandbox: Sandbox) => void): void {
    const { playback, project, lab } = this;
    const [before, speed] = [lab.timeline.commands, speedOf(this.sandbox.presentation)];
    const withRedo = lab.canRedo ? this.version('redo') : undefined;
    try {
      lab.change(work, gesture);
    } catch (error) {
      this.stale = true;
      throw error;
    } finally {
      this.edits++;
      project.touched = true;
      if (withRedo && !lab.canRedo) this.toStore.push(withRedo);
      if (speedOf(this.sandbox.presentation) !== speed) playback.setSpeed(speedOf(this.sandbox.presentation));
      if (lab.timeline.commands !== before) playback.cancelReplay();
    }
  }

  /** To be called when the project's notes have changed. */
  noted(): void {
    this.notings++;
    this.project.touched = true;
  }

  /** The project as it stands goes to the bin, from where it can be got back. */
  keepVersion(before: ProjectToStore['before']): void {
    this.toStore.push(this.version(before));
  }

  private version(before: ProjectToStore['before']): ProjectToStore {
    return { saved: savedProject(this.project, freshId()), before };
  }

  private begin(project: Project, speed: number): Playback {
    this.current?.playback.dispose();
    this.current = { project, playback: new Playback(project.lab, speed) };
    this.playback.keepInStep(project.other);
    this.id = freshId();
    this.edits++;
    return this.playback;
  }
}
