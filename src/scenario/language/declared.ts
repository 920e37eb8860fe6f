/** The declarations of variables and fields, as far as they can be read before any program is. */

import { isRecord } from '../../../engine/base/json.ts';
import { LIMITS } from '../../../engine/base/limits.ts';
import { flag, names, optional, quantity, text } from '../../../engine/define/params.ts';
import { codeOf, type ValueKind, type Variable } from '../../../engine/define/variable.ts';
import { VALUES } from '../../../engine/language/functions.ts';
import type { CompileContext } from '../compile-context.ts';
import type { Field } from '../field.ts';
import { show } from '../problems.ts';
import type { Part } from '../sections/includes.ts';

export const VARIABLE = {
  min: optional(quantity({ about: 'The least that is stored' })),
  max: optional(quantity({ about: 'The most that is stored' })),
  whole: optional(flag({ about: 'What is stored is rounded' })),
  choices: optional(names({ about: 'Makes it one of these words. It starts at the first' })),
  unit: optional(text({ about: 'What the number counts' })),
  about: optional(text({ about: 'A line of help' })),
};

const FIELD_ONLY = ['diffuse', 'decay', 'colour'];

export interface Declared {
  readonly name: string;
  readonly field: Field;
  readonly holds: ValueKind;
  readonly look: Variable['look'];
  /** It may be absent. */
  readonly start: Field;
}

const IDENTIFIER = /^[\p{L}_][\p{L}\p{M}\p{Nd}_]{0,63}$/u;
const KEYWORDS = new Set(
  `break case catch class const continue debugger default delete do else enum export extends false finally for function if
  import in instanceof let new null return super switch this throw true try typeof var void while with`.split(/\s+/),
);

function isValueName(context: CompileContext, field: Field, name: string): boolean {
  const reason =
    (!IDENTIFIER.test(name) &&
      `expected a name of up to 64 letters, digits and _, beginning with a letter, but found ${show(name)}`) ||
    (VALUES.has(name) && `there is already a value called ${name}, which the language gives; choose another name`) ||
    (KEYWORDS.has(name) && `${name} is a word of the language; choose another name`);
  if (reason) context.complain(field, reason);
  return !reason;
}

function isSwitch(context: CompileContext, start: Field): boolean {
  if (isRecord(start.value)) return isSwitch(context, start.get('value'));
  const isKnob = typeof start.value === 'string' && /^\$[\p{L}\p{M}\p{N}_-]+$/u.test(start.value);
  return /^(true|false)$/i.test(String(isKnob ? context.boundKnob(start)?.value : start.value));
}

/** `also` names the fields that it may have beside a variable's. */
export function readDeclared(
  context: CompileContext,
  field: Field,
  prefix: string,
  also: readonly string[] = [],
  local = String(field.path.at(-1)),
): Declared | undefined {
  if (!isValueName(context, field, local)) return undefined;
  if (Array.isArray(field.value)) context.complain(field, `for one of some words, write ${local}: { choices: [...] }`);
  const isLong = isRecord(field.value);
  const start = isLong || Array.isArray(field.value) ? field.get('start') : field;
  const values = isLong ? context.record(context.fields(field), VARIABLE, { also: ['start', ...also] }) : undefined;
  const { min, max, whole, choices, unit, about } = values ?? {};
  const kind = choices ? 'choice' : isSwitch(context, start) ? 'switch' : 'number';
  if (choices && (choices.length === 0 || new Set(choices.map(codeOf)).size < choices.length))
    context.complain(field.get('choices'), 'expected one or more words, each of them once');
  if (kind !== 'number' && (min !== undefined || max !== undefined || whole))
    context.complain(field, `only a number has min, max or whole, and this is a ${kind}`);
  if (min !== undefined && max !== undefined && min > max) context.complain(field.get('max'), 'max is below min');
  const [least, most] = whole ? [min && Math.ceil(min), max && Math.floor(max)] : [min, max];
  if (min !== undefined && max !== undefined && min <= max && Number(least) > Number(most))
    context.complain(field.get('max'), 'there is no whole number from min to max');
  const holds: ValueKind = {
    kind,
    choices: choices?.length === 0 ? [''] : choices,
    min: least,
    max: most,
    whole: whole || undefined,
  };
  return { name: prefix + local, field, holds, look: { unit, about }, start };
}

/** The `fields` or the `vars` of every part, by full name. A file's own replaces one that came with borrowed species. */
export function readSection(
  context: CompileContext,
  parts: readonly Part[],
  section: 'fields' | 'vars',
): Map<string, Declared> {
  const declared = new Map<string, Declared>();
  const most = section === 'fields' ? LIMITS.fields : LIMITS.variables;
  for (const { root, whole } of parts.toSorted((a, b) => +b.whole - +a.whole)) {
    for (const [local, field] of context.fields(root.get(section))?.entries ?? []) {
      const earlier = declared.get(root.prefix + local);
      if (earlier && whole)
        context.complain(
          earlier.field,
          `two values are called "${earlier.name}"; rename one, or name an include with as:`,
        );
      if (earlier) continue;
      if (declared.size === most) {
        context.complain(field, `over the limit of ${most} ${section}`);
        return declared;
      }
      const one = readDeclared(context, field, root.prefix, section === 'fields' ? FIELD_ONLY : []);
      if (one) declared.set(one.name, one);
    }
  }
  return declared;
}
