import type { Json } from '../../engine/base/json.ts';
import type { Param, Params, Timing, ValuesOf } from '../../engine/define/params.ts';
import { whyNoFormula } from '../../engine/define/params.ts';
import { isFormula } from '../../engine/language/check/check.ts';
import type { Control } from './controls.ts';
import type { Field } from './field.ts';
import type { Fields } from './field-reader.ts';
import { KnobReader } from './knob-reader.ts';
import type { Path } from './problems.ts';

/** A parameter that can be set by its path. */
export interface Address {
  readonly param: Param;
  readonly control: Control;
}

export interface RecordOptions {
  /** Makes each field settable as "address.field". */
  readonly address?: string;
  /** Overrules the parameters' own timing. */
  timing?(key: string): Timing | undefined;
  /** A parameter also follows a convention that holds at any of these, beside where the record is written. */
  readonly alsoAt?: readonly Field[];
  /** Takes the fields that are formulas, for the caller to check. Each has its default among the values. */
  readonly formulas?: Map<string, Field>;
  /** Whether a parameter may be one. Numbers and switches may, if this is left out. */
  takesFormula?(param: Param): boolean;
  /** Its defaults are not to be written into a save. */
  readonly omitsDefaults?: boolean;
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
  /** The full names of the `rules` section's rules, whose switches are written under their file's prefix. */
  readonly ruleNames = new Set<string>();
  /** What a species lists its rules under, unless a plugin's trait has that name. */
  rulesKey: string | undefined;
  /** The defaults that were relied on, which a save writes out. */
  readonly defaults: { readonly top: unknown; readonly path: Path; readonly value: Json }[] = [];

  record<P extends Params>(
    fields: Fields | undefined,
    params: P,
    options: RecordOptions = {},
  ): ValuesOf<P> | undefined {
    if (!fields) return undefined;
    this.refuseOthers(fields, Object.keys(params).concat(options.also ?? []));
    const values: Record<string, unknown> = {};
    let sound = true;
    for (const key in params) {
      const param = params[key];
      const name = options.address && `${options.address}.${key}`;
      const written = fields.entries.get(key);
      const field = (name && this.overrides.get(name)) || written;
      const timing = options.timing?.(key) ?? param.timing ?? 'live';
      const mayBeFormula = options.takesFormula?.(param) ?? (param.kind === 'number' || param.kind === 'flag');
      const takesFormula = options.formulas && mayBeFormula && !whyNoFormula(param);
      if (options.formulas && mayBeFormula && field && isFormula(field.value)) {
        options.formulas.set(key, field);
        if (name) this.address(name, param, field.value, timing, written, takesFormula);
        if (!param.optional) values[key] = param.default ?? (param.kind === 'flag' ? false : (param.min ?? 0));
        continue;
      }
      const value = (field ? this.value(field, param, timing) : defaultOf(param, fields.home, options.alsoAt)) as
        | Json
        | undefined;
      if (!written && param.default !== undefined && !param.convention && !options.omitsDefaults) {
        const used = { top: fields.home.top, path: [...fields.home.path, key], value: param.default as Json };
        this.reuse.note(({ defaults }) => defaults.push(used));
      }
      if (name) this.address(name, param, value, timing, written, takesFormula);
      if (value !== undefined) values[key] = value;
      else if (field || !param.optional) sound = false;
      if (!field && value === undefined && !param.optional) {
        this.complain(fields.home, `the field "${key}" is missing; expected ${param.expects}`);
      }
    }
    return sound ? (values as ValuesOf<P>) : undefined;
  }

  private address(
    name: string,
    param: Param,
    value: Json | undefined,
    timing: Timing,
    written: Field | undefined,
    takesFormula: boolean | undefined,
  ): void {
    const { kind, about, min, max, unit, whole, choices } = param;
    const [knob, needsRestart, shapesWorld] = [this.boundKnob(written)?.name, timing !== 'live', timing === 'restart'];
    const control = { kind, about, min, max, unit, whole, choices, name, value, knob, needsRestart, shapesWorld };
    const address = { param, control: takesFormula ? Object.assign(control, { takesFormula }) : control };
    this.reuse.read(name);
    this.reuse.note(({ addresses }) => addresses.set(name, address));
  }
}
