/** Commands: the changes that a user makes between ticks, or that a scenario schedules. */
import * as z from 'zod/mini';
import type { Shape } from '../../../engine/area.ts';
import { isRecord, type Json, type JsonRecord } from '../../../engine/json.ts';
import { data, speciesList, wholeNumber } from '../../../engine/params.ts';
import type { Placement } from '../../../engine/plan.ts';
import type { Field } from '../field.ts';
import type { Settings } from '../scenario.ts';
import { qualify } from './knobs.ts';
import { type Context, readPlacement } from './placement.ts';

/** A command as it is written, and as the log keeps it. */
export type Command =
  | { readonly set: Settings }
  | { readonly place: JsonRecord }
  | { readonly remove: JsonRecord }
  | { readonly wall: Json }
  | { readonly open: Json }
  | { readonly reseed: number }
  /** A named entry of `include`, with its scenario written in place. */
  | { readonly add: JsonRecord };

/** A command once checked. */
export type Action =
  | { readonly verb: 'set'; readonly settings: Settings }
  | { readonly verb: 'place'; readonly placement: Placement }
  | { readonly verb: 'remove'; readonly species: readonly string[]; readonly area: readonly Shape[] }
  | { readonly verb: 'wall' | 'open'; readonly area: readonly Shape[] }
  | { readonly verb: 'reseed'; readonly seed: number }
  | { readonly verb: 'add'; readonly entry: JsonRecord };

export const SEED = wholeNumber({ min: 0, max: Number.MAX_SAFE_INTEGER, about: 'Decides all the chance in a run' });
const SETTINGS = data(z.record(z.string(), z.json()), 'knobs or parameter paths with their values', { about: '' });
const REMOVAL = { species: speciesList({ about: 'What to remove' }) };

function readTerrainCommand({ regions }: Context, field: Field, verb: 'wall' | 'open'): Action | undefined {
  const area = regions.needTiles(field) ? regions.area(field, 'live') : undefined;
  return area && { verb, area };
}

const VERBS: Record<Action['verb'], (context: Context, field: Field) => Action | undefined> = {
  set({ reading }, field) {
    const written = reading.value(field, SETTINGS, 'live');
    const entries = Object.entries(written ?? {}).map(([name, value]) => [qualify(name, field.prefix), value]);
    return written && { verb: 'set', settings: Object.fromEntries(entries) };
  },
  place(context, field) {
    const placement = readPlacement(context, field, { timing: 'live', running: false });
    return placement && { verb: 'place', placement };
  },
  remove({ reading, regions, cast }, field) {
    const values = reading.record(reading.fields(field), REMOVAL, { also: ['in'] });
    const area = field.get('in').isAbsent ? regions.everywhere(field) : regions.area(field.get('in'), 'live');
    return values && area && { verb: 'remove', species: cast.select(field.get('species'), values.species), area };
  },
  wall: (context, field) => readTerrainCommand(context, field, 'wall'),
  open: (context, field) => readTerrainCommand(context, field, 'open'),
  add({ reading, scopes }, field) {
    const name = field.get('as').value;
    if (typeof name !== 'string') return reading.complain(field.get('as'), 'expected a name for the added world');
    if (scopes.all.some(({ prefix }) => prefix === `${name}/`))
      return reading.complain(field.get('as'), `another include is called "${name}"`);
    if (!isRecord(field.get('scenario').value))
      return reading.complain(field.get('scenario'), 'expected a whole scenario, written in place');
    if (!field.get('from').isAbsent) return reading.complain(field.get('from'), 'an added world is founded at once');
    return { verb: 'add', entry: field.value as JsonRecord };
  },
  reseed({ reading }, field) {
    const seed = reading.value(field, SEED, 'live');
    return seed === undefined ? undefined : { verb: 'reseed', seed };
  },
};

/** `also` names the fields that may stand beside the verb. */
export function readCommand(context: Context, entry: Field, also: readonly string[] = []): Action | undefined {
  const { reading } = context;
  const verbs = Object.keys(VERBS) as Action['verb'][];
  const fields = reading.fields(entry);
  if (!fields || !reading.refuseOthers(fields, [...verbs, ...also])) return undefined;
  const [verb, ...others] = verbs.filter((candidate) => fields.entries.has(candidate));
  if (!verb || others.length > 0) return reading.complain(entry, `expected exactly one of ${verbs.join(', ')}`);
  return VERBS[verb](context, entry.get(verb));
}
