import { InputError } from '../../../engine/errors.ts';
import { defaultRegistry } from '../../../systems/schedule.ts';
import { Laboratory } from '../../sandbox/lab/laboratory.ts';
import type { Measures } from '../../sandbox/measures.ts';
import { Sandbox, type SandboxOptions } from '../../sandbox/sandbox.ts';
import { decode } from '../../scenario/formats/packed.ts';
import { readLink } from '../../scenario/link.ts';
import type { Settings } from '../../scenario/scenario.ts';
import { speedOf } from '../../scenario/sections/view.ts';
import type { Desk } from './desk.ts';
import type { Keepsake } from './filing.ts';
import { readSource, type Source } from './opening.ts';
import { Player } from './player.ts';

export interface OpenOptions {
  readonly seed?: number;
  readonly set?: Settings;
  /** The timeline reaches this tick from the start. */
  readonly until?: number;
  /** The gallery's entry, and the settings last used with it. They are left out if they no longer fit. */
  readonly entry?: string;
  readonly remembered?: Settings;
}

/** Which run is open, and where in it the sandbox stands. */
export class Running {
  private readonly desk: Desk;
  /** Of two openings that overlap, the later one wins. */
  private openings = 0;

  constructor(desk: Desk) {
    this.desk = desk;
  }

  async open(page: string, source: Source, options: OpenOptions = {}): Promise<void> {
    const { seed, set, until = 0, entry, remembered = {} } = options;
    const turn = ++this.openings;
    const scenario = await readSource(page, source);
    const sandbox = await Sandbox.create(scenario, { seed, set: { ...remembered, ...set } }).catch((error: unknown) => {
      if (!(error instanceof InputError) || Object.keys(remembered).length === 0) throw error;
      return Sandbox.create(scenario, { seed });
    });
    if (turn !== this.openings) return;
    const player = new Player(
      new Laboratory(sandbox, { ahead: { log: [], tick: until } }),
      speedOf(sandbox.presentation),
    );
    this.desk.adopt(player, entry);
    // A save waits to be looked at, unless it is only how the server hands over a fresh start.
    const waits = scenario.run !== undefined && !('served' in source && sandbox.tick === 0);
    if (!waits && !sandbox.presentation.view.pauseOnStart) player.play();
  }

  async openLink(link: string): Promise<void> {
    const turn = ++this.openings;
    const replay = await readLink(link, defaultRegistry);
    await this.desk.readyFor(replay.log);
    const sandbox = await Sandbox.create(replay.scenario, { seed: replay.seed, set: replay.set });
    if (turn !== this.openings) return;
    const player = new Player(new Laboratory(sandbox, { ahead: replay }), speedOf(sandbox.presentation));
    this.desk.adopt(player, undefined);
    player.follow(replay);
    if (replay.tick === 0 && !sandbox.presentation.view.pauseOnStart) player.play();
  }

  async takeUp({ run, entry, save, history, chosen }: Keepsake): Promise<void> {
    this.openings++;
    const sandbox = await Sandbox.restore(save);
    const lab = new Laboratory(sandbox, { samples: decode(history) as Measures[] });
    lab.watch.choose(chosen);
    this.desk.adopt(new Player(lab, speedOf(sandbox.presentation)), entry, run);
  }

  async restart(options: SandboxOptions): Promise<void> {
    const { desk } = this;
    const lab = new Laboratory(await desk.sandbox.restarted(options));
    desk.succeed(new Player(lab, desk.current.speed), desk.entry);
  }

  play(): void {
    this.desk.current.play();
  }

  pause(): void {
    this.desk.current.pause();
  }

  runFor(ticks: number): void {
    this.desk.current.runFor(ticks);
  }

  setSpeed(speed: number): void {
    this.desk.current.setSpeed(speed);
  }

  seek(tick: number): void {
    this.desk.edits++;
    this.desk.current.seek(tick);
  }

  undo(): void {
    this.desk.current.departed();
    this.seek(this.desk.lab.undo());
  }

  redo(): void {
    this.seek(this.desk.lab.redo());
  }
}
