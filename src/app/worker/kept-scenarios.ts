import { createStore, get, type UseStore } from 'idb-keyval';
import { BROWSER_STORE, type Keepable, keptKey } from './protocol.ts';

let store: UseStore | undefined;

/** One of My scenarios. It rejects if the browser's store is blocked. */
export async function findKept(name: string): Promise<Keepable | undefined> {
  store ??= createStore(BROWSER_STORE.database, BROWSER_STORE.name);
  return get<Keepable>(keptKey('scenarios', name), store);
}
