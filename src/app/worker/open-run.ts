import { InputError } from '../../../engine/base/errors.ts';
import type { Sandbox } from '../../sandbox/sandbox.ts';
import { loadEngine } from '../../sandbox/scripts/engine.ts';
import type { Laboratory } from '../../sandbox/timeline/laboratory.ts';
import type { Command } from '../../scenario/command-types.ts';
import { givesScript } from '../../scenario/script-fields.ts';
import { speedOf } from '../../scenario/sections/view.ts';
import { Playback } from './playback.ts';

const freshId = (): string => Math.random().toString(36).slice(2);

/** The open run, which all the worker's APIs share. */
export class OpenRun {
  /** Differs for each run opened or restarted. */
  id = '';
  /** Differs for each scenario opened, and stays through restarts and edits. */
  opening = '';
  /** Names the gallery's entry that the run came from, if it did. */
  entry: string | undefined;
  /** Rises with whatever changes the run but not its tick. */
  edits = 0;
  /** The controls must be redrawn, if only so that a refused value springs back. */
  stale = false;
  private current: Playback | undefined;

  get isOpen(): boolean {
    return this.current !== undefined;
  }

  get playback(): Playback {
    if (!this.current) throw new Error('Open a scenario first.');
    return this.current;
  }

  get lab(): Laboratory {
    return this.playback.lab;
  }

  get sandbox(): Sandbox {
    return this.lab.sandbox;
  }

  /** The uid of the creature that the inspector follows. */
  get chosen(): number {
    const { uid } = this.lab.watch;
    if (uid === undefined) throw new InputError('Choose a creature first.');
    return uid;
  }

  replace(
    playback: Playback,
    entry: string | undefined,
    { run = freshId(), opening = run }: { run?: string; opening?: string } = {},
  ): void {
    this.current?.dispose();
    this.current = playback;
    this.entry = entry;
    this.id = run;
    this.opening = opening;
    this.edits++;
  }

  /** Goes on to a new run of the same world, which plays if the old one was playing or had died out. */
  restartWith(sandbox: Sandbox, entry: string | undefined): void {
    const { playing, speed, lab } = this.playback;
    const { view } = sandbox.presentation;
    const [wanted, before] = [speedOf(sandbox.presentation), speedOf(lab.sandbox.presentation)];
    const playback = new Playback(lab.followedBy(sandbox), wanted === before ? speed : wanted);
    this.replace(playback, entry, { opening: this.opening });
    if ((playing || lab.lifeless) && (!view.pauseOnStart || lab.sandbox.presentation.view.pauseOnStart))
      playback.play();
  }

  /** Loads the script engine if any of these will need it. */
  async readyFor(commands: readonly Command[]): Promise<void> {
    if (givesScript(commands)) await loadEngine();
  }

  /** Changes with the same `gesture` are undone as one. */
  change(gesture: unknown, work: (sandbox: Sandbox) => void): void {
    const { playback } = this;
    const [before, speed] = [playback.lab.timeline.commands, speedOf(this.sandbox.presentation)];
    try {
      playback.lab.change(work, gesture);
    } catch (error) {
      this.stale = true;
      throw error;
    } finally {
      this.edits++;
      if (speedOf(this.sandbox.presentation) !== speed) playback.setSpeed(speedOf(this.sandbox.presentation));
      if (playback.lab.timeline.commands !== before) playback.cancelReplay();
    }
  }
}
