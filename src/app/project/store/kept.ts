/** My scenarios, My creatures, and what is remembered from visit to visit. */

import { get } from 'idb-keyval';
import { FORMAT, type Settings } from '../../../scenario/scenario.ts';
import { type Collection, keptKey, type PackedItem } from '../../worker/protocol.ts';
import { replace } from './bin.ts';
import { change, list, type Note, store } from './entries.ts';

export interface KeptItem extends PackedItem, Note {}

const keysOfKept = (key: string): string[] => [key, `settings: ${key}`];

export function listKept(collection: Collection): Promise<KeptItem[]> {
  return list<KeptItem>(collection);
}

/** It takes the place of one with the same name, and of the settings remembered for that. */
export function writeKept(collection: Collection, item: PackedItem): Promise<true> {
  const key = keptKey(collection, item.name);
  return replace(keysOfKept(key), [[key, { ...item, format: FORMAT, savedAt: Date.now() }]], item.name);
}

export function deleteKept(collection: Collection, name: string): Promise<true> {
  return replace(keysOfKept(keptKey(collection, name)), [], name);
}

export function writeSettings(entry: string, settings: Settings): Promise<true> {
  return change([[`settings: ${entry}`, { format: FORMAT, settings }]]);
}

export async function readSettings(entry: string): Promise<Settings | undefined> {
  return (await get<{ settings: Settings }>(`settings: ${entry}`, store()))?.settings;
}

/** Whether this browser has been here before. From now on it has. */
export async function hasVisited(): Promise<boolean> {
  const visited = await get<boolean>('visited', store());
  await change([['visited', true]]);
  return visited === true;
}

/** Format 1 kept unapplied text under a world's name, and not with its run. */
export async function readOldDraft(subject: string): Promise<string | undefined> {
  return (await get<{ text: string }>(`draft: ${subject}`, store()))?.text;
}

export function deleteOldDraft(subject: string): Promise<true> {
  return replace([`draft: ${subject}`], [], `Unapplied text of ${subject}`);
}
