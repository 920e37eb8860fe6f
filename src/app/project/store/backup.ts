/** Everything in the browser's store as one file. It is loaded when it is first wanted. */

import { entries as allEntries } from 'idb-keyval';
import { InputError } from '../../../../engine/base/errors.ts';
import { isRecord } from '../../../../engine/base/json.ts';
import { isPacked, pack, unpack } from '../../../scenario/formats/packed.ts';
import { FORMAT } from '../../../scenario/scenario.ts';
import { binned } from './bin.ts';
import { change, type Entry, store } from './entries.ts';
import { keysOfProject, listProjects, type ProjectNote, projectIdIn } from './projects.ts';

const OPTIONAL = ['entry', 'chosen', 'picture'];

export async function packBackup(): Promise<Uint8Array> {
  return pack({ format: FORMAT, backup: await allEntries<string, unknown>(store()) });
}

function readBackup(bytes: Uint8Array): Map<string, unknown> {
  const { backup } = isPacked(bytes) ? unpack(bytes) : { backup: undefined };
  const isEntry = (entry: unknown): boolean => Array.isArray(entry) && typeof entry[0] === 'string' && entry[1];
  if (!Array.isArray(backup) || !backup.every(isEntry))
    throw new InputError('it is not a file from "Download everything". A scenario or a save opens with File, Open');
  // MessagePack has no undefined, and decoded bytes are views of the whole file, which the store would copy for each.
  const tidied = (value: unknown): unknown => {
    if (value instanceof Uint8Array) return value.slice();
    if (Array.isArray(value)) return value.map(tidied);
    if (!isRecord(value)) return value;
    const kept = Object.entries(value).filter(([key, inner]) => inner !== null || !OPTIONAL.includes(key));
    return Object.fromEntries(kept.map(([key, inner]) => [key, tidied(inner)]));
  };
  return new Map(tidied(backup) as Entry[]);
}

/** Adds what the store lacks, and says how many projects, scenarios and creatures that was. A project that has since
 * changed comes back as a copy, and a scenario or a creature whose name is taken goes to the bin. */
export async function restoreBackup(bytes: Uint8Array): Promise<{ added: number; binned: number }> {
  const [backup, present, projects] = [
    readBackup(bytes),
    new Map(await allEntries<string, unknown>(store())),
    await listProjects(),
  ];
  const savedAt = (value: unknown): unknown => (value as { savedAt?: number } | undefined)?.savedAt;
  const [puts, counts] = [[] as Entry[], { added: 0, binned: 0 }];
  for (const [key, value] of backup) {
    const id = projectIdIn(key);
    if (id !== undefined) {
      const note = backup.get(keysOfProject(id)[1]) as ProjectNote | undefined;
      if (!note || projects.some((one) => one.savedAt === note.savedAt && one.name === note.name)) continue;
      const [whole, noteKey] = keysOfProject(present.has(key) ? `${id}-${note.savedAt}` : id);
      if (present.has(whole)) continue;
      puts.push([whole, value], [noteKey, note]);
      counts.added++;
    } else if (/^(scenarios|creatures): /.test(key) && savedAt(present.get(key)) !== savedAt(value)) {
      const isTaken = present.has(key);
      puts.push(
        ...(isTaken ? binned([[key, value]], (value as ProjectNote).name, 'From a backup') : [[key, value] as Entry]),
      );
      counts[isTaken ? 'binned' : 'added']++;
    } else if (!present.has(key) && !key.startsWith('autosave note: ')) puts.push([key, value]);
  }
  await change(puts);
  return counts;
}
