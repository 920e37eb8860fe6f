/** Commands: the changes that a user makes between ticks, or that a scenario schedules. */

import * as z from 'zod/mini';
import { isRecord, type JsonRecord } from '../../../engine/base/json.ts';
import {
  data,
  flag,
  numbers,
  optional,
  quantity,
  speciesList,
  text,
  wholeNumber,
} from '../../../engine/define/params.ts';
import { codeOf } from '../../../engine/define/variable.ts';
import type { Helm } from '../../../engine/ecs/world.ts';
import type { Placement, RuleSpec } from '../../../engine/run/plan.ts';
import type { Shape } from '../../../engine/space/area.ts';
import { STRONGEST_SCENT } from '../../../engine/space/scent.ts';
import type { Edit } from '../command-types.ts';
import type { Field } from '../field.ts';
import { escapedOnce } from '../formats/format-1.ts';
import { RULE_RUN_ONCE, readRule, readSubject } from '../language/rules.ts';
import { paramFor } from '../language/variables.ts';
import type { Settings } from '../scenario.ts';
import type { Declarations } from './declarations.ts';
import { qualify } from './knobs.ts';
import { readPlacement } from './placement.ts';
import { thickened } from './thin-walls.ts';

/** A command once checked. */
export type Action =
  | { readonly verb: 'set'; readonly settings: Settings }
  | { readonly verb: 'place'; readonly placement: Placement }
  | { readonly verb: 'remove'; readonly species: readonly string[]; readonly area: readonly Shape[] }
  | { readonly verb: 'removeOne'; readonly uid: number }
  | { readonly verb: 'scent'; readonly name: string; readonly strength: number; readonly area: readonly Shape[] }
  | { readonly verb: 'field'; readonly name: string; readonly value: number; readonly area: readonly Shape[] }
  | {
      readonly verb: 'execute';
      /** @internal */
      readonly rule: RuleSpec;
      readonly uid?: number;
    }
  | { readonly verb: 'move'; readonly uid: number; readonly to: readonly number[] }
  | { readonly verb: 'name'; readonly uid: number; readonly as: string }
  | { readonly verb: 'switch'; readonly uid: number; readonly trait: string; readonly on: boolean }
  | { readonly verb: 'drive'; readonly helm?: Helm }
  | { readonly verb: 'edit'; readonly edit: Edit }
  | { readonly verb: 'wall' | 'open'; readonly area: readonly Shape[] }
  | { readonly verb: 'reseed'; readonly seed: number }
  | { readonly verb: 'add'; readonly entry: JsonRecord };

export const SEED = wholeNumber({ min: 0, max: Number.MAX_SAFE_INTEGER, about: 'Decides all the chance in a run' });
const SETTINGS = data(z.record(z.string(), z.json()), 'knobs or parameter paths with their values', { about: '' });
export const REMOVAL = { species: speciesList({ about: 'What to remove' }) };

const uid = wholeNumber({ min: 1, about: "The creature's uid" });
export const MOVE = { uid, to: numbers(['x', 'y'], { about: 'Where to, in world units' }) };
const NAMING = data(z.string().check(z.maxLength(64)), 'a name of up to 64 characters', { about: '' });
export const SWITCH = {
  uid,
  trait: text({ about: "One of its species' traits" }),
  on: flag({ about: 'Whether that acts for this creature' }),
};
export const DRIVING = {
  uid,
  heading: optional(quantity({ about: 'The heading that it turns towards' })),
  thrust: quantity({ default: 0, min: -1, max: 1, about: 'A share of its greatest thrust' }),
};
export const PAINT = {
  name: text({ about: 'Which scent' }),
  strength: wholeNumber({ default: STRONGEST_SCENT, min: 0, max: STRONGEST_SCENT, about: '0 wipes it away' }),
};
export const FIELD_NAME = text({ about: 'Which field' });
const mapping = z.custom<JsonRecord>(isRecord);
const EDIT = data(
  z.strictObject({
    scenario: mapping,
    source: z.optional(z.string()),
    set: z.optional(mapping),
    held: z.optional(mapping),
  }),
  'a whole scenario under scenario:, with its source and settings if wanted',
  { about: '' },
);

function areaOf({ regions }: Declarations, command: Field): readonly Shape[] | undefined {
  return command.get('in').isAbsent ? regions.everywhere(command) : regions.area(command.get('in'), 'live');
}

function readTerrainCommand({ regions }: Declarations, field: Field, verb: 'wall' | 'open'): Action | undefined {
  const area = regions.needTiles(field) ? regions.area(field, 'live') : undefined;
  const thickens = verb === 'wall' && field.conventions.barriersHold;
  return area && { verb, area: thickens && regions.world ? thickened(area, regions.world.tileSize) : area };
}

type Verb = Exclude<Action['verb'], 'removeOne'>;

const VERBS: Record<Verb, (declared: Declarations, field: Field) => Action | undefined> = {
  set({ context }, field) {
    const given = context.settings(field, SETTINGS);
    const written = field.conventions.singleEscape ? given : escapedOnce(given);
    const entries = Object.entries(written ?? {}).map(([name, value]) => [qualify(context, name, field.prefix), value]);
    return written && { verb: 'set', settings: Object.fromEntries(entries) };
  },
  place(declared, field) {
    const placement = readPlacement(declared, field, { timing: 'live', running: false });
    return placement && { verb: 'place', placement };
  },
  remove(declared, field) {
    const { context, speciesTable } = declared;
    if (!field.get('uid').isAbsent) {
      const one = context.record(context.fields(field), { uid });
      return one && { verb: 'removeOne', ...one };
    }
    const values = context.record(context.fields(field), REMOVAL, { also: ['in'] });
    const area = areaOf(declared, field);
    return (
      values && area && { verb: 'remove', species: speciesTable.select(field.get('species'), values.species), area }
    );
  },
  wall: (declared, field) => readTerrainCommand(declared, field, 'wall'),
  open: (declared, field) => readTerrainCommand(declared, field, 'open'),
  add({ context, scopes }, field) {
    const name = field.get('as').value;
    if (typeof name !== 'string') return context.complain(field.get('as'), 'expected a name for the added world');
    if (scopes.all.some(({ prefix }) => prefix === `${name}/`))
      return context.complain(field.get('as'), `another include is called "${name}"`);
    if (!isRecord(field.get('scenario').value))
      return context.complain(field.get('scenario'), 'expected a whole scenario, written in place');
    if (!field.get('from').isAbsent) return context.complain(field.get('from'), 'an added world is founded at once');
    return { verb: 'add', entry: field.value as JsonRecord };
  },
  scent(declared, field) {
    const { context, scents } = declared;
    const [values, area] = [context.record(context.fields(field), PAINT, { also: ['in'] }), areaOf(declared, field)];
    if (!values || !area) return undefined;
    const name = field.prefix + values.name;
    return scents.has(name)
      ? { verb: 'scent', ...values, name, area }
      : context.unknown(field.get('name'), 'scent', values.name, scents.keys());
  },
  field(declared, command) {
    const { context, values } = declared;
    const named = context.record(context.fields(command), { name: FIELD_NAME }, { also: ['value', 'in'] });
    const field = named && values.fields.get(command.prefix + named.name);
    if (!field) return named && context.unknown(command.get('name'), 'field', named.name, values.fields.keys());
    const [value, area] = [
      context.value(command.get('value'), paramFor(field.holds), 'live'),
      areaOf(declared, command),
    ];
    return value === undefined || !area
      ? undefined
      : { verb: 'field', name: field.name, value: typeof value === 'string' ? codeOf(value) : +value, area };
  },
  execute(declared, field) {
    const { context } = declared;
    const subject = field.get('for').isAbsent ? ({ subject: 'world' } as const) : readSubject(declared, field);
    const rule = subject && readRule(declared, field, 'the command', subject, ['for', 'uid'], RULE_RUN_ONCE);
    const only = field.get('uid').isAbsent ? undefined : context.value(field.get('uid'), uid, 'live');
    for (const key of ['phase', 'every'])
      if (!field.get(key).isAbsent) context.complain(field.get(key), 'a command runs once, between ticks');
    if (only !== undefined && subject?.subject !== 'creature')
      context.complain(field.get('uid'), 'say its species too, with for:');
    return rule && { verb: 'execute', rule, uid: only };
  },
  move({ context }, field) {
    const values = context.record(context.fields(field), MOVE);
    return values && { verb: 'move', ...values };
  },
  name({ context }, field) {
    const values = context.record(context.fields(field), { uid }, { also: ['as'] });
    const as = context.literal(field.get('as'), NAMING);
    return values && as !== undefined ? { verb: 'name', ...values, as } : undefined;
  },
  switch({ context }, field) {
    const values = context.record(context.fields(field), SWITCH);
    return values && { verb: 'switch', ...values };
  },
  drive({ context }, field) {
    if (field.value === null) return { verb: 'drive' };
    const helm = context.record(context.fields(field), DRIVING);
    return helm && { verb: 'drive', helm };
  },
  edit({ context }, field) {
    const edit = context.literal(field, EDIT);
    return edit && { verb: 'edit', edit };
  },
  reseed({ context }, field) {
    const seed = context.value(field, SEED, 'live');
    return seed === undefined ? undefined : { verb: 'reseed', seed };
  },
};

/** `also` names the fields that may stand beside the verb. */
export function readCommand(declared: Declarations, entry: Field, also: readonly string[] = []): Action | undefined {
  const { context } = declared;
  const verbs = Object.keys(VERBS) as Verb[];
  const fields = context.fields(entry);
  if (!fields || !context.refuseOthers(fields, [...verbs, ...also])) return undefined;
  const [verb, ...others] = verbs.filter((candidate) => fields.entries.has(candidate));
  if (!verb || others.length > 0) return context.complain(entry, `expected exactly one of ${verbs.join(', ')}`);
  return VERBS[verb](declared, entry.get(verb));
}
