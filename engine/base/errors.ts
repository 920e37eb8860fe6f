/** A mistake in what a user supplied. Its message is complete, so it is shown without a stack trace. */
export class InputError extends Error {
  override name = 'InputError';
}

/** A birth was refused for lack of room. The tick has ended properly, and the world can still be saved. */
export class LimitError extends Error {
  override name = 'LimitError';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** For checks on a saved state as it is loaded. */
export function requireFit(fits: boolean, what: string): asserts fits {
  if (!fits) throw new InputError(`the saved state does not fit its scenario: ${what}`);
}

/** A rule or a formula failed. The tick has ended properly, and the world can be saved, mended and run on. */
export class RuleError extends Error {
  override name = 'RuleError';
  readonly file: string | undefined;
  readonly line: number | undefined;
  readonly column: number | undefined;
  /** The creature, if it was running for one. */
  readonly uid: number | undefined;
  readonly tick: number;

  constructor(message: string, { file, line, column, uid, tick }: Partial<Omit<RuleError, 'tick'>> & { tick: number }) {
    super(file === undefined || line === undefined ? message : `${file}:${line}:${column}: ${message}`);
    this.file = file;
    this.line = line;
    this.column = column;
    this.uid = uid;
    this.tick = tick;
  }
}
