/** Flattens a scenario and those embedded in it into a list of parts. */

import { isRecord } from '../../../engine/base/json.ts';
import { LIMITS } from '../../../engine/base/limits.ts';
import { names, optional, text } from '../../../engine/define/params.ts';
import { asNumber } from '../check-value.ts';
import type { CompileContext } from '../compile-context.ts';
import type { Field } from '../field.ts';
import { newerFormat } from '../formats/packed.ts';
import { withOwnConventions } from './conventions.ts';

const SECTIONS = [
  'format',
  'name',
  'about',
  'conventions',
  'include',
  'knobs',
  'set',
  'world',
  'regions',
  'terrain',
  'scents',
  'fields',
  'vars',
  'species',
  'gives',
  'rules',
  'measures',
  'populate',
  'schedule',
  'systems',
  'lesson',
  'view',
  // Only editors read it.
  '$schema',
];

export interface Part {
  readonly root: Field;
  /** False if only its species are taken, with its knobs and scents. */
  readonly whole: boolean;
  /** The species asked for, by full name, if not all are. */
  readonly only?: { readonly names: readonly string[]; readonly field: Field };
  /** The entry of `include` that brought it in. */
  readonly entry?: Field;
}

export const INCLUDE_FIELDS = ['scenario', 'as', 'species', 'for', 'set', 'in', 'border'];
const FOR_NAMED = ['in', 'border', 'pace', 'worth', 'scale', 'confined', 'from'];
export const PREFIX = optional(text({ about: 'Goes before every name in it, as in west/animal' }));
export const WANTED = optional(
  names({ about: 'Takes only these species, or `all` for every species and nothing else' }),
);
export const TAKERS = optional(names({ about: 'The species and tags that take what it `gives`' }));

function readInclude(context: CompileContext, entry: Field, host: Part): Part | undefined {
  const fields = context.fields(entry, "a scenario's name, or fields such as scenario: jungle");
  const name = context.literal(entry.get('as'), PREFIX);
  const wanted = context.literal(entry.get('species'), WANTED);
  if (fields) context.refuseOthers(fields, [...INCLUDE_FIELDS, ...FOR_NAMED]);
  for (const key of FOR_NAMED.filter((one) => !entry.get(one).isAbsent)) {
    if (name === undefined) context.complain(entry.get(key), `only a named include takes ${key}; name it with as:`);
    else if (wanted && (key === 'in' || key === 'border'))
      context.complain(entry.get(key), 'an include of species alone has no place');
  }
  const prefix = entry.prefix + (name !== undefined && context.isName(entry.get('as'), name) ? `${name}/` : '');
  const root = entry.get('scenario').withPrefix(prefix);
  if (!isRecord(root.value)) {
    context.incomplete = true;
    // The loader has already said why a file named here could not be read.
    if (fields && typeof root.value !== 'string') context.complain(root, "expected a built-in's name or a file's path");
    return undefined;
  }
  const some = wanted &&
    !wanted.includes('all') && { names: wanted.map((one) => prefix + one), field: entry.get('species') };
  return {
    root: withOwnConventions(context, root),
    whole: host.whole && !wanted,
    only: host.only ?? (some || undefined),
    entry,
  };
}

/** The scenario itself comes first, and each part comes before those that it includes. */
export function readParts(context: CompileContext, root: Field): Part[] {
  const parts: Part[] = [];
  const visit = (part: Part, depth: number): void => {
    parts.push(part);
    const fields = context.fields(part.root);
    if (fields) context.refuseOthers(fields, SECTIONS);
    const newer = newerFormat(asNumber(part.root.get('format').value));
    if (newer) context.complain(part.root.get('format'), newer);
    context.incomplete ||= !Array.isArray(part.root.get('include').value ?? []);
    for (const entry of context.list(part.root.get('include'))) {
      if (depth >= LIMITS.includeDepth || parts.length > LIMITS.includes) {
        context.incomplete = true;
        context.complain(entry, `over the limit of ${LIMITS.includes} includes, at most ${LIMITS.includeDepth} deep`);
        return;
      }
      const included = readInclude(context, entry, part);
      if (included) visit(included, depth + 1);
    }
  };
  visit({ root: withOwnConventions(context, root), whole: true }, 0);
  return parts;
}
