/** The browser's store, in IndexedDB. Any use of it can fail, since it may be full or blocked. */

import { createStore, getMany, keys, promisifyRequest, type UseStore } from 'idb-keyval';
import { BROWSER_STORE } from '../../worker/protocol.ts';

/** A key, which begins with the kind of thing that it holds, and its value. */
export type Entry = [key: string, value: unknown];

/** What every list shows of a thing. `id` is its key without the kind. */
export interface Note {
  readonly id: string;
  readonly name: string;
  readonly savedAt: number;
}

let opened: UseStore | undefined;

export function store(): UseStore {
  opened ??= createStore(BROWSER_STORE.database, BROWSER_STORE.name);
  return opened;
}

/** Those of the keys that hold anything. */
export async function entriesAt(wanted: readonly string[]): Promise<Entry[]> {
  const values = await getMany([...wanted], store());
  return wanted.flatMap((key, i): Entry[] => (values[i] === undefined ? [] : [[key, values[i]]]));
}

/** Latest first. */
export async function list<T extends Note>(kind: string): Promise<T[]> {
  const entries = await entriesAt((await keys<string>(store())).filter((key) => key.startsWith(`${kind}: `)));
  return entries
    .map(([key, value]) => ({ ...(value as T), id: key.slice(kind.length + 2) }))
    .sort((a, b) => b.savedAt - a.savedAt);
}

/** All of it happens, or none. */
export async function change(puts: readonly Entry[], deletes: readonly string[] = []): Promise<true> {
  await store()('readwrite', (objects) => {
    for (const key of deletes) objects.delete(key);
    try {
      for (const [key, value] of puts) objects.put(value, key);
    } catch (error) {
      objects.transaction.abort();
      throw error;
    }
    // Otherwise a page that is closing would never get round to it.
    objects.transaction.commit();
    return promisifyRequest(objects.transaction);
  });
  return true;
}
