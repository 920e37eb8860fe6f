/** Whatever has been deleted or replaced, until the user empties the bin. */

import { get } from 'idb-keyval';
import { change, type Entry, entriesAt, list, type Note, store } from './entries.ts';

export interface BinNote extends Note {
  /** How it came to be here. */
  readonly reason: string;
}

const keysOf = (id: string): string[] => [`bin: ${id}`, `bin note: ${id}`];

/** The entries that put some others in the bin. */
export function binned(entries: readonly Entry[], name: string, reason: string): Entry[] {
  const [whole, note] = keysOf(Math.random().toString(36).slice(2));
  return entries.length === 0
    ? []
    : [
        [whole, entries],
        [note, { name, reason, savedAt: Date.now() }],
      ];
}

export function listBin(): Promise<BinNote[]> {
  return list<BinNote>('bin note');
}

/** What the keys hold goes to the bin, and `entries` are written. */
export async function replace(
  keys: readonly string[],
  entries: readonly Entry[],
  name: string,
  also: readonly string[] = [],
): Promise<true> {
  const reason = entries.length > 0 ? 'Replaced by another of this name' : 'Deleted';
  return change([...binned(await entriesAt(keys), name, reason), ...entries], [...keys, ...also]);
}

/** Gives the keys that it is back under. */
export async function takeFromBin({ id, name }: Note): Promise<string[]> {
  const entries = (await get<Entry[]>(keysOf(id)[0], store())) ?? [];
  const keys = entries.map(([key]) => key);
  await replace(keys, entries, name, keysOf(id));
  return keys;
}

/** Only those that the user has been shown. */
export function emptyBin(notes: readonly Note[]): Promise<true> {
  return change(
    [],
    notes.flatMap(({ id }) => keysOf(id)),
  );
}
