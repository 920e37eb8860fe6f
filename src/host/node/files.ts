/** Reading and writing users' files, with failures put in plain words. */
import { accessSync, constants, statSync } from 'node:fs';
import { open, realpath, rename, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { InputError, messageOf } from '../../../engine/base/errors.ts';
import { isPacked, requireSmallSave } from '../../scenario/formats/packed.ts';
import { requireShortText } from '../../scenario/formats/text.ts';
import { decodeScript } from '../../scenario/script-files.ts';

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'part of its path is not a folder',
  EISDIR: 'it is a folder',
  EEXIST: 'it exists already',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
};

export function reasonOf(error: unknown): string {
  return REASONS[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);
}

/** A file over its limit is refused by its size and its first byte, without being read. */
export async function readScenarioBytes(path: string): Promise<Uint8Array> {
  try {
    // Checked before opening, since opening a pipe or a device may never return.
    const stats = statSync(path);
    if (!stats.isFile()) throw new InputError(stats.isDirectory() ? REASONS.EISDIR : 'it is not an ordinary file');
    const file = await open(path);
    try {
      const { buffer } = await file.read(new Uint8Array(1), 0, 1, 0);
      (isPacked(buffer) ? requireSmallSave : requireShortText)(stats.size);
      return await file.readFile();
    } finally {
      await file.close();
    }
  } catch (error) {
    throw new InputError(`${path}: ${reasonOf(error)}`);
  }
}

export async function readScriptFile(path: string): Promise<string> {
  return decodeScript({ name: path, content: await readScenarioBytes(path) });
}

/** Never overwrites. */
export async function writeNew(path: string, content: Uint8Array | string): Promise<void> {
  try {
    await writeFile(path, content, { flag: 'wx' });
  } catch (error) {
    throw new InputError(`cannot write ${path}: ${reasonOf(error)}`);
  }
}

/** For before a long run, so that its results are not lost to a mistyped path. */
export function requireWritable(path: string): void {
  try {
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) throw new InputError(REASONS.EISDIR);
    accessSync(dirname(path), constants.W_OK);
  } catch (error) {
    throw new InputError(`cannot write ${path}: ${reasonOf(error)}`);
  }
}

/** Writes under a temporary name and then renames, so the file is only ever the old one or the whole new one. */
export async function writeWhole(path: string, content: Uint8Array | string | Iterable<string>): Promise<void> {
  // Renaming onto a link or a device would replace it, in place of writing to what it stands for.
  const target = await realpath(path).catch(() => path);
  const special = statSync(target, { throwIfNoEntry: false })?.isFile() === false;
  const temporary = join(dirname(target), `.${basename(target)}.${Math.random().toString(36).slice(2)}.tmp`);
  try {
    if (special) return await writeFile(target, content);
    await writeFile(temporary, content, { flush: true });
    await rename(temporary, target);
  } catch (error) {
    await rm(temporary, { force: true });
    throw new Error(`cannot write ${path}: ${reasonOf(error)}`);
  }
}
