import { isRecord, type Json } from '../../engine/base/json.ts';
import type { Param, Params, Timing, ValuesOf } from '../../engine/define/params.ts';
import { checkValue } from './check-value.ts';
import type { Field } from './field.ts';
import { type Problem, show, suggest } from './problems.ts';

export interface Knob {
  readonly name: string;
  param: Param;
  readonly step?: number;
  /** It came with an include of species alone, so it is shown only if something here uses it. */
  readonly borrowed: boolean;
  /** Undefined if its declaration was faulty, in which case its uses are not complained of as well. */
  value: Json | undefined;
  /** The including scenario's knob that this one follows. */
  follows?: Knob;
  /** The timing of each place that uses it. */
  readonly uses: Set<Timing>;
}

/** A parameter that can be set by its path. */
export interface Address {
  readonly name: string;
  readonly param: Param;
  readonly value: Json | undefined;
  readonly timing: Timing;
  /** The knob that the file binds it to. */
  readonly knob?: string;
}

/** The fields of one mapping, which inheritance may have gathered from several. */
export interface Fields {
  /** Where a missing field would be written. */
  readonly home: Field;
  readonly entries: ReadonlyMap<string, Field>;
}

export interface RecordOptions {
  /** Makes each field settable as "address.field". */
  readonly address?: string;
  /** Overrules the parameters' own timing. */
  timing?(key: string): Timing | undefined;
  /** Further fields, which the caller reads itself. */
  readonly also?: readonly string[];
}

const KNOB_REFERENCE = /^\$[\p{L}_]/u;
const NAME = /^[\p{L}_][\p{L}\p{M}\p{N}_-]{0,63}$/u;
const FAULTY = Symbol('faulty');

/** One pass over a scenario. It gathers every problem, and a method returns undefined where it has met one. */
export class CompileContext {
  readonly problems: Problem[] = [];
  readonly knobs = new Map<string, Knob>();
  /** Values that overrule the file, by parameter path. */
  readonly overrides = new Map<string, Field>();
  /** Those that gave a trait or took one away, or were for a trait that has been taken away. */
  readonly usedOverrides = new Set<string>();
  readonly addresses = new Map<string, Address>();
  /** The defaults that were relied on, which a save writes out. */
  readonly defaults: { readonly field: Field; readonly value: Json }[] = [];
  /** Borrowed declarations whose name was taken, by kind and name. That is a fault only if their own file uses them. */
  readonly shadowed: { readonly what: string; readonly name: string; readonly field: Field }[] = [];
  /** An include could not be read, so an unknown name may be no mistake. */
  incomplete = false;

  complain(field: Field, message: string): undefined {
    this.problems.push(field.problem(message));
    return undefined;
  }

  unknown(field: Field, what: string, name: string, valid: Iterable<string>): undefined {
    if (this.incomplete) return undefined;
    const { prefix } = field;
    const local = [...valid].map((known) => (known.startsWith(prefix) ? known.slice(prefix.length) : known));
    return this.complain(field, `there is no ${what} called ${show(name)}. ${suggest(name, local)}`);
  }

  /** Call on each use of a name. */
  refuseShadowed(use: Field, what: string, name: string): void {
    if (!this.shadowed.some((one) => one.what === what && one.name === name && use.isBeside(one.field))) return;
    this.complain(use, `two ${what} declarations are called "${name}"; rename one, or name an include with as:`);
  }

  isName(field: Field, name: string): boolean {
    const rule = 'up to 64 letters, digits, - and _, beginning with a letter';
    if (!NAME.test(name)) this.complain(field, `expected a name of ${rule}, but found ${show(name)}`);
    return NAME.test(name);
  }

  /** An absent or empty value counts as a mapping with no fields. */
  fields(field: Field, expects = 'fields, each written as name: value'): Fields | undefined {
    if (isRecord(field.value) || field.value == null) return { home: field, entries: new Map(field.entries()) };
    return this.complain(field, `expected ${expects}, but found ${show(field.value)}`);
  }

  /** The entries of a section that declares things by name. */
  declarations(section: Field, skip?: (name: string) => boolean): [string, Field][] {
    return [...(this.fields(section)?.entries ?? [])].filter(
      ([name, field]) => !skip?.(name) && this.isName(field, name),
    );
  }

  list(field: Field): Field[] {
    if (field.value != null && !Array.isArray(field.value)) {
      this.complain(field, `expected a list, but found ${show(field.value)}`);
    }
    return field.items();
  }

  refuseOthers({ entries }: Fields, allowed: readonly string[], what = 'field'): boolean {
    const others = [...entries].filter(([key]) => !allowed.includes(key));
    for (const [key, field] of others) {
      const afterComma = /^\d+$/.test(key) && field.value === null;
      const advice = afterComma ? 'If it follows a decimal comma, write a point.' : suggest(key, allowed);
      this.complain(field, `unknown ${what} ${show(key)}. ${advice}`);
    }
    return others.length === 0;
  }

  knobNamed(field: Field, name: string): Knob | undefined {
    let knob = this.knobs.get(field.prefix + name);
    if (!knob) return this.unknown(field, 'knob', name, this.knobs.keys());
    this.refuseShadowed(field, 'knob', knob.name);
    while (knob.follows) knob = knob.follows;
    return knob;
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
    const used: Knob[] = [];
    const written = this.substitute(field, used);
    if (timing) for (const knob of used) knob.uses.add(timing);
    if (written === FAULTY) return undefined;
    const checked = checkValue(
      param,
      written,
      used.length ? ` (from ${used.map(({ name }) => `$${name}`).join(', ')})` : '',
    );
    return 'value' in checked ? checked.value : this.complain(field, checked.complaint);
  }

  /** Checks a field in which "$name" is only text. */
  literal<T>(field: Field, param: Param<T>): T | undefined {
    if (field.isAbsent && (param.optional || param.default !== undefined)) return param.default;
    const checked = checkValue(param, field.value);
    return 'value' in checked ? checked.value : this.complain(field, checked.complaint);
  }

  record<P extends Params>(
    fields: Fields | undefined,
    params: P,
    options: RecordOptions = {},
  ): ValuesOf<P> | undefined {
    if (!fields) return undefined;
    const allowed = [...Object.keys(params), ...(options.also ?? [])];
    this.refuseOthers(fields, allowed);
    const values: Record<string, unknown> = {};
    let sound = true;
    for (const [key, param] of Object.entries(params)) {
      const name = options.address && `${options.address}.${key}`;
      const written = fields.entries.get(key);
      const field = (name && this.overrides.get(name)) || written;
      const timing = options.timing?.(key) ?? param.timing ?? 'live';
      const value = (field ? this.value(field, param, timing) : param.default) as Json | undefined;
      if (!written && param.default !== undefined) {
        this.defaults.push({ field: fields.home.get(key), value: param.default as Json });
      }
      if (name) this.addresses.set(name, { name, param, value, timing, knob: this.boundKnob(written)?.name });
      if (value !== undefined) values[key] = value;
      else if (field || !param.optional) sound = false;
      if (!field && value === undefined && !param.optional) {
        this.complain(fields.home, `the field "${key}" is missing; expected ${param.expects}`);
      }
    }
    return sound ? (values as ValuesOf<P>) : undefined;
  }

  /** Puts in the values of knobs at any depth. "$$" at the start of a text stands for "$". */
  private substitute(field: Field, used: Knob[]): unknown {
    const { value } = field;
    if (typeof value === 'string') {
      if (!KNOB_REFERENCE.test(value)) return value.startsWith('$$') ? value.slice(1) : value;
      const knob = this.boundKnob(field);
      if (knob) used.push(knob);
      return knob?.value ?? FAULTY;
    }
    if (Array.isArray(value)) {
      const items = field.items().map((item) => this.substitute(item, used));
      return items.includes(FAULTY) ? FAULTY : items;
    }
    if (!isRecord(value)) return value;
    const entries = field.entries().map(([key, inner]) => [key, this.substitute(inner, used)]);
    return entries.some(([, inner]) => inner === FAULTY) ? FAULTY : Object.fromEntries(entries);
  }
}
