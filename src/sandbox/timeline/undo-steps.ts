import type { LogEntry } from '../../scenario/run-record.ts';
import { setsScript } from '../../scenario/script-fields.ts';
import type { Measures } from '../queries/measures.ts';

/** The measures of one way that a run went. */
export interface Course {
  readonly label: string;
  readonly seed: number;
  readonly samples: readonly Measures[];
}

/** Commands that are no longer on the timeline, and how the run went with them. */
export interface CutOff {
  readonly commands: readonly LogEntry[];
  readonly end: number;
  readonly course: Course;
}

/** What an undo took away, and how things stood before it. */
export interface Undone extends CutOff {
  /** The place of its first command among all of them. */
  readonly first: number;
  readonly tick: number;
  readonly ghosts: readonly Course[];
}

/** How a timeline's commands fall into gestures, and what undoing and redoing each would bring back. */
export class UndoSteps {
  /** The commands that go on with the gesture before them, and so are undone along with it. */
  readonly joined = new WeakSet<LogEntry>();
  /** What lay ahead when a command was made in the past. */
  readonly futures = new WeakMap<LogEntry, CutOff>();
  /** The latest last. */
  undone: Undone[] = [];

  /** The commands, and in their places the versions of the text and the scripts that a branch has cut off. What has
   * been written is lost only by undoing it. */
  withWriting(commands: readonly LogEntry[]): LogEntry[] {
    const isWriting = (entry: LogEntry): boolean => 'edit' in entry || ('set' in entry && setsScript(entry.set));
    return commands.flatMap((entry) => [
      ...this.withWriting(this.futures.get(entry)?.commands ?? []).filter(isWriting),
      entry,
    ]);
  }
}
