import type { Sandbox } from '../../sandbox/sandbox.ts';
import { loadEngine, mentionsScript } from '../../sandbox/scripts/engine.ts';
import type { Laboratory } from '../../sandbox/timeline/laboratory.ts';
import { speedOf } from '../../scenario/sections/view.ts';
import { Player } from './playback.ts';

const freshId = (): string => Math.random().toString(36).slice(2);

/** The open run, which all the worker's facets share. */
export class Desk {
  player: Player | undefined;
  /** Differs for each run opened or restarted. */
  run = '';
  /** Differs for each scenario opened, and stays through restarts and edits. */
  opening = '';
  /** Names the gallery's entry that the run came from, if it did. */
  entry: string | undefined;
  /** Rises with whatever changes the run but not its tick. */
  edits = 0;
  /** The controls must be redrawn, if only so that a refused value springs back. */
  stale = false;

  get current(): Player {
    if (!this.player) throw new Error('Open a scenario first.');
    return this.player;
  }

  get lab(): Laboratory {
    return this.current.lab;
  }

  get sandbox(): Sandbox {
    return this.lab.sandbox;
  }

  adopt(
    player: Player,
    entry: string | undefined,
    { run = freshId(), opening = run }: { run?: string; opening?: string } = {},
  ): void {
    this.player?.dispose();
    this.player = player;
    this.entry = entry;
    this.run = run;
    this.opening = opening;
    this.edits++;
  }

  /** Adopts a new run of the same world, which plays if the old one was playing or had died out. */
  succeed(sandbox: Sandbox, entry: string | undefined): void {
    const { playing, speed, lab } = this.current;
    const { view } = sandbox.presentation;
    const [wanted, before] = [speedOf(sandbox.presentation), speedOf(lab.sandbox.presentation)];
    const player = new Player(lab.followedBy(sandbox), wanted === before ? speed : wanted);
    this.adopt(player, entry, { opening: this.opening });
    if ((playing || lab.lifeless) && (!view.pauseOnStart || lab.sandbox.presentation.view.pauseOnStart)) player.play();
  }

  /** Loads the script engine if anything in a document or a command may need it. */
  async readyFor(content: unknown): Promise<void> {
    if (mentionsScript(content)) await loadEngine();
  }

  /** Changes with the same `gesture` are undone as one. */
  change(gesture: unknown, work: (sandbox: Sandbox) => void): void {
    const { current } = this;
    const [before, speed] = [current.lab.timeline.commands, speedOf(this.sandbox.presentation)];
    try {
      current.lab.change(work, gesture);
    } catch (error) {
      this.stale = true;
      throw error;
    } finally {
      this.edits++;
      if (speedOf(this.sandbox.presentation) !== speed) current.setSpeed(speedOf(this.sandbox.presentation));
      if (current.lab.timeline.commands !== before) current.departed();
    }
  }
}
