import type { JsonRecord } from '../../engine/base/json.ts';
import type { Registry } from '../../engine/define/registry.ts';
import type { Path, Position } from './problems.ts';
import type { RunRecord } from './run-record.ts';

/** The newest file format that this version reads, and the one that it writes. */
export const FORMAT = 2;
export const FORMATS: readonly number[] = [1, FORMAT];

/** Where a document came from, for messages. */
export interface Origin {
  readonly file?: string;
  /** With an `offset`, the place of that character of the text at the path. */
  locate?(path: Path, offset?: number): Position | undefined;
}

/** A checked scenario or save. It is complete in itself, with every include embedded, and is never changed. */
export interface Scenario {
  readonly document: JsonRecord;
  /** The text that it was written as, comments included. */
  readonly source?: string;
  /** Present in a save. */
  readonly run?: RunRecord;
  readonly registry: Registry;
  /** For the document and for each one embedded in it. */
  readonly origins: ReadonlyMap<unknown, Origin>;
}

/** Values for knobs and parameter paths, by name. */
export type Settings = JsonRecord;
