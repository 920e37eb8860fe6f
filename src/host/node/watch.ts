/** Follows a scenario's file, with those that it includes and its scripts, as they are saved. */
import { unwatchFile, watchFile } from 'node:fs';
import { resolve } from 'node:path';
import { messageOf } from '../../../engine/base/errors.ts';

/** Polling sees an editor that saves by renaming, and a file that does not exist yet. */
const POLL_MILLISECONDS = 200;

/** Gives the packed scenario, and tells `onRead` of every file that it tries. */
export type Packer = (onRead: (path: string) => void) => Promise<Uint8Array>;

export class ScenarioWatch {
  /** The last version that was sound. */
  packed: Uint8Array | undefined;
  /** What is wrong with the files as they now are. */
  problems: string | undefined;
  /** Told after each save. */
  readonly listeners = new Set<() => void>();
  /** Tells the file from any other, without saying where it is. */
  readonly id: string;
  private readonly pack: Packer;
  private readonly watched = new Set<string>();
  private queue = Promise.resolve();
  private closed = false;

  constructor(path: string, pack: Packer) {
    this.id = process
      .getBuiltinModule('node:crypto')
      .createHash('sha256')
      .update(resolve(path))
      .digest('hex')
      .slice(0, 16);
    this.pack = pack;
  }

  get isFollowing(): boolean {
    return this.watched.size > 0;
  }

  /** Reads the files again, after any reading that is under way. */
  readonly refresh = (): Promise<void> => {
    this.queue = this.queue.then(() => this.read());
    return this.queue;
  };

  close(): void {
    this.closed = true;
    this.keepOnly(new Set());
  }

  private async read(): Promise<void> {
    const needed = new Set<string>();
    try {
      this.packed = await this.pack((path) => {
        needed.add(path);
        this.follow(path);
      });
      this.problems = undefined;
      this.keepOnly(needed);
    } catch (error) {
      this.problems = messageOf(error);
    }
    for (const listener of this.listeners) listener();
  }

  private follow(path: string): void {
    if (this.closed || this.watched.has(path)) return;
    this.watched.add(path);
    watchFile(path, { interval: POLL_MILLISECONDS, persistent: false }, (now, before) => {
      // A missing file is reported once as the watch begins, with no times at all.
      if (now.mtimeMs !== 0 || before.mtimeMs !== 0) void this.refresh();
    });
  }

  private keepOnly(needed: ReadonlySet<string>): void {
    for (const path of this.watched) {
      if (needed.has(path)) continue;
      unwatchFile(path);
      this.watched.delete(path);
    }
  }
}
