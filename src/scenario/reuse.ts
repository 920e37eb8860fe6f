/**
 * Lets a `set` redo only what it touches. Compiling goes in pieces, such as one species or one entry of `populate`. Each
 * keeps its result, the names that it read and what it noted, and is used again if none of those names has changed.
 */

/** One piece as it was last worked out. */
interface Piece {
  readonly result: unknown;
  readonly reads: ReadonlySet<string>;
  readonly notes: readonly Note<never>[];
}

/** Something that a piece has done to its context, to be done to the next in its place. */
export type Note<C> = (context: C) => void;

export type Pieces = ReadonlyMap<string, Piece>;

export class Reuse<C> {
  readonly pieces = new Map<string, Piece>();
  /** Knobs, parameter paths and pieces whose values are not what they were. */
  readonly changed = new Set<string>();
  private readonly context: C;
  private earlier: Pieces | undefined;
  private open: { readonly reads: Set<string>; readonly notes: Note<never>[] } | undefined = undefined;

  constructor(context: C, earlier?: Pieces) {
    this.context = context;
    this.earlier = earlier;
  }

  /** `work` may use only the document, what comes before it, and names that it passes to `read`. It may change only
   * the context, and that only through `note`. */
  piece<T>(name: string, work: () => T): T {
    const kept = this.earlier?.get(name);
    if (kept && this.isCurrent(kept)) {
      for (const note of kept.notes as readonly Note<C>[]) note(this.context);
      this.pieces.set(name, kept);
      return kept.result as T;
    }
    const open = { reads: new Set<string>(), notes: [] };
    this.open = open;
    const result = work();
    this.open = undefined;
    this.pieces.set(name, { result, reads: open.reads, notes: open.notes });
    this.changed.add(name);
    return result;
  }

  /** What is worked out between pieces may reach any later one, so if it reads a change they are all done afresh. */
  read(name: string): void {
    if (this.open) this.open.reads.add(name);
    else if (this.changed.has(name)) this.stop();
  }

  note(note: Note<C>): void {
    note(this.context);
    this.open?.notes.push(note);
  }

  /** Nothing more is used again. */
  stop(): void {
    this.earlier = undefined;
  }

  private isCurrent({ reads }: Piece): boolean {
    for (const name of this.changed) if (reads.has(name)) return false;
    return true;
  }
}
