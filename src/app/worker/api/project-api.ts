import type { OpenRun } from '../open-run.ts';
import { savedProject } from '../project/packing.ts';
import type { ProjectChanges, SavedProject } from '../protocol.ts';

const RUNNING_MILLISECONDS = 3000;
/** While the world runs, saving may take one part in this many of the worker's time. */
const SHARE_OF_TIME = 20;

/** The open project, for the page to store. */
export class ProjectApi {
  private readonly openRun: OpenRun;
  private given = { work: '', tick: 0, at: Number.NEGATIVE_INFINITY, cost: 0 };

  constructor(openRun: OpenRun) {
    this.openRun = openRun;
  }

  /** What has not been given yet. Unless it is wanted `now`, the open project is given no more often than it is worth. */
  changes(now: boolean): ProjectChanges {
    const { openRun, given } = this;
    const others = openRun.toStore.splice(0);
    if (!openRun.isOpen) return { others };
    const { project, playback, opening, work } = openRun;
    const { tick } = project.lab;
    const moving = playback.playing || playback.fastForward !== undefined;
    const wait = moving
      ? Math.max(work === given.work ? RUNNING_MILLISECONDS : 0, SHARE_OF_TIME * given.cost)
      : 2 * given.cost;
    const before = performance.now();
    const isDue = now || (before >= given.at + wait && !playback.fastForward?.seeks);
    if (!isDue || (work === given.work && tick === given.tick)) return { others };
    const saved = savedProject(project);
    this.given = { work, tick, at: performance.now(), cost: performance.now() - before };
    return { others, open: { saved, opening, work, touched: project.touched } };
  }

  /** For coming back to. From now on it is stored too. */
  setAside(): SavedProject {
    this.openRun.noted();
    return savedProject(this.openRun.project);
  }

  pin(names: readonly string[]): void {
    this.openRun.project.notes.pins = names;
    this.openRun.noted();
    this.openRun.stale = true;
  }

  rename(name: string): void {
    this.openRun.project.notes.name = name;
    this.openRun.noted();
    this.openRun.stale = true;
  }
}
