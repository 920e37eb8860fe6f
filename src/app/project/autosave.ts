import { grouped } from '../../../engine/base/limits.ts';
import type { Session } from '../player/connection.ts';
import type { Part } from '../player/run-listener.ts';
import { gesture, hasWorkedSince } from '../shell/gesture-count.ts';
import { attempt, banner } from '../shell/messages.ts';
import type { Description, Keepsake, Status } from '../worker/protocol.ts';
import { autosave, listAutosaves, readAutosave } from './browser-store.ts';
import type { Opener } from './opener.ts';
import { stored } from './try-store.ts';

const RUNNING_MILLISECONDS = 3000;
/** After a pause or a command. */
const SOON_MILLISECONDS = 300;
/** Saving may take one part in this many of the worker's time. */
const SHARE_OF_TIME = 20;

/** Keeps the open run in the page's memory, against a crash, and in the browser's store, for the next visit. */
export class Autosave implements Part {
  latest: Keepsake | undefined;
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

  static async offer(opener: Opener): Promise<void> {
    const [note] = (await stored(listAutosaves())) ?? [];
    const keepsake = note && (await stored(readAutosave(note.run)));
    if (!keepsake) return;
    const message = `You left ${keepsake.name} at tick ${grouped(keepsake.tick)}.`;
    banner('autosave', message, { 'Take it up': () => void opener.takeUp(keepsake) });
  }

  startRun({ opening }: Description): void {
    // The first world may be running, and taking keys, before it is shown.
    if (this.opening && opening !== this.opening) this.gestureAtStart = gesture();
    this.opening = opening;
  }

  show(status: Status): void {
    const { saved } = this;
    if (this.busy || status.moment === saved?.moment || status.errand?.seeks) return;
    const soon = status.hash !== undefined || status.edits !== saved?.edits;
    const wait = Math.max(
      soon ? SOON_MILLISECONDS : RUNNING_MILLISECONDS,
      (status.hash ? 2 : SHARE_OF_TIME) * this.cost,
    );
    if (performance.now() >= this.savedAt + wait || status.run !== saved?.run) attempt(this.save(status));
  }

  private async save(status: Status): Promise<void> {
    // A world that was only glanced at should not push out one that was worked on.
    const touched = status.canUndo || hasWorkedSince(this.gestureAtStart);
    const before = performance.now();
    this.busy = true;
    this.saved = status;
    try {
      this.latest = await this.session.file.keepsake();
      this.cost = Math.max(0, performance.now() - before - 50);
      if (touched && (await stored(autosave(this.latest)))) document.body.dataset.autosaved = String(this.latest.tick);
    } finally {
      this.busy = false;
      this.savedAt = performance.now();
    }
  }
}
