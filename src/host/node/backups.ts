/** Keeping a file that is about to be replaced. */

import { constants, createReadStream, statSync } from 'node:fs';
import { copyFile, link } from 'node:fs/promises';

export async function digestOf(content: Iterable<string | Uint8Array> | AsyncIterable<Uint8Array>): Promise<string> {
  // Loading it would slow every start.
  const hash = process.getBuiltinModule('node:crypto').createHash('sha256');
  for await (const piece of content) hash.update(piece);
  return hash.digest('hex');
}

export function digestOfFile(path: string): Promise<string> {
  return digestOf(createReadStream(path));
}

/** False for anything but two ordinary files that can be read. */
export async function sameContent(one: string, other: string): Promise<boolean> {
  try {
    const [a, b] = [statSync(one), statSync(other)];
    return a.isFile() && b.isFile() && a.size === b.size && (await digestOfFile(one)) === (await digestOfFile(other));
  } catch {
    return false;
  }
}

/**
 * Gives the file a second name, and returns what that name adds: ".bak", ".2.bak" and so on, which no pattern such as
 * *.csv takes in. No backup is replaced, and none is made twice.
 */
export async function backUp(path: string): Promise<string> {
  for (let number = 1; ; number++) {
    const ending = number === 1 ? '.bak' : `.${number}.bak`;
    try {
      // A link needs no room on the disk, but not every disk has links.
      await link(path, path + ending).catch(() => copyFile(path, path + ending, constants.COPYFILE_EXCL));
      return ending;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
      if (await sameContent(path, path + ending)) return ending;
    }
  }
}
