/** A file that a command writes, once or many times, without losing what was there. */
import { lstatSync, statSync } from 'node:fs';
import { backUp, sameContent } from '../../host/node/backups.ts';
import { type Content, reasonOf, writeWhole } from '../../host/node/files.ts';
import { printable } from '../../scenario/problems.ts';
import { reportFailure } from './failures.ts';

/** What a command makes of the file that it is about to replace. */
export interface OldFile {
  /** It is an earlier output of the same job, and the new one makes it needless. */
  readonly superseded: boolean;
  /** Added to the message that says where it is kept. */
  readonly advice?: string;
}

/** Changes whenever the file is written or replaced. */
function versionOf(path: string): string | undefined {
  const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
  return stats && `${stats.ino} ${stats.size} ${stats.mtimeNs}`;
}

export class OutputFile {
  readonly path: string;
  private readonly judge: ((path: string) => Promise<OldFile>) | undefined;
  private ownVersion: string | undefined;
  private lastFailure: string | undefined;

  /** Without `judge`, or if it throws, an old file is kept unless it is the same to the byte. */
  constructor(path: string, judge?: (path: string) => Promise<OldFile>) {
    this.path = path;
    this.judge = judge;
  }

  /** Takes the file that is there now for this job's own, which may be replaced. */
  markAsOwn(): void {
    this.ownVersion = versionOf(this.path);
  }

  /** Says whether it was written. A failure, in making the content too, is reported and not thrown. */
  async write(make: () => Content | Promise<Content>): Promise<boolean> {
    try {
      const content = await Promise.resolve()
        .then(make)
        .catch((error: unknown) => {
          throw new Error(`cannot write ${this.path}: ${reasonOf(error)}`);
        });
      await writeWhole(this.path, content, (old, next) => this.keep(old, next));
      this.markAsOwn();
      this.lastFailure = undefined;
      return true;
    } catch (error) {
      if (String(error) !== this.lastFailure) reportFailure(error);
      this.lastFailure = String(error);
      return false;
    }
  }

  private async keep(old: string, next: string): Promise<void> {
    if (versionOf(old) === this.ownVersion || (await sameContent(old, next))) return;
    const { superseded, advice } = (await this.judge?.(old).catch(() => undefined)) ?? {};
    if (superseded) return;
    const backup = (lstatSync(this.path).isSymbolicLink() ? old : this.path) + (await backUp(old));
    const kept = `The old ${this.path} is kept as ${backup}.`;
    process.stderr.write(`${printable(advice ? `${kept} ${advice}` : kept)}\n`);
  }
}
