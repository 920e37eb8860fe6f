/** Declares the knobs, applies settings to them, and decides `when` conditions. */
import { isRecord, type Json } from '../../../engine/json.ts';
import { choice, flag, names, optional, type Param, quantity, type Timing, text } from '../../../engine/params.ts';
import { asNumber } from '../check-value.ts';
import type { Field } from '../field.ts';
import type { Knob, Reading } from '../reading.ts';
import type { Part } from './includes.ts';

export const DETAILS = {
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
function limitByKnob(reading: Reading, knob: Knob, field: Field): void {
  const max = namesKnob(field.get('max')) ? reading.value(field.get('max'), DETAILS.max) : undefined;
  if (max === undefined || typeof knob.value !== 'number') return;
  const { about, min, unit } = knob.param;
  knob.param = quantity({ about, min, max, unit });
  if (knob.value > max)
    reading.complain(field, `it is ${knob.value}, but may be at most ${field.get('max').value}, which is ${max}`);
}

function declare(reading: Reading, name: string, field: Field, borrowed: boolean): Knob {
  const long = isRecord(field.value);
  const fields = long ? reading.fields(field) : undefined;
  if (fields) reading.refuseOthers(fields, ['value', ...Object.keys(DETAILS)]);
  const about = reading.literal(field.get('about'), DETAILS.about) ?? '';
  const unit = reading.literal(field.get('unit'), DETAILS.unit);
  const [min, max, step] = (['min', 'max', 'step'] as const).map((key) =>
    key === 'max' && namesKnob(field.get(key)) ? undefined : reading.literal(field.get(key), DETAILS[key]),
  );
  const choices = reading.literal(field.get('choices'), DETAILS.choices);
  const written = long ? field.get('value') : field;
  let param: Param = quantity({ about, min, max, unit });
  if (choices) param = choice(choices, { about });
  else if (/^(true|false)$/i.test(String(written.value))) param = flag({ about });
  else if (typeof asNumber(written.value) !== 'number' && min === undefined && max === undefined) {
    param = { ...param, expects: 'a number, true or false, or one of the words in `choices`' };
  }
  return { name, param, step, borrowed, value: reading.literal(written, param) as Json | undefined, uses: new Set() };
}

/** The full name of a knob or a parameter path that was written under a prefix. */
export function qualify(name: string, prefix: string): string {
  const [section, ...rest] = name.split('.');
  if (rest.length === 0) return prefix + name;
  if (section === 'systems') return name;
  return `${section}.${section === 'world' ? prefix.replace(/\/$/, '.') : prefix}${rest.join('.')}`;
}

function leads(knob: Knob | undefined, follower: Knob): boolean {
  return knob !== undefined && (knob === follower || leads(knob.follows, follower));
}

function applySetting(reading: Reading, name: string, field: Field): void {
  let knob = reading.knobs.get(name);
  if (!knob) {
    reading.pins.set(name, field);
    return;
  }
  while (knob.follows) knob = knob.follows;
  const leader = reading.boundKnob(field);
  if (leader && leads(leader, knob)) reading.complain(field, 'a knob cannot follow itself');
  else if (leader) knob.follows = leader;
  else knob.value = (reading.value(field, knob.param) as Json | undefined) ?? knob.value;
}

/** An outer scenario's settings win over an inner one's, and the user's win over all. */
export function readKnobs(reading: Reading, parts: readonly Part[], userSettings: Field): void {
  const declared: Field[] = [];
  for (const { root, whole } of parts.toSorted((a, b) => +b.whole - +a.whole)) {
    for (const [local, field] of reading.declarations(root.get('knobs'))) {
      const name = root.prefix + local;
      if (!reading.knobs.has(name)) {
        reading.knobs.set(name, declare(reading, name, field, !whole));
        declared.push(field);
      } else if (whole)
        reading.complain(
          declared[[...reading.knobs.keys()].indexOf(name)],
          `two knobs are called "${name}"; rename one, or name an include with as:. An include's set: can tie its knob to yours`,
        );
      else reading.shadowed.push({ what: 'knob', name, field });
    }
  }
  for (const { root, entry } of parts.toReversed()) {
    for (const holder of entry ? [root, entry] : [root]) {
      for (const [name, field] of reading.fields(holder.get('set'))?.entries ?? [])
        applySetting(reading, qualify(name, root.prefix), field);
    }
  }
  for (const [name, field] of userSettings.entries()) applySetting(reading, name, field);
  [...reading.knobs.values()].forEach((knob, i) => {
    limitByKnob(reading, knob, declared[i]);
  });
}

/** To be called once everything is read, when all the parameter paths are known. */
export function refuseUnusedPins(reading: Reading): void {
  for (const [name, field] of reading.pins) {
    if (reading.addresses.has(name) || reading.spentPins.has(name)) continue;
    if (name.includes('.')) reading.unknown(field, 'parameter', name, reading.addresses.keys());
    else reading.unknown(field, 'knob', name, reading.knobs.keys());
  }
}

/** Whether each knob named has the value given, or one of the values. */
export function readWhen(reading: Reading, when: Field, timing: Timing): boolean {
  const tests = [...(reading.fields(when, 'knobs with the values that they must have')?.entries ?? [])];
  const results = tests.map(([name, field]) => {
    const knob = reading.knobNamed(field, name);
    if (!knob) return false;
    knob.uses.add(timing);
    const wanted = Array.isArray(field.value) ? field.items() : [field];
    return wanted.map((one) => reading.literal(one, knob.param)).includes(knob.value);
  });
  return results.every(Boolean);
}
