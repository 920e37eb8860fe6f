/** What the page and its workers both go by, apart from the calls between them. */

/** How problems name the text that is in the editor. */
export const EDITED_FILE = 'scenario';

/** A worker posts this as it enters a script, and with null once it is out of its scripts again. */
export interface ScriptSignal {
  readonly inScript: string | null;
}
