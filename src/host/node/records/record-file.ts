import type { LifeEvent } from '../../../sandbox/lineage/lives.ts';

/** A file that is gathered as a run goes on. */
export interface RecordFile {
  readonly path: string;
  /** It has taken up the file that an earlier stretch of the run left. */
  readonly isContinued: boolean;
  /** Nothing is lost if that file is replaced. */
  readonly holdsAllOfOldFile: boolean;
  /** Is given what has happened since the last call. */
  update(events: readonly LifeEvent[]): void;
  /** The whole file, as it would be if the run ended now. */
  content(): Iterable<string>;
  close(): void;
}
