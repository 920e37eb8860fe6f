/** Guards that keep a sweep from writing over anything but its own earlier output. */
import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { InputError } from '../../../engine/base/errors.ts';
import { requireWritable } from '../../host/node/files.ts';
import { readSweepFile, type Span, type SweepFile, textOf } from '../../host/node/sweep-file.ts';
import type { TableFormat } from '../../host/node/sweep-table.ts';
import { counted, runsNamed } from './wording.ts';

export const LEFT_ALONE = 'It is left as it is: choose another name.';
const OPENING_BYTES = 1 << 20;

export function requireDistinct(paths: readonly string[]): void {
  const repeated = paths.find((path, i) => paths.findIndex((other) => resolve(other) === resolve(path)) < i);
  if (repeated) throw new InputError(`${repeated} is named for two things`);
}

/** `isOurs` is given the beginning of the file that is there. */
export function requireReplaceable(path: string, what: string, isOurs: (opening: string) => boolean): void {
  requireWritable(path);
  const size = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
  if (size > 0 && !isOurs(textOf({ path, start: 0, end: Math.min(size, OPENING_BYTES) })))
    throw new InputError(`${path} is already there, and is not ${what}. ${LEFT_ALONE}`);
}

/** What there is so far of an experiment's table. Throws an InputError if the file holds anything else. */
export async function tableSoFar(
  path: string,
  expected: { format?: TableFormat; experiment?: string; heading: string },
): Promise<SweepFile> {
  requireWritable(path);
  if (!existsSync(path)) return { path, heading: '', runs: new Map(), whole: 0 };
  const file = await readSweepFile(path).catch((error: Error) => {
    throw new InputError(`${error.message}. ${LEFT_ALONE}`);
  });
  if ((['format', 'experiment', 'heading'] as const).some((key) => file[key] && file[key] !== expected[key])) {
    throw new InputError(
      `${path} holds another experiment: its scenario, options or version of Ecotone differ. ${LEFT_ALONE}`,
    );
  }
  return file;
}

/** The last thing that a command does, as the table is whole all the same. */
export function throwIfAnyFailed(path: string, runs: ReadonlyMap<number, Span>): void {
  const failed = [...runs].flatMap(([run, span]) => (span.failed ? run : [])).sort((a, b) => a - b);
  if (failed.length === 0) return;
  throw new Error(
    `${failed.length} of ${counted(runs.size, 'run')} failed: see the reason for ${runsNamed(failed)} in ${path}.`,
  );
}
