import { grouped } from '../../../engine/base/limits.ts';
import type { Session } from '../player/connection.ts';
import type { RunListener } from '../player/run-listener.ts';
import { gesture, hasWorkedSince } from '../shell/gesture-count.ts';
import { attempt, banner } from '../shell/messages.ts';
import type { Description, SavedRun, Status } from '../worker/protocol.ts';
import { listAutosaves, readAutosave, writeAutosave } from './browser-store.ts';
import type { Opener } from './opener.ts';
import { tryStore } from './try-store.ts';

const RUNNING_MILLISECONDS = 3000;
/** After a pause or a command. */
const SOON_MILLISECONDS = 300;
/** Saving may take one part in this many of the worker's time. */
const SHARE_OF_TIME = 20;

/** Keeps the open run in the page's memory, against a crash, and in the browser's store, for the next visit. */
export class Autosave implements RunListener {
  latest: SavedRun | undefined;
  private readonly session: Session;
  private saved: Status | undefined;
  private savedAt = Number.NEGATIVE_INFINITY;
  private cost = 0;
  private busy = false;
  private opening = '';
  private gestureAtStart = 0;

  constructor(session: Session) {
    this.session = session;
  }

  static async offerResume(opener: Opener): Promise<void> {
    const [summary] = (await tryStore(listAutosaves())) ?? [];
    const savedRun = summary && (await tryStore(readAutosave(summary.run)));
    if (!savedRun) return;
    const message = `You left ${savedRun.name} at tick ${grouped(savedRun.tick)}.`;
    banner('autosave', message, { Resume: () => void opener.resume(savedRun) });
  }

  startRun({ opening }: Description): void {
    // The first world may be running, and taking keys, before it is shown.
    if (this.opening && opening !== this.opening) this.gestureAtStart = gesture();
    this.opening = opening;
  }

  show(status: Status): void {
    const { saved } = this;
    if (this.busy || status.revision === saved?.revision || status.fastForward?.seeks) return;
    const soon = status.hash !== undefined || status.edits !== saved?.edits;
    const wait = Math.max(
      soon ? SOON_MILLISECONDS : RUNNING_MILLISECONDS,
      (status.hash ? 2 : SHARE_OF_TIME) * this.cost,
    );
    if (performance.now() >= this.savedAt + wait || status.run !== saved?.run) attempt(this.save(status));
  }

  private async save(status: Status): Promise<void> {
    // A world that was only looked at should not push out one that was worked on.
    const touched = status.canUndo || hasWorkedSince(this.gestureAtStart);
    const before = performance.now();
    this.busy = true;
    this.saved = status;
    try {
      this.latest = await this.session.file.savedRun();
      this.cost = Math.max(0, performance.now() - before - 50);
      if (touched && (await tryStore(writeAutosave(this.latest))))
        document.body.dataset.autosaved = String(this.latest.tick);
    } finally {
      this.busy = false;
      this.savedAt = performance.now();
    }
  }
}
