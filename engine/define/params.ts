import * as z from 'zod/mini';
import { isColour, PALETTE } from '../base/colour.ts';
import { grouped } from '../base/limits.ts';
import type { Convention } from './conventions.ts';

/**
 * When a change to a value can act. A `live` one acts at the next tick. A `founders` one is read only when something
 * is placed. A `restart` one shapes the world or its storage.
 */
export type Timing = 'live' | 'founders' | 'restart';

interface Described<T> {
  readonly about: string;
  /** Without one the parameter is required, unless it is wrapped in `optional`. */
  readonly default?: T;
  readonly timing?: Timing;
  /** Why it cannot be a formula, if it is a number or a switch that cannot. It completes "as ...". */
  readonly noFormula?: string;
  /** @internal Its formula can read a second member of the species by this name. It has no one value for a creature,
   * so the system that needs it works it out. */
  readonly other?: string;
  /** Its power of length: 1 for a distance or a speed. An include's `scale` goes by it. */
  readonly length?: number;
}

interface Ranged extends Described<number> {
  readonly min?: number;
  readonly max?: number;
  readonly unit?: string;
}

type Checker<T> = Pick<z.ZodMiniType<T>, 'safeParse' | 'def'>;

/** One declaration that drives validation, error messages, the page's controls and the reference. */
export interface Param<T = unknown> extends Described<T> {
  readonly kind: 'number' | 'flag' | 'choice' | 'text' | 'colour' | 'names' | 'numbers' | 'data';
  readonly schema: Checker<T>;
  /** Completes "expected ...". */
  readonly expects: string;
  readonly optional?: boolean;
  readonly min?: number;
  readonly max?: number;
  readonly whole?: boolean;
  /** It is only for show, so it is left out of the hash. */
  readonly cosmetic?: boolean;
  /** Its default is this convention of the file that it is written in. */
  readonly convention?: Convention;
  readonly unit?: string;
  readonly choices?: readonly string[];
  /** The value names other parts of the scenario, and is checked and given their full names at load. */
  readonly refers?: 'species' | 'oneSpecies' | 'scents' | 'overlays' | 'shapes' | 'placements' | 'variables';
}

export type Params = Readonly<Record<string, Param>>;
export type ValuesOf<P extends Params> = { readonly [K in keyof P]: P[K] extends Param<infer T> ? T : never };

/** No number may be larger, so that sums and products of a few stay finite. */
const LARGEST = 1e12;

function describeRange(min: number | undefined, max: number | undefined): string {
  const show = (bound: number): string => (Number.isInteger(bound) && bound > 9999 ? grouped(bound) : String(bound));
  if (min !== undefined && max !== undefined) return ` from ${show(min)} to ${show(max)}`;
  return ` from ${min === undefined ? '-1e12' : show(min)} to ${max === undefined ? '1e12' : show(max)}`;
}

/** A run checks few of the hundreds of parameters, and making all their schemas would slow every start. */
function whenNeeded<T>(make: () => z.ZodMiniType<T>): Checker<T> {
  let schema: z.ZodMiniType<T> | undefined;
  const made = (): z.ZodMiniType<T> => {
    schema ??= make();
    return schema;
  };
  return {
    safeParse: (value) => made().safeParse(value),
    get def() {
      return made().def;
    },
  };
}

function bounded(base: z.ZodMiniNumber, { min = -LARGEST, max = LARGEST }: Partial<Ranged>): z.ZodMiniType<number> {
  return base.check(z.gte(min), z.lte(max));
}

export function quantity(spec: Ranged): Param<number> {
  const expects = `a number${describeRange(spec.min, spec.max)}`;
  return { ...spec, kind: 'number', expects, schema: whenNeeded(() => bounded(z.number(), spec)) };
}

export function wholeNumber(spec: Ranged): Param<number> {
  const expects = `a whole number${describeRange(spec.min, spec.max)}`;
  return { ...spec, kind: 'number', whole: true, expects, schema: whenNeeded(() => bounded(z.int(), spec)) };
}

export function fraction(spec: Described<number>): Param<number> {
  return quantity({ min: 0, max: 1, ...spec });
}

export function flag(spec: Described<boolean>): Param<boolean> {
  return { ...spec, kind: 'flag', expects: 'true or false', schema: whenNeeded(z.boolean) };
}

export function choice<const C extends string>(choices: readonly C[], spec: Described<NoInfer<C>>): Param<C> {
  return {
    ...spec,
    kind: 'choice',
    choices,
    expects: `one of ${choices.join(', ')}`,
    schema: whenNeeded(() => z.enum(choices)),
  };
}

export function text(spec: Described<string>): Param<string> {
  return { ...spec, kind: 'text', expects: 'text', schema: whenNeeded(() => z.string()) };
}

export function colour(spec: Described<string>): Param<string> {
  const choices = Object.keys(PALETTE);
  const expects = `a colour such as '#4fd6e0', or one of ${choices.join(', ')}`;
  return { ...spec, kind: 'colour', choices, expects, schema: whenNeeded(() => z.string().check(z.refine(isColour))) };
}

/** A list of words. With `choices`, only those are allowed. */
export function names(spec: Described<readonly string[]> & { choices?: readonly string[] }): Param<readonly string[]> {
  const expects = spec.choices ? `a list drawn from ${spec.choices.join(', ')}` : 'a list of names';
  const schema = whenNeeded(() => z.array(spec.choices ? z.enum(spec.choices) : z.string()));
  return { ...spec, kind: 'names', expects, schema };
}

/** Written as species and tags; systems receive the full names of all the species meant, in name order. */
export function speciesList(spec: Described<readonly string[]>): Param<readonly string[]> {
  return { ...names(spec), expects: 'a list of species or tags', refers: 'species' };
}

/** One species, and never a tag. Systems receive its full name. */
export function speciesName(spec: Described<string>): Param<string> {
  return { ...text(spec), expects: "a species' name", refers: 'oneSpecies' };
}

export function scentName(spec: Described<string>): Param<string> {
  return { ...text(spec), expects: "a scent's name", refers: 'scents' };
}

export function scentList(spec: Described<readonly string[]>): Param<readonly string[]> {
  return { ...names(spec), expects: 'a list of scents', refers: 'scents' };
}

/** A fixed number of numbers, such as a point. `parts` names them for messages. */
export function numbers(
  parts: readonly string[],
  spec: Described<readonly number[]> & { whole?: boolean },
): Param<readonly number[]> {
  const expects = `${parts.length} ${spec.whole ? 'whole ' : ''}numbers, [${parts.join(', ')}]`;
  const schema = whenNeeded(() =>
    z.array(bounded(spec.whole ? z.int() : z.number(), {})).check(z.length(parts.length)),
  );
  return { ...spec, kind: 'numbers', expects, schema };
}

/** Anything else that a zod schema can describe. */
export function data<T>(schema: z.ZodMiniType<T>, expects: string, spec: Described<T>): Param<T> {
  return { ...spec, kind: 'data', expects, schema };
}

/** One or more records, each a species with things to set for it. They are checked at load like any placement's. */
export function placements(
  spec: Described<readonly Record<string, unknown>[]>,
): Param<readonly Record<string, unknown>[]> {
  const schema = z.array(z.record(z.string(), z.unknown())).check(z.minLength(1));
  return {
    ...data(schema, 'a species, a placement such as { species: donor, colour: blue }, or a list of these', spec),
    refers: 'placements',
  };
}

export function optional<T>(param: Param<T>): Param<T | undefined> {
  return { ...param, optional: true };
}

/** Why a number or a switch of a trait cannot be a formula, if it cannot. */
export function whyNoFormula({ timing, convention, noFormula }: Param): string | undefined {
  if (timing === 'restart') return 'it needs a restart';
  return convention ? 'it is a rule of the whole file' : noFormula;
}
