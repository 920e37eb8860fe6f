import { createStore, get, type UseStore } from 'idb-keyval';
import { BROWSER_STORE, keptKey, type PackedItem } from './protocol.ts';

let store: UseStore | undefined;

/** One of My scenarios. It rejects if the browser's store is blocked. */
export async function findKept(name: string): Promise<PackedItem | undefined> {
  store ??= createStore(BROWSER_STORE.database, BROWSER_STORE.name);
  return get<PackedItem>(keptKey('scenarios', name), store);
}
