import { InputError } from '../../../../engine/base/errors.ts';
import { defaultRegistry } from '../../../../systems/schedule.ts';
import type { Measures } from '../../../sandbox/queries/measures.ts';
import { Sandbox, type SandboxOptions } from '../../../sandbox/sandbox.ts';
import { Laboratory } from '../../../sandbox/timeline/laboratory.ts';
import { decode, newerFormat } from '../../../scenario/formats/packed.ts';
import { readLink } from '../../../scenario/link.ts';
import { speedOf } from '../../../scenario/sections/view.ts';
import type { Desk } from '../open-run.ts';
import { Player } from '../playback.ts';
import type { Keepsake, OpenOptions, Source } from '../protocol.ts';
import { readSource } from '../sources.ts';

/** Which run is open, and where in it the sandbox stands. */
export class Running {
  private readonly desk: Desk;
  /** Of two openings that overlap, the later one wins. */
  private openings = 0;

  constructor(desk: Desk) {
    this.desk = desk;
  }

  /** Says whether it opened with remembered settings. */
  async open(page: string, source: Source, options: OpenOptions = {}): Promise<boolean> {
    const { seed, set, until = 0, entry, remembered = {} } = options;
    const turn = ++this.openings;
    const scenario = await readSource(page, source);
    const sandbox = await Sandbox.create(scenario, { seed, set: { ...remembered, ...set } }).catch((error: unknown) => {
      if (!(error instanceof InputError) || Object.keys(remembered).length === 0) throw error;
      return Sandbox.create(scenario, { seed });
    });
    if (turn !== this.openings) return false;
    const player = new Player(
      new Laboratory(sandbox, { ahead: { log: [], tick: until } }),
      speedOf(sandbox.presentation),
    );
    this.desk.adopt(player, entry);
    // A save waits to be looked at, unless it is only how the server hands over a fresh start.
    const waits = scenario.run !== undefined && !('served' in source && sandbox.tick === 0);
    if (!waits && !sandbox.presentation.view.pauseOnStart) player.play();
    return Object.keys(remembered).length > 0 && Object.keys(sandbox.chosen).length > 0;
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

  /** Unless it is `recovering` from a crash it is a new run, since another tab may still have the old one. */
  async takeUp(keepsake: Keepsake, recovering = false): Promise<void> {
    const { format, entry, save, ahead, history, chosen } = keepsake;
    const [turn, newer] = [++this.openings, newerFormat(format)];
    if (newer) throw new InputError(newer);
    await this.desk.readyFor(ahead.log);
    const sandbox = await Sandbox.restore(save);
    if (turn !== this.openings) return;
    const lab = new Laboratory(sandbox, { ahead, samples: decode(history) as Measures[] });
    lab.watch.choose(chosen);
    this.desk.adopt(new Player(lab, speedOf(sandbox.presentation)), entry, recovering ? keepsake : {});
  }

  async restart(options: SandboxOptions): Promise<void> {
    const [{ desk }, turn] = [this, this.openings];
    const sandbox = await desk.sandbox.restarted(options);
    if (turn === this.openings) desk.succeed(sandbox, desk.entry);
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
    const { current, lab } = this.desk;
    const standing = current.errand?.seeks ? current.errand.to : lab.tick;
    current.departed();
    this.seek(lab.undo(standing));
  }

  redo(): void {
    this.seek(this.desk.lab.redo());
  }
}
