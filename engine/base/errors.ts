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
