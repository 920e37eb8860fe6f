/** Writing a site into a folder that may hold an earlier one, and other people's files. */
import { lstatSync, mkdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { InputError } from '../../../engine/base/errors.ts';
import { isRecord } from '../../../engine/base/json.ts';
import { reasonOf, writeWhole } from '../../host/node/files.ts';
import { RECORD_FILE } from '../../host/site/folder.ts';
import type { Files } from '../../host/site/publication.ts';
import { checksumOf } from '../../scenario/formats/packed.ts';

/** No step of it can lead out of the folder. */
const PLAIN_PATH = /^([\w-]+\/)*[\w-][\w.-]*$/;

/** The checksums of the site that was last published there, if any was. */
function readRecord(folder: string): Record<string, unknown> | undefined {
  try {
    const { ecotone } = JSON.parse(readFileSync(join(folder, RECORD_FILE), 'utf8'));
    return isRecord(ecotone) ? ecotone : undefined;
  } catch {
    return undefined;
  }
}

/** It is undefined if nothing is there, and NaN, which equals nothing, for what is not an ordinary file. */
function checksumAt(path: string): number | undefined {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  return stats && (stats.isFile() ? checksumOf(readFileSync(path)) : Number.NaN);
}

/** The files that differ from what is there. It refuses if any would replace what was not published so. */
function changedFiles(folder: string, files: Files, record: Record<string, unknown> | undefined): Files {
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory() === false)
    throw new InputError('it is a file. For a site in one file, end its name in .html');
  const [changed, inTheWay]: [Files, string[]] = [new Map(), []];
  for (const [path, content] of files) {
    const there = checksumAt(join(folder, path));
    if (there === checksumOf(content)) continue;
    changed.set(path, content);
    const isOurs = record && (path === RECORD_FILE || record[path] === there);
    if (there !== undefined && !isOurs) inTheWay.push(path);
  }
  if (inTheWay.length === 0) return changed;
  const more = inTheWay.length > 3 ? ` and ${inTheWay.length - 3} more` : '';
  throw new InputError(
    `it would replace ${inTheWay.slice(0, 3).join(', ')}${more}, which this command did not write or which has been changed since. Move that away, or choose another folder`,
  );
}

export async function writeSiteFolder(folder: string, files: Files): Promise<void> {
  const record = readRecord(folder);
  let changed: Files;
  try {
    changed = changedFiles(folder, files, record);
    for (const path of changed.keys()) mkdirSync(dirname(join(folder, path)), { recursive: true });
  } catch (error) {
    throw new InputError(`cannot publish in ${folder}: ${reasonOf(error)}`);
  }
  for (const [path, content] of changed) await writeWhole(join(folder, path), content);
  for (const [path, checksum] of Object.entries(record ?? {}))
    if (!files.has(path) && PLAIN_PATH.test(path) && checksumAt(join(folder, path)) === checksum)
      rmSync(join(folder, path));
}
