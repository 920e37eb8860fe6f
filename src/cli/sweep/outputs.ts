/** Guards that keep a sweep from writing over anything but its own earlier output. */
import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { InputError, messageOf } from '../../../engine/base/errors.ts';
import type { TableFormat } from '../../experiment/table.ts';
import { counted, runsNamed } from '../../experiment/wording.ts';
import { type LockCheck, withLock } from '../../host/node/file-lock.ts';
import { readStart, requireWritable } from '../../host/node/files.ts';
import { emptySweepFile, readSweepFile, type Span, type SweepFile } from '../../host/node/sweep-file.ts';
import { roundingIn } from '../../host/node/sweep-rounding.ts';
import { printable } from '../../scenario/problems.ts';

export const LEFT_ALONE = 'It is left as it is: choose another name.';
/** Enough of a summary or a report to know it by. */
export const START_BYTES = 1 << 20;

export function requireDistinct(paths: readonly string[]): void {
  const targets = paths.map((path) => resolve(path));
  const repeated = paths.find((_, i) => targets.indexOf(targets[i]) < i);
  if (repeated) throw new InputError(`${repeated} is named for two things`);
}

/** `isOurs` is given the beginning of the file that is there. */
export function requireReplaceable(path: string, what: string, isOurs: (start: string) => boolean): void {
  requireWritable(path);
  if (statSync(path, { throwIfNoEntry: false })?.size && !isOurs(readStart(path, START_BYTES)))
    throw new InputError(`${path} is already there, and is not ${what}. ${LEFT_ALONE}`);
}

/** Does the work once no other sweep or merge is writing the table. */
export function withTableLock<T>(path: string, work: (check: LockCheck) => Promise<T>): Promise<T> {
  requireWritable(path);
  const onWait = (): void => {
    process.stderr.write(`Another command is writing ${printable(path)}. Waiting for it to end; Ctrl-C gives up.\n`);
  };
  return withLock(path, onWait, work);
}

/** What there is so far of an experiment's table. Throws an InputError if the file holds anything else. */
export async function tableSoFar(
  path: string,
  expected: { format?: TableFormat; experiment?: string; heading: string },
): Promise<SweepFile> {
  requireWritable(path);
  if (!existsSync(path)) return emptySweepFile(path);
  const file = await readSweepFile(path, expected.experiment).catch((error: Error) => {
    throw new InputError(`${error.message}. ${LEFT_ALONE}`);
  });
  if ((['format', 'experiment', 'heading'] as const).some((key) => file[key] && file[key] !== expected[key])) {
    throw new InputError(
      `${path} holds another experiment: its scenario, options or version of Ecotone differ. ${LEFT_ALONE}`,
    );
  }
  return file;
}

/** Whether its unfinished last line is something other than the beginning of a line that a sweep writes. */
export function endsInOtherText({ fragment }: SweepFile, { heading }: { heading: string }): boolean {
  return fragment !== undefined && !heading.startsWith(fragment) && !/^(\d+(,|$)|\{("|$))/.test(fragment);
}

/** Throws an InputError for a table whose numbers have been rounded, or if that is `allowed` only warns. */
export function checkRounding(file: SweepFile, allowed: boolean): void {
  let place: string | undefined;
  try {
    place = roundingIn(file);
  } catch (error) {
    throw new InputError(`${file.path}: a row is not as a sweep writes it: ${messageOf(error)}`);
  }
  if (place === undefined) return;
  const problem = printable(
    `${file.path}: its numbers have been rounded or rewritten, as when a spreadsheet has saved it: ${place}.`,
  );
  if (!allowed) throw new InputError(`${problem} Use the file as the sweep wrote it, or add --allow-rounded.`);
  process.stderr.write(`Warning: ${problem}\n`);
}

export function tellOfRepeats({ path, repeats }: SweepFile): void {
  if (repeats > 0) process.stderr.write(`Dropped ${counted(repeats, 'repeated row')} of ${printable(path)}.\n`);
}

/** The last thing that a command does, as the table is whole all the same. */
export function throwIfAnyFailed(path: string, runs: ReadonlyMap<number, Span>): void {
  const failed = [...runs].flatMap(([run, span]) => (span.failed ? run : [])).sort((a, b) => a - b);
  if (failed.length === 0) return;
  throw new Error(
    `${failed.length} of ${counted(runs.size, 'run')} failed: see the reason for ${runsNamed(failed)} in ${path}.`,
  );
}
