import type { Json } from '../../engine/base/json.ts';
import type { Param, Params, Timing, ValuesOf } from '../../engine/define/params.ts';
import type { Field } from './field.ts';
import type { Fields } from './field-reader.ts';
import { KnobReader } from './knob-reader.ts';

/** A parameter that can be set by its path. */
export interface Address {
  readonly name: string;
  readonly param: Param;
  readonly value: Json | undefined;
  readonly timing: Timing;
  /** The knob that the file binds it to. */
  readonly knob?: string;
}

export interface RecordOptions {
  /** Makes each field settable as "address.field". */
  readonly address?: string;
  /** Overrules the parameters' own timing. */
  timing?(key: string): Timing | undefined;
  /** A parameter also follows a convention that holds at any of these, beside where the record is written. */
  readonly alsoAt?: readonly Field[];
  /** Further fields, which the caller reads itself. */
  readonly also?: readonly string[];
}

function defaultOf({ convention, default: usual }: Param, home: Field, alsoAt: readonly Field[] = []): unknown {
  return convention ? [home, ...alsoAt].some(({ conventions }) => conventions[convention]) : usual;
}

/** One pass over a scenario, or over one command. It reads records of declared parameters, and notes what can be set. */
export class CompileContext extends KnobReader {
  /** Values that overrule the file, by parameter path. */
  readonly overrides = new Map<string, Field>();
  /** Those that gave a trait or took one away, or were for a trait that has been taken away. */
  readonly usedOverrides = new Set<string>();
  readonly addresses = new Map<string, Address>();
  /** The defaults that were relied on, which a save writes out. */
  readonly defaults: { readonly field: Field; readonly value: Json }[] = [];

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
      const value = (field ? this.value(field, param, timing) : defaultOf(param, fields.home, options.alsoAt)) as
        | Json
        | undefined;
      if (!written && param.default !== undefined && !param.convention) {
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
}
