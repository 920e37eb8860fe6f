import type { Json } from '../../engine/base/json.ts';
import { isRecord } from '../../engine/base/json.ts';
import type { Param, Timing } from '../../engine/define/params.ts';
import { isFormula } from '../../engine/language/check/check.ts';
import { allowedBy } from '../../engine/run/own-values.ts';
import { checkValue, looksLikeFormula } from './check-value.ts';
import type { Field } from './field.ts';
import { FieldReader } from './field-reader.ts';
import { readKnobFormula } from './knob-formula.ts';
import type { Pieces } from './reuse.ts';

export interface Knob {
  readonly name: string;
  param: Param;
  /** Where it is declared, and where it was last given another value, if it was. */
  readonly field: Field;
  setAt?: Field;
  /** Something has named it. */
  mentioned: boolean;
  readonly step?: number;
  /** It came with an include of species alone, so it is shown only if something here uses it. */
  readonly borrowed: boolean;
  /** Undefined if its declaration was faulty, in which case its uses are not complained of as well. */
  value: Json | undefined;
  /** It gives the value at each tick. */
  formula?: Field;
  readonly label?: string;
  /** The including scenario's knob that this one follows. */
  follows?: Knob;
  /** The timing of each place that uses it. */
  readonly uses: Set<Timing>;
}

const KNOB_REFERENCE = /^\$[\p{L}_]/u;
const FAULTY = Symbol('faulty');

/** Text as it must be written in a scenario or a setting, so that it is not taken for a knob. */
export function escapeKnobs(text: string): string {
  return text.startsWith('$') ? `$${text}` : text;
}

export function unescapeKnobs(written: string): string {
  return written.startsWith('$$') ? written.slice(1) : written;
}

/** What a formula gives is rounded and clamped, where a written value would be refused. */
function fitted(param: Param, value: unknown): unknown {
  const fit = (one: unknown): unknown => (typeof one === 'number' ? allowedBy(param)(one) : one);
  return param.kind === 'numbers' && Array.isArray(value)
    ? value.map(fit)
    : param.kind === 'number'
      ? fit(value)
      : value;
}

/** Reads values in which "$name" stands for a knob. */
export class KnobReader extends FieldReader {
  readonly knobs: Map<string, Knob>;

  constructor(knobs = new Map<string, Knob>(), earlier?: Pieces) {
    super(earlier);
    this.knobs = knobs;
  }

  knobNamed(field: Field, name: string): Knob | undefined {
    let knob = this.knobs.get(field.prefix + name);
    if (!knob && looksLikeFormula(name.replaceAll('/', '')))
      return this.complain(field, `a formula begins with =, as in "= $${name.slice(0, 60)}"`);
    if (!knob) return this.unknown(field, 'knob', name, this.knobs.keys());
    this.refuseShadowed(field, 'knob', knob.name);
    const named = knob.name;
    this.reuse.note(({ knobs }) => ((knobs.get(named) as Knob).mentioned = true));
    while (knob.follows) knob = knob.follows;
    this.reuse.read(knob.name);
    return knob;
  }

  use({ name }: Knob, timing: Timing): void {
    this.reuse.note(({ knobs }) => knobs.get(name)?.uses.add(timing));
  }

  /** The knob that a field is bound to, if it is written as "$name". */
  boundKnob(field: Field | undefined): Knob | undefined {
    const value = field?.value;
    return field && typeof value === 'string' && KNOB_REFERENCE.test(value)
      ? this.knobNamed(field, value.slice(1))
      : undefined;
  }

  /** Checks a field, after putting in the values of any knobs. Without a timing, the use is only for show. */
  value<T>(field: Field, param: Param<T>, timing?: Timing): T | undefined {
    const isNumeric = param.kind === 'number' || param.kind === 'flag';
    if (isNumeric && isFormula(field.value)) return readKnobFormula(this, field, param, timing) as T | undefined;
    return this.checked(field, param, timing, unescapeKnobs);
  }

  /** The same for settings, which stay as they are written but for the knobs, since they are still to be compiled. */
  settings<T>(field: Field, param: Param<T>): T | undefined {
    return this.checked(field, param, 'live', (written) => written);
  }

  private checked<T>(
    field: Field,
    param: Param<T>,
    timing: Timing | undefined,
    text: (written: string) => string,
  ): T | undefined {
    const used: Knob[] = [];
    const written = this.substitute(field, used, text);
    if (timing) for (const knob of used) this.use(knob, timing);
    if (written === FAULTY) return undefined;
    const checked = checkValue(
      param,
      used.some(({ formula }) => formula) ? fitted(param, written) : written,
      used.length ? ` (from ${used.map(({ name }) => `$${name}`).join(', ')})` : '',
    );
    return 'value' in checked ? checked.value : this.complain(field, checked.complaint);
  }

  /** Puts in the values of knobs at any depth, and has `text` read all other text. */
  private substitute(field: Field, used: Knob[], text: (written: string) => string): unknown {
    const { value } = field;
    if (typeof value === 'string') {
      if (!KNOB_REFERENCE.test(value)) return text(value);
      const knob = this.boundKnob(field);
      if (knob) used.push(knob);
      return knob?.value ?? FAULTY;
    }
    if (Array.isArray(value)) {
      const items = field.items().map((item) => this.substitute(item, used, text));
      return items.includes(FAULTY) ? FAULTY : items;
    }
    if (!isRecord(value)) return value;
    const entries = field.entries().map(([key, inner]) => [key, this.substitute(inner, used, text)]);
    return entries.some(([, inner]) => inner === FAULTY) ? FAULTY : Object.fromEntries(entries);
  }
}
