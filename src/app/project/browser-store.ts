/** What the browser keeps, in IndexedDB. Any of these can fail, since the store may be full or blocked. */

import { createStore, del, delMany, get, getMany, keys, set, setMany, type UseStore } from 'idb-keyval';
import { FORMAT, type Settings } from '../../scenario/scenario.ts';
import { BROWSER_STORE, type Collection, keptKey, type PackedItem, type SavedRun } from '../worker/protocol.ts';

export interface KeptItem extends PackedItem {
  readonly savedAt: number;
}

export interface AutosaveSummary extends Pick<SavedRun, 'run' | 'opening' | 'name' | 'tick'> {
  readonly savedAt: number;
}

const MOST_AUTOSAVES = 10;
/** So that restarting again and again does not push out other work. */
const MOST_OF_ONE_OPENING = 3;
let opened: UseStore | undefined;

/** One store holds everything, under keys that begin with the kind of thing that they hold. */
function store(): UseStore {
  opened ??= createStore(BROWSER_STORE.database, BROWSER_STORE.name);
  return opened;
}

/** Latest first. */
async function list<T extends { savedAt: number }>(collection: string): Promise<T[]> {
  const names = (await keys<string>(store())).filter((key) => key.startsWith(`${collection}: `));
  return (await getMany<T>(names, store())).filter((item) => item !== undefined).sort((a, b) => b.savedAt - a.savedAt);
}

export function listKept(collection: Collection): Promise<KeptItem[]> {
  return list<KeptItem>(collection);
}

/** It takes the place of one with the same name, and of the settings remembered for that. */
export async function writeKept(collection: Collection, item: PackedItem): Promise<true> {
  await set(keptKey(collection, item.name), { ...item, format: FORMAT, savedAt: Date.now() }, store());
  await del(`settings: ${keptKey(collection, item.name)}`, store());
  return true;
}

export async function deleteKept(collection: Collection, name: string): Promise<void> {
  await delMany([keptKey(collection, name), `settings: ${keptKey(collection, name)}`], store());
}

export async function writeSettings(entry: string, settings: Settings): Promise<void> {
  await set(`settings: ${entry}`, { format: FORMAT, settings }, store());
}

export async function readSettings(entry: string): Promise<Settings | undefined> {
  return (await get<{ settings: Settings }>(`settings: ${entry}`, store()))?.settings;
}

export function listAutosaves(): Promise<AutosaveSummary[]> {
  return list<AutosaveSummary>('autosave note');
}

export async function readAutosave(run: string): Promise<SavedRun | undefined> {
  return get<SavedRun>(`autosave: ${run}`, store());
}

/** Each run has its own, so that looking at another world, here or in another tab, does not overwrite an evening's work. */
export async function writeAutosave(savedRun: SavedRun): Promise<true> {
  const { run, opening, name, tick } = savedRun;
  const summary: AutosaveSummary = { run, opening, name, tick, savedAt: Date.now() };
  await setMany(
    [
      [`autosave: ${run}`, savedRun],
      [`autosave note: ${run}`, summary],
    ],
    store(),
  );
  const summaries = await listAutosaves();
  const restarts = summaries.filter((one) => one.opening === opening).slice(MOST_OF_ONE_OPENING);
  const old = [...restarts, ...summaries.filter((one) => !restarts.includes(one)).slice(MOST_AUTOSAVES)];
  await delMany(
    old.flatMap((one) => [`autosave: ${one.run}`, `autosave note: ${one.run}`]),
    store(),
  );
  return true;
}

/** Whether this browser has been here before. From now on it has. */
export async function hasVisited(): Promise<boolean> {
  const visited = await get<boolean>('visited', store());
  await set('visited', true, store());
  return visited === true;
}

export async function readDraft(subject: string): Promise<string | undefined> {
  return (await get<{ text: string }>(`draft: ${subject}`, store()))?.text;
}

export async function writeDraft(subject: string, text: string | undefined): Promise<void> {
  await (text === undefined
    ? del(`draft: ${subject}`, store())
    : set(`draft: ${subject}`, { format: FORMAT, text }, store()));
}
