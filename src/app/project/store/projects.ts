/** The stored projects. They are under the keys of format 1's autosaves, each of which is thereby a project. */

import { get } from 'idb-keyval';
import { grouped } from '../../../../engine/base/limits.ts';
import type { FormatOneAutosave, ProjectToStore, SavedProject } from '../../worker/protocol.ts';
import { binned, replace } from './bin.ts';
import { change, type Entry, list, type Note, store } from './entries.ts';

export interface ProjectNote extends Note {
  readonly tick: number;
}

const REASONS = {
  restart: 'Before a restart',
  redo: 'Before a change that left nothing to redo',
  experiment: 'Before an experiment was removed',
  comparison: 'Before a comparison was ended',
};

export const keysOfProject = (id: string): string[] => [`autosave: ${id}`, `autosave note: ${id}`];

export function projectIdIn(key: string): string | undefined {
  return /^autosave: (.*)/.exec(key)?.[1];
}

export function titleOf({ name, tick }: Pick<ProjectNote, 'name' | 'tick'>): string {
  return `${name}, tick ${grouped(tick)}`;
}

export function listProjects(): Promise<ProjectNote[]> {
  return list<ProjectNote>('autosave note');
}

export async function readProject(id: string): Promise<SavedProject | FormatOneAutosave | undefined> {
  const saved = await get<SavedProject | FormatOneAutosave>(keysOfProject(id)[0], store());
  return saved && { ...saved, id };
}

/** An earlier version goes to the bin. */
export function writeProject({ saved, before }: ProjectToStore): Promise<true> {
  const [{ id, name, tick }, [whole, note]] = [saved, keysOfProject(saved.id)];
  const entries: Entry[] = [
    [whole, saved],
    [note, { id, name, tick, savedAt: Date.now() }],
  ];
  return change(before ? binned(entries, titleOf(saved), REASONS[before]) : entries);
}

export function deleteProject(note: ProjectNote): Promise<true> {
  return replace(keysOfProject(note.id), [], titleOf(note));
}
