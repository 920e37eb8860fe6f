import type { Session } from '../player/connection.ts';
import type { RunListener } from '../player/run-listener.ts';
import { attempt } from '../shell/messages.ts';
import type { Description, ProjectChanges, Status } from '../worker/protocol.ts';
import { markOpen } from './open-projects.ts';
import { writeProject } from './store/projects.ts';
import { tryStore } from './try-store.ts';

/** By a timer, since a tab in the background gets no animation frames. */
const ASK_MILLISECONDS = 250;

/** Keeps the open project in the page's memory, against a crash, and in the browser's store, for the next visit. */
export class Autosave implements RunListener {
  latest: ProjectChanges['open'];
  private readonly session: Session;
  private saving: Promise<void> | undefined;
  /** The user's work as the page last heard of it, and as the store has it. */
  private work: string | undefined;
  private stored: string | undefined;
  private hasAskedToPersist = false;

  constructor(session: Session) {
    this.session = session;
    setInterval(() => this.saving ?? attempt(this.save(false)), ASK_MILLISECONDS);
    document.addEventListener('visibilitychange', () => attempt(this.save(true)));
    window.addEventListener('beforeunload', (event) => {
      attempt(this.save(true));
      if (this.work !== undefined && this.work !== this.stored) event.preventDefault();
    });
  }

  describe({ project }: Description): void {
    markOpen(project);
  }

  show({ work }: Status): void {
    this.work = work;
    document.body.toggleAttribute('data-unsaved', work !== undefined && work !== this.stored);
  }

  /** With `now`, the store has everything once it is done. Says whether anything was written. */
  save(now: boolean): Promise<boolean> {
    const turn = (this.saving ?? Promise.resolve()).then(() => this.write(now));
    const done = turn
      .catch(() => undefined)
      .then(() => {
        if (this.saving === done) this.saving = undefined;
      });
    this.saving = done;
    return turn;
  }

  private async write(now: boolean): Promise<boolean> {
    const { others, open } = await this.session.project.changes(now);
    this.latest = open ?? this.latest;
    for (const other of others) await tryStore(writeProject(other));
    if (!open?.touched || !(await tryStore(writeProject(open)))) return others.length > 0;
    this.stored = open.work;
    document.body.dataset.autosaved = String(open.saved.tick);
    // A browser may otherwise clear the store when it is short of room.
    if (!this.hasAskedToPersist) void navigator.storage?.persist();
    this.hasAskedToPersist = true;
    return true;
  }
}
