/** What the browser keeps, in IndexedDB. Any of these can fail, since the store may be full or blocked. */

import { createStore, del, delMany, get, getMany, keys, set, setMany, type UseStore } from 'idb-keyval';
import { FORMAT, type Settings } from '../../scenario/scenario.ts';
import type { Keepable, Keepsake } from '../worker/protocol.ts';
import { BROWSER_STORE, keptKey, type Shelf } from '../worker/protocol.ts';

export interface Kept extends Keepable {
  readonly savedAt: number;
}

export interface AutosaveNote extends Pick<Keepsake, 'run' | 'opening' | 'name' | 'tick'> {
  readonly savedAt: number;
}

const MOST_AUTOSAVES = 10;
/** So that restarting again and again does not push out other work. */
const MOST_OF_ONE_OPENING = 3;
let opened: UseStore | undefined;

/** One store holds everything, under keys that begin with a shelf's name. */
function store(): UseStore {
  opened ??= createStore(BROWSER_STORE.database, BROWSER_STORE.name);
  return opened;
}

/** Latest first. */
async function list<T extends { savedAt: number }>(shelf: string): Promise<T[]> {
  const names = (await keys<string>(store())).filter((key) => key.startsWith(`${shelf}: `));
  return (await getMany<T>(names, store())).filter((item) => item !== undefined).sort((a, b) => b.savedAt - a.savedAt);
}

export function listKept(shelf: Shelf): Promise<Kept[]> {
  return list<Kept>(shelf);
}

/** It takes the place of one with the same name, and of the settings remembered for that. */
export async function keep(shelf: Shelf, item: Keepable): Promise<true> {
  await set(keptKey(shelf, item.name), { ...item, format: FORMAT, savedAt: Date.now() }, store());
  await del(`settings: ${keptKey(shelf, item.name)}`, store());
  return true;
}

export async function discard(shelf: Shelf, name: string): Promise<void> {
  await delMany([keptKey(shelf, name), `settings: ${keptKey(shelf, name)}`], store());
}

export async function remember(entry: string, settings: Settings): Promise<void> {
  await set(`settings: ${entry}`, { format: FORMAT, settings }, store());
}

export async function remembered(entry: string): Promise<Settings | undefined> {
  return (await get<{ settings: Settings }>(`settings: ${entry}`, store()))?.settings;
}

export function listAutosaves(): Promise<AutosaveNote[]> {
  return list<AutosaveNote>('autosave note');
}

export async function readAutosave(run: string): Promise<Keepsake | undefined> {
  return get<Keepsake>(`autosave: ${run}`, store());
}

/** Each run has its own, so that looking at another world, here or in another tab, does not overwrite an evening's work. */
export async function autosave(keepsake: Keepsake): Promise<true> {
  const { run, opening, name, tick } = keepsake;
  const note: AutosaveNote = { run, opening, name, tick, savedAt: Date.now() };
  await setMany(
    [
      [`autosave: ${run}`, keepsake],
      [`autosave note: ${run}`, note],
    ],
    store(),
  );
  const notes = await listAutosaves();
  const restarts = notes.filter((one) => one.opening === opening).slice(MOST_OF_ONE_OPENING);
  const old = [...restarts, ...notes.filter((one) => !restarts.includes(one)).slice(MOST_AUTOSAVES)];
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
