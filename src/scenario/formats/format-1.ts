/** All that is done to read format 1 as today's. Nothing else asks which format it has been given. */

import { isRecord, withEachText } from '../../../engine/base/json.ts';
import type { Conventions } from '../../../engine/define/conventions.ts';
import { allConventions } from '../../../engine/define/conventions.ts';
import { unescapeKnobs } from '../knob-reader.ts';
import type { LogEntry } from '../run-record.ts';

/** Format 1 is format 2 with every convention switched off. A document that gives no format keeps its host's. */
export function conventionsOfFormat(format: unknown, host: Conventions): Conventions {
  return format === undefined ? host : allConventions(format !== 1);
}

/** Its saved state has the walls and the scents apart, where today's has one list of layers. */
export function withLayers(state: unknown): unknown {
  if (!isRecord(state) || !isRecord(state.scents)) return state;
  const layers = Object.entries(state.scents).map(([name, scent]) => [`scent ${name}`, scent]);
  return {
    ...state,
    layers: { ...(state.walls ? { walls: { tiles: state.walls } } : {}), ...Object.fromEntries(layers) },
  };
}

/** It read a `set` command for knobs twice, so that text beginning with "$" had to be escaped twice. */
export function escapedOnce<T>(value: T): T {
  return withEachText(value, unescapeKnobs);
}

/** The commands of a save, a link or an autosave that says which format it was written in. */
export function upgradedLog(log: readonly LogEntry[], format = 1): readonly LogEntry[] {
  return format > 1 ? log : log.map((entry) => ('set' in entry ? { ...entry, set: escapedOnce(entry.set) } : entry));
}
