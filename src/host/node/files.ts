/** Reading and writing users' files, with failures put in plain words. */
import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  openSync,
  readlinkSync,
  readSync,
  realpathSync,
  type Stats,
  statSync,
} from 'node:fs';
import { open, rename, writeFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { InputError, messageOf } from '../../../engine/base/errors.ts';
import { isPacked, requireSmallSave } from '../../scenario/formats/packed.ts';
import { requireShortText } from '../../scenario/formats/text.ts';
import { decodeScript } from '../../scenario/script-files.ts';
import { clearSideFiles, ownSideFile, removeIfAllowed } from './side-files.ts';

export type Content = Uint8Array | string | Iterable<string | Uint8Array>;

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'part of its path is not a folder',
  EISDIR: 'it is a folder',
  EEXIST: 'it exists already',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'your share of the disk is full',
  EFBIG: 'it is over the limit on the size of a file',
  EBUSY: 'another program is using it',
  EIO: 'the device failed or has gone',
  ENAMETOOLONG: 'its name is too long',
  ENOMEM: 'there is not enough memory',
};
/** V8 gives these no code. */
const OUT_OF_MEMORY = /allocation failed|Failed to allocate memory|Invalid (string|array buffer) length/i;

export function reasonOf(error: unknown): string {
  if (OUT_OF_MEMORY.test(messageOf(error))) return REASONS.ENOMEM;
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

/** The first bytes of a file as text. It is empty for anything but an ordinary file that can be read. */
export function readStart(path: string, length: number): string {
  try {
    const stats = statSync(path);
    return stats.isFile() ? readBytes(path, 0, Math.min(length, stats.size)).toString() : '';
  } catch {
    return '';
  }
}

export function readBytes(path: string, start: number, end: number): Buffer {
  const [descriptor, bytes] = [openSync(path, 'r'), Buffer.alloc(end - start)];
  try {
    if (readSync(descriptor, bytes, 0, bytes.length, start) < bytes.length)
      throw new Error(`${path} has been cut short`);
    return bytes;
  } finally {
    closeSync(descriptor);
  }
}

/** Never overwrites, and leaves no part of a file. */
export async function writeNew(path: string, content: Uint8Array | string): Promise<void> {
  const file = await open(path, 'wx').catch((error: unknown) => {
    throw new InputError(`cannot write ${path}: ${reasonOf(error)}`);
  });
  try {
    await file.writeFile(content).finally(() => file.close());
  } catch (error) {
    removeIfAllowed(path);
    throw new Error(`cannot write ${path}: ${reasonOf(error)}`);
  }
}

/** For before a long run, so that its results are not lost to a mistyped path. */
export function requireWritable(path: string): void {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats?.isDirectory()) throw new InputError(REASONS.EISDIR);
    if (!stats || stats.isFile()) accessSync(dirname(path), constants.W_OK);
  } catch (error) {
    throw new InputError(`cannot write ${path}: ${reasonOf(error)}`);
  }
}

/** The one name of the file that a path stands for, even if it is not there yet. Only the native call finds the case in
 * which Windows or macOS holds a name. */
export function realTarget(path: string): string {
  let place = resolve(path);
  try {
    if (existsSync(path)) return realpathSync.native(path);
    place = join(realpathSync.native(dirname(path)), basename(path));
    const linked = resolve(dirname(place), readlinkSync(place));
    return existsSync(dirname(linked)) ? linked : place;
  } catch {
    return place;
  }
}

/** It takes the old file's owner and mode before it holds anything, as the content may be private. */
async function writeTemporary(path: string, content: Content, old: Stats | undefined): Promise<void> {
  removeIfAllowed(path);
  const file = await open(path, 'wx', old?.mode);
  try {
    if (old) {
      // Only root may give a file away, and some disks have neither owners nor modes.
      await file
        .chown(old.uid, old.gid)
        .catch(() => file.chown(-1, old.gid))
        .catch(() => undefined);
      await file.chmod(old.mode).catch(() => undefined);
    }
    await writeFile(file, content);
    await file.sync();
  } finally {
    await file.close();
  }
}

/** Windows refuses while anything has either file open, as a virus scanner does for a moment after each write. */
async function renameWhenFree(from: string, to: string): Promise<void> {
  for (let milliseconds = 10; ; milliseconds *= 2) {
    try {
      return await rename(from, to);
    } catch (error) {
      const { code = '' } = error as NodeJS.ErrnoException;
      if (!['EPERM', 'EACCES', 'EBUSY'].includes(code) || milliseconds > 1000) throw error;
      await sleep(milliseconds);
    }
  }
}

/**
 * Writes under a temporary name and then renames, so the file is only ever the old one or the whole new one.
 * `beforeReplacing` is called between the two, if there is an old file with anything in it.
 */
export async function writeWhole(
  path: string,
  content: Content,
  beforeReplacing?: (old: string, next: string) => Promise<void>,
): Promise<void> {
  // Renaming onto a link or a device would replace it, in place of writing to what it stands for.
  const target = realTarget(path);
  const temporary = ownSideFile(target, 'tmp');
  try {
    const old = statSync(target, { throwIfNoEntry: false });
    if (old && !old.isFile()) return await writeFile(target, content);
    clearSideFiles(target, 'tmp');
    await writeTemporary(temporary, content, old);
    if (statSync(target, { throwIfNoEntry: false })?.size) await beforeReplacing?.(target, temporary);
    await renameWhenFree(temporary, target);
  } catch (error) {
    removeIfAllowed(temporary);
    throw new Error(`cannot write ${path}: ${reasonOf(error)}`, { cause: error });
  }
}
