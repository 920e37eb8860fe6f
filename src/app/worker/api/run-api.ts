import { InputError } from '../../../../engine/base/errors.ts';
import { defaultRegistry } from '../../../../systems/schedule.ts';
import type { Measures } from '../../../sandbox/queries/measures.ts';
import { Sandbox, type SandboxOptions } from '../../../sandbox/sandbox.ts';
import { Laboratory } from '../../../sandbox/timeline/laboratory.ts';
import { upgradedLog } from '../../../scenario/formats/format-1.ts';
import { decode, newerFormat } from '../../../scenario/formats/packed.ts';
import { readLink } from '../../../scenario/link.ts';
import { speedOf } from '../../../scenario/sections/view.ts';
import type { OpenRun } from '../open-run.ts';
import { Playback } from '../playback.ts';
import type { OpenOptions, SavedRun, Source } from '../protocol.ts';
import { plainRefusal } from '../refusals.ts';
import { readSource } from '../sources.ts';

/** Which run is open, and where in it the sandbox stands. */
export class RunApi {
  private readonly openRun: OpenRun;
  /** Of two openings that overlap, the later one wins. */
  private openRequests = 0;

  constructor(openRun: OpenRun) {
    this.openRun = openRun;
  }

  /** Says whether it opened with remembered settings. */
  async open(page: string, source: Source, options: OpenOptions = {}): Promise<boolean> {
    const { seed, set, until = 0, entry, remembered = {} } = options;
    const request = ++this.openRequests;
    const scenario = await readSource(page, source);
    const sandbox = await Sandbox.create(scenario, { seed, set: { ...remembered, ...set } }).catch((error: unknown) => {
      if (!(error instanceof InputError) || Object.keys(remembered).length === 0) throw error;
      return Sandbox.create(scenario, { seed });
    });
    if (request !== this.openRequests) return false;
    const playback = new Playback(
      new Laboratory(sandbox, { ahead: { log: [], tick: until } }),
      speedOf(sandbox.presentation),
    );
    this.openRun.replace(playback, entry);
    // A save waits to be looked at, unless it is only how the server hands over a fresh start.
    const waits = scenario.run !== undefined && !('served' in source && sandbox.tick === 0);
    if (!waits && !sandbox.presentation.view.pauseOnStart) playback.play();
    return Object.keys(remembered).length > 0 && Object.keys(sandbox.chosen).length > 0;
  }

  async openLink(link: string): Promise<void> {
    const request = ++this.openRequests;
    const replay = await readLink(link, defaultRegistry);
    await this.openRun.readyFor(replay.log);
    const sandbox = await Sandbox.create(replay.scenario, { seed: replay.seed, set: replay.set });
    if (request !== this.openRequests) return;
    const playback = new Playback(new Laboratory(sandbox, { ahead: replay }), speedOf(sandbox.presentation));
    this.openRun.replace(playback, undefined);
    playback.replayTo(replay);
    if (replay.tick === 0 && !sandbox.presentation.view.pauseOnStart) playback.play();
  }

  /** Unless it is `recovering` from a crash it is a new run, since another tab may still have the old one. */
  async resume(savedRun: SavedRun, recovering = false): Promise<void> {
    const { format, entry, save, history, chosen } = savedRun;
    const ahead = { ...savedRun.ahead, log: upgradedLog(savedRun.ahead.log, format) };
    const [request, newer] = [++this.openRequests, newerFormat(format)];
    if (newer) throw new InputError(newer);
    await this.openRun.readyFor(ahead.log);
    const sandbox = await Sandbox.restore(save);
    if (request !== this.openRequests) return;
    const lab = new Laboratory(sandbox, { ahead, samples: decode(history) as Measures[] });
    lab.watch.choose(chosen);
    this.openRun.replace(new Playback(lab, speedOf(sandbox.presentation)), entry, recovering ? savedRun : {});
  }

  async restart(options: SandboxOptions): Promise<void> {
    const [{ openRun }, request] = [this, this.openRequests];
    const sandbox = await openRun.sandbox
      .restarted(options)
      .catch((error) => Promise.reject(plainRefusal(error, options)));
    if (request === this.openRequests) openRun.restartWith(sandbox, openRun.entry);
  }

  play(): void {
    this.openRun.playback.play();
  }

  pause(): void {
    this.openRun.playback.pause();
  }

  runFor(ticks: number): void {
    this.openRun.playback.runFor(ticks);
  }

  setSpeed(speed: number): void {
    this.openRun.playback.setSpeed(speed);
  }

  seek(tick: number): void {
    this.openRun.edits++;
    this.openRun.playback.seek(tick);
  }

  undo(): void {
    const { playback, lab } = this.openRun;
    const tickNow = playback.fastForward?.seeks ? playback.fastForward.to : lab.tick;
    playback.cancelReplay();
    this.seek(lab.undo(tickNow));
  }

  redo(): void {
    this.seek(this.openRun.lab.redo());
  }
}
