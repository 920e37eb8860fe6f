import { Sandbox } from '../../../sandbox/sandbox.ts';
import { fittingSettings } from '../../../sandbox/setup.ts';
import { Laboratory } from '../../../sandbox/timeline/laboratory.ts';
import { readLink } from '../../../scenario/link.ts';
import type { OpenRun } from '../open-run.ts';
import type { Playback } from '../playback.ts';
import { readFollowed } from '../project/followed-file.ts';
import { projectInSave, readyFor, restoredProject } from '../project/packing.ts';
import { Project } from '../project/project.ts';
import type { FormatOneAutosave, OpenOptions, ResumeOptions, SavedProject, Source } from '../protocol.ts';
import { plainRefusal } from '../refusals.ts';
import { workerRegistry } from '../registry.ts';
import { readSource } from '../sources.ts';

/** Which project is open, and where in its run the sandbox stands. */
export class RunApi {
  private readonly openRun: OpenRun;
  /** Of two openings that overlap, the later one wins. */
  private openRequests = 0;

  constructor(openRun: OpenRun) {
    this.openRun = openRun;
  }

  /** Says whether it opened with remembered settings. */
  async open(page: string, source: Source, options: OpenOptions = {}): Promise<boolean> {
    const { seed, set, until = 0, entry, name, follows } = options;
    const request = ++this.openRequests;
    const scenario = await readSource(page, source);
    const remembered = fittingSettings(scenario, options.remembered ?? {});
    const sandbox = await Sandbox.create(scenario, { seed, set: { ...remembered, ...set } });
    const followed = follows === undefined ? undefined : (await readFollowed(page, follows)).followed;
    const notes = { entry, followed, name: name === sandbox.presentation.name ? undefined : name };
    const project =
      (await projectInSave(scenario, sandbox)) ??
      new Project(new Laboratory(sandbox, { ahead: { log: [], tick: until } }), notes);
    if (request !== this.openRequests) return false;
    const playback = this.openRun.open(project);
    // A save waits to be looked at, unless it is only how the server hands over a fresh start.
    const waits = scenario.run !== undefined && !('served' in source && sandbox.tick === 0);
    if (!waits && !sandbox.presentation.view.pauseOnStart) playback.play();
    return Object.keys(remembered).length > 0;
  }

  async openLink(link: string): Promise<void> {
    const request = ++this.openRequests;
    const replay = await readLink(link, await workerRegistry());
    await readyFor(replay.log);
    const sandbox = await Sandbox.create(replay.scenario, { seed: replay.seed, set: replay.set });
    if (request !== this.openRequests) return;
    const playback = this.openRun.open(new Project(new Laboratory(sandbox, { ahead: replay })));
    playback.replayTo(replay);
    if (replay.tick === 0 && !sandbox.presentation.view.pauseOnStart) playback.play();
  }

  /** The one that is open already stays as it is, since it is ahead of what was stored. */
  async resume(
    saved: SavedProject | FormatOneAutosave,
    { asCopy, opening, touched = true }: ResumeOptions = {},
  ): Promise<void> {
    const { openRun } = this;
    const request = ++this.openRequests;
    const project = await restoredProject(saved, asCopy);
    if (request !== this.openRequests || (openRun.isOpen && openRun.project.id === project.id)) return;
    project.touched = touched && !asCopy;
    openRun.open(project, opening);
  }

  async restart(seed = this.openRun.sandbox.seed): Promise<void> {
    const [{ project }, request] = [this.openRun, this.openRequests];
    const options = { seed, set: project.settings };
    const sandbox = await Sandbox.create(await project.restarting(), options).catch((error) =>
      Promise.reject(plainRefusal(error, options)),
    );
    if (request === this.openRequests) this.openRun.restartWith(sandbox);
  }

  play(): void {
    this.playback.play();
  }

  pause(): void {
    this.playback.pause();
  }

  runFor(ticks: number): void {
    this.playback.runFor(ticks);
  }

  setSpeed(speed: number): void {
    this.playback.setSpeed(speed);
  }

  seek(tick: number): void {
    this.openRun.edits++;
    this.playback.seek(tick);
  }

  undo(): void {
    const { playback, lab } = this.openRun;
    const tickNow = playback.fastForward?.seeks ? playback.fastForward.to : lab.tick;
    playback.cancelReplay();
    this.openRun.stale = true;
    this.seek(lab.undo(tickNow));
  }

  redo(): void {
    this.openRun.stale = true;
    this.seek(this.openRun.lab.redo());
  }

  /** Whoever works the playback is doing more than looking. */
  private get playback(): Playback {
    this.openRun.project.touched = true;
    return this.openRun.playback;
  }
}
