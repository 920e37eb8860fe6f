/** Declares the knobs, applies settings to them, and decides `when` conditions. */

import { isRecord, type Json } from '../../../engine/base/json.ts';
import {
  choice,
  flag,
  names,
  optional,
  type Param,
  quantity,
  type Timing,
  text,
} from '../../../engine/define/params.ts';
import { isFormula } from '../../../engine/language/check/check.ts';
import { asNumber } from '../check-value.ts';
import type { CompileContext } from '../compile-context.ts';
import type { Field } from '../field.ts';
import type { Knob } from '../knob-reader.ts';
import { type KnobValues, startVaryingKnobs } from '../varying-knobs.ts';
import type { Part } from './includes.ts';

export const DETAILS = {
  label: optional(text({ about: 'What the page calls it; if left out, its name as words' })),
  about: text({ default: '', about: 'A line of help' }),
  unit: optional(text({ about: 'What the number counts' })),
  min: optional(quantity({ about: 'The least value allowed' })),
  max: optional(quantity({ about: 'The greatest value allowed' })),
  step: optional(quantity({ min: 1e-12, about: "The slider's step" })),
  choices: optional(names({ about: 'Makes it a choice among these words' })),
};

function namesKnob({ value }: Field): boolean {
  return typeof value === 'string' && value.startsWith('$');
}

/** A knob's `max` may be another knob, whose value is known only once all settings are in. */
function limitByKnob(context: CompileContext, knob: Knob, field: Field): void {
  const max = namesKnob(field.get('max')) ? context.value(field.get('max'), DETAILS.max) : undefined;
  if (max === undefined || typeof knob.value !== 'number') return;
  const { about, min, unit } = knob.param;
  knob.param = quantity({ about, min, max, unit });
  if (knob.formula) knob.value = Math.min(knob.value, max);
  else if (knob.value > max)
    context.complain(field, `it is ${knob.value}, but may be at most ${field.get('max').value}, which is ${max}`);
}

function takesFormula({ kind }: Param, { value }: Field): boolean {
  return kind !== 'choice' && isFormula(value);
}

function declare(context: CompileContext, name: string, field: Field, borrowed: boolean): Knob {
  const long = isRecord(field.value);
  const fields = long ? context.fields(field) : undefined;
  if (fields) context.refuseOthers(fields, ['value', ...Object.keys(DETAILS)]);
  const about = context.literal(field.get('about'), DETAILS.about) ?? '';
  const unit = context.literal(field.get('unit'), DETAILS.unit);
  const [min, max, step] = (['min', 'max', 'step'] as const).map((key) =>
    key === 'max' && namesKnob(field.get(key)) ? undefined : context.literal(field.get(key), DETAILS[key]),
  );
  const choices = context.literal(field.get('choices'), DETAILS.choices);
  const written = long ? field.get('value') : field;
  let param: Param = quantity({ about, min, max, unit });
  if (choices) param = choice(choices, { about });
  else if (/^(true|false)$/i.test(String(written.value))) param = flag({ about });
  else if (typeof asNumber(written.value) !== 'number' && min === undefined && max === undefined) {
    param = { ...param, expects: 'a number, true or false, or one of the words in `choices`' };
  }
  const formula = takesFormula(param, written) ? written : undefined;
  return {
    name,
    label: context.literal(field.get('label'), DETAILS.label),
    formula,
    param,
    field,
    mentioned: false,
    step,
    borrowed,
    value: formula ? undefined : (context.literal(written, param) as Json | undefined),
    uses: new Set(),
  };
}

/** The full name of a knob or a parameter path that was written under a prefix. */
export function qualify({ ruleNames }: CompileContext, name: string, prefix: string): string {
  const [section, ...rest] = name.split('.');
  if (rest.length === 0) return prefix + name;
  if (section === 'systems' && rest.length === 1 && !ruleNames.has(prefix + rest[0])) return name;
  return `${section}.${section === 'world' ? prefix.replace(/\/$/, '.') : prefix}${rest.join('.')}`;
}

function leads(knob: Knob | undefined, follower: Knob): boolean {
  return knob !== undefined && (knob === follower || leads(knob.follows, follower));
}

function applySetting(context: CompileContext, name: string, field: Field): void {
  let knob = context.knobs.get(name);
  if (!knob) {
    context.overrides.set(name, field);
    return;
  }
  while (knob.follows) knob = knob.follows;
  const leader = context.boundKnob(field);
  knob.setAt = field;
  if (leader && leads(leader, knob)) context.complain(field, 'a knob cannot follow itself');
  else if (leader) knob.follows = leader;
  else if (takesFormula(knob.param, field)) knob.formula = field;
  else {
    // A switch that is declared by a formula alone has been taken for a number so far.
    if (knob.formula && knob.value === undefined && typeof field.value === 'boolean' && knob.param.max === undefined)
      knob.param = flag({ about: knob.param.about });
    knob.formula = undefined;
    knob.value = (context.value(field, knob.param) as Json | undefined) ?? knob.value;
  }
}

function declareAll(context: CompileContext, parts: readonly Part[]): Map<string, Knob> {
  const knobs = new Map<string, Knob>();
  for (const { root, whole } of parts.toSorted((a, b) => +b.whole - +a.whole)) {
    for (const [local, field] of context.declarations(root.get('knobs'))) {
      const name = root.prefix + local;
      const earlier = knobs.get(name);
      if (!earlier) knobs.set(name, declare(context, name, field, !whole));
      else if (whole)
        context.complain(
          earlier.field,
          `two knobs are called "${name}"; rename one, or name an include with as:. An include's set: can tie its knob to yours`,
        );
      else context.shadow('knob', name, field);
    }
  }
  return knobs;
}

/** A copy to apply settings to. It is written out, since V8 gives each one that is spread and then added to a shape of its own. */
function unset({ name, label, formula, param, field, step, borrowed, value }: Knob): Knob {
  const uses = new Set<Timing>();
  return {
    name,
    label,
    formula,
    param,
    field,
    step,
    borrowed,
    value,
    uses,
    mentioned: false,
    setAt: undefined,
    follows: undefined,
  };
}

/** An outer scenario's settings win over an inner one's, and the user's win over all. */
export function readKnobs(
  context: CompileContext,
  parts: readonly Part[],
  userSettings: Field,
  knobValues?: KnobValues,
): void {
  for (const knob of context.reuse.piece('the knobs', () => declareAll(context, parts)).values())
    context.knobs.set(knob.name, unset(knob));
  for (const { root, entry } of parts.toReversed()) {
    for (const holder of entry ? [root, entry] : [root]) {
      for (const [name, field] of context.fields(holder.get('set'))?.entries ?? [])
        applySetting(context, qualify(context, name, root.prefix), field);
    }
  }
  for (const [name, field] of userSettings.entries()) applySetting(context, name, field);
  startVaryingKnobs(context, knobValues);
  for (const knob of context.knobs.values()) limitByKnob(context, knob, knob.field);
}

/** To be called once everything is read, when all the parameter paths are known. */
export function refuseUnusedOverrides(context: CompileContext): void {
  for (const [name, field] of context.overrides) {
    if (context.addresses.has(name) || context.usedOverrides.has(name)) continue;
    if (name.includes('.')) context.unknown(field, 'parameter', name, context.addresses.keys());
    else context.unknown(field, 'knob', name, context.knobs.keys());
  }
}

/** Whether each knob named has the value given, or one of the values. */
export function readWhen(context: CompileContext, when: Field, timing: Timing): boolean {
  const tests = [...(context.fields(when, 'knobs with the values that they must have')?.entries ?? [])];
  const results = tests.map(([name, field]) => {
    const knob = context.knobNamed(field, name);
    if (!knob) return false;
    context.use(knob, timing);
    const wanted = Array.isArray(field.value) ? field.items() : [field];
    return wanted.map((one) => context.literal(one, knob.param)).includes(knob.value);
  });
  return results.every(Boolean);
}
