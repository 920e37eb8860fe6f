/** Knobs in formulas, and the formulas that read nothing else, which can stand for any number. */

import type { Param, Timing } from '../../engine/define/params.ts';
import type { ShownValue } from '../../engine/define/variable.ts';
import { checkProgram } from '../../engine/language/check/check.ts';
import { Mistake } from '../../engine/language/check/mistake.ts';
import type { Vocabulary } from '../../engine/language/check/vocabulary.ts';
import { FLAG, NUMBER, type Program, type Type } from '../../engine/language/program.ts';
import { allowedBy } from '../../engine/run/own-values.ts';
import type { Field } from './field.ts';
import type { KnobReader } from './knob-reader.ts';
import { outwards } from './names.ts';
import { complainOf } from './read-program.ts';

/** Full names as a file under a prefix would write them. */
export function asWritten(names: Iterable<string>, prefix: string): string[] {
  return [...names].map((name) => (name.startsWith(prefix) ? name.slice(prefix.length) : name));
}

/** Without a timing, the use is only for show. */
export function knobLookup(context: KnobReader, field: Field, timing: Timing | undefined): Vocabulary['knob'] {
  return (name) => {
    const prefix = outwards(field.prefix).find((one) => context.knobs.has(one + name));
    const knob = prefix === undefined ? undefined : context.knobNamed(field.withPrefix(prefix), name);
    if (knob && timing) context.use(knob, timing);
    return knob && { name: knob.name, value: (knob.value ?? 0) as ShownValue, choices: knob.param.choices };
  };
}

/** Checks a formula that can name only knobs, and `tick` if that is given. Arithmetic on those leaves one number. */
export function foldedFormula(
  context: KnobReader,
  field: Field,
  wanted: Type | undefined,
  knob: Vocabulary['knob'],
  tick?: number,
): Program {
  const vocabulary: Vocabulary = {
    scope: {
      prefix: field.prefix,
      pace: 1,
      scale: 1,
      from: 0,
      box: { x: 0, y: 0, width: Number.NaN, height: Number.NaN },
    },
    species: new Map(),
    meanings: () => [],
    names: (what) => (what === 'knob' ? asWritten(context.knobs.keys(), field.prefix) : []),
    knob,
    tick,
    region: () => undefined,
  };
  const setting = {
    source: field.value as string,
    subject: 'world',
    use: 'formula',
    together: false,
    kinds: [],
    vocabulary,
  } as const;
  return checkProgram(setting, wanted, () => ({}));
}

const ONLY_KNOBS = 'this is one value for everybody, so its formula can do only arithmetic on knobs';

export function readKnobFormula(context: KnobReader, field: Field, param: Param, timing: Timing | undefined): unknown {
  if (timing === 'restart') return context.complain(field, 'this needs a restart, so it cannot be a formula');
  if (!timing) return context.complain(field, `expected ${param.expects}; this cannot be a formula`);
  const wanted = param.kind === 'flag' ? FLAG : NUMBER;
  try {
    const { op, value = Number.NaN } = foldedFormula(context, field, wanted, knobLookup(context, field, timing)).root;
    if (op !== 'number' || !Number.isFinite(value))
      return context.complain(field, `${ONLY_KNOBS}, with a finite result`);
    return param.kind === 'flag' ? value !== 0 : allowedBy(param)(value);
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    const isOtherValue = /^there is no value|is said of/.test(error.message);
    return complainOf(context, field, isOtherValue ? new Mistake(error.offset, ONLY_KNOBS) : error);
  }
}
