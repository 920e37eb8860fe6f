/** An experiment's digest takes in the whole scenario. Tables that were begun on a released built-in must still be
 * resumed and merged, so what has since changed only in how built-ins are listed is taken back first. */

import { isRecord, type Json, type JsonRecord } from '../../engine/base/json.ts';

const FORMER_TITLES: ReadonlyMap<unknown, string> = new Map([
  ['Pucks lesson 1: find the vent', 'Pucks lesson 1'],
  ['Pucks lesson 2: dodge the zapper', 'Pucks lesson 2'],
  ['Pucks lesson 3: steer by beacons', 'Pucks lesson 3'],
  ['Pucks lesson 4: pay the gate', 'Pucks lesson 4'],
  ['Pucks lesson 5: explore a maze', 'Pucks lesson 5'],
  ['Pucks lesson 6: get a key from a donor', 'Pucks lesson 6'],
  ['Pucks lesson 7: search under fire', 'Pucks lesson 7'],
  ['Pucks lesson 8: plan with a map', 'Pucks lesson 8'],
  ['Pucks coast, swarm and shoot', 'Pucks medley'],
  ['Pucks multiply from vent to vent', 'Pucks spawners'],
  ['Pucks evolve to swarm and shoot', 'Pucks swarm evolution'],
  ['A puck follows a map', 'Pucks map reading'],
  ['Pucks evolve to bond and share', 'Pucks bond evolution'],
  ['Pucks bond into sheets', 'Pucks spanners'],
  ['Pucks zigzag, start and stop', 'Pucks zigzag'],
  ['A puck buys its way through a gate', 'Pucks key and gate'],
  ['Two pucks swap a gem for a secret', 'Pucks swap'],
]);

export function asReleased(document: JsonRecord): JsonRecord {
  const { name, view } = document;
  if (!isRecord(view) || view.subject === undefined) return withGuestsAsReleased(document);
  const { subject: _subject, ...rest } = view as JsonRecord;
  return {
    ...withGuestsAsReleased(document),
    view: rest,
    ...(FORMER_TITLES.has(name) && { name: FORMER_TITLES.get(name) }),
  };
}

function withGuestsAsReleased(document: JsonRecord): JsonRecord {
  const entryOf = (entry: Json): Json =>
    isRecord(entry) && isRecord(entry.scenario)
      ? { ...(entry as JsonRecord), scenario: asReleased(entry.scenario as JsonRecord) }
      : entry;
  return Array.isArray(document.include) ? { ...document, include: document.include.map(entryOf) } : document;
}
