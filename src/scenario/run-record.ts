/** The `run` section, which makes a scenario a save. */

import * as z from 'zod/mini';
import { InputError } from '../../engine/base/errors.ts';
import { isRecord, type Json, type JsonRecord } from '../../engine/base/json.ts';
import type { Command } from './command-types.ts';
import { fromBase64, toBase64 } from './formats/base64.ts';
import { upgradedLog } from './formats/format-1.ts';
import { newerFormat } from './formats/packed.ts';
import { toPlain } from './formats/plain.ts';
import type { PackedState } from './formats/state.ts';
import type { Settings } from './scenario.ts';
import { FORMAT } from './scenario.ts';

/** A command, with the tick after which it was applied. It has the same form as an entry of `schedule`. */
export type LogEntry = Command & { readonly at: number };

export interface RunRecord {
  /** The format that the commands are written in, which may be later than the scenario's. 1 if left out. */
  readonly format?: number;
  /** The seed and settings that the run began with. With the log, they replay it. */
  readonly seed: number;
  readonly set: Settings;
  readonly log: readonly LogEntry[];
  /** The tick reached, and the settings and added worlds then in force. */
  readonly tick: number;
  readonly settings: Settings;
  readonly added: readonly JsonRecord[];
  readonly state: PackedState;
  /** @internal What the page keeps beside the run: charts, the tree, undo steps and unapplied text. */
  readonly project?: PackedState;
}

export function readRunRecord(written: unknown): RunRecord {
  const count = z.int().check(z.gte(0));
  const mapping = z.custom<Settings>(isRecord);
  const bytes = z.union([z.string(), z.instanceof(Uint8Array)]);
  const packed = z.strictObject({ size: count, checksum: count, bytes });
  const result = z
    .strictObject({
      format: z.optional(count),
      seed: count,
      set: mapping,
      log: z.array(z.looseObject({ at: count })),
      tick: count,
      settings: mapping,
      added: z.array(mapping),
      state: packed,
      project: z.optional(packed),
      source: z.optional(z.string()),
    })
    .safeParse(written);
  if (!result.success)
    throw new InputError(`${['run', ...result.error.issues[0].path].join('.')} is not as a save writes it`);
  const { format, seed, set, log, tick, settings, added, state, project } = result.data;
  const asBytes = (part: typeof state, name: string): PackedState => ({
    ...part,
    bytes: typeof part.bytes === 'string' ? fromBase64(part.bytes, `run.${name}.bytes`) : part.bytes,
  });
  const newer = newerFormat(format);
  if (newer) throw new InputError(newer);
  return {
    format: FORMAT,
    seed,
    set: toPlain(set) as Settings,
    log: upgradedLog(
      log.map((entry) => toPlain(entry) as LogEntry),
      format,
    ),
    tick,
    settings: toPlain(settings) as Settings,
    added: toPlain(added) as JsonRecord[],
    state: asBytes(state, 'state'),
    ...(project && { project: asBytes(project, 'project') }),
  };
}

/** For the text forms, which cannot hold bytes. `source` is the scenario as it was written, comments and all. */
export function runRecordAsText(record: RunRecord, source: string | undefined): Json {
  const { state, project, ...run } = record;
  const asText = (part: PackedState): Json => ({ ...part, bytes: toBase64(part.bytes) });
  return {
    ...run,
    state: asText(state),
    ...(project && { project: asText(project) }),
    ...(source !== undefined && { source }),
  };
}
