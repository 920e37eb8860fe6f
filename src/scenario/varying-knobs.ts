/** Knobs whose value is a formula of `tick`. A knob is a constant in a plan, so the scenario is compiled again whenever
 * one of these comes to another value. */

import { flag } from '../../engine/define/params.ts';
import { Mistake } from '../../engine/language/check/mistake.ts';
import { ownTick } from '../../engine/language/program.ts';
import { allowedBy } from '../../engine/run/own-values.ts';
import { needsRestart } from './controls.ts';
import type { Field } from './field.ts';
import { foldedFormula, knobLookup } from './knob-formula.ts';
import type { Knob, KnobReader } from './knob-reader.ts';
import { complainOf } from './read-program.ts';
import type { Scopes } from './sections/scopes.ts';

/** By the knobs' full names. */
export type KnobValues = Readonly<Record<string, number | boolean>>;

export interface VaryingKnobs {
  /** Those that the blueprint was compiled with. */
  readonly values: KnobValues;
  /** All that their values depend on beside the tick, for the hash. */
  readonly formulas: readonly unknown[];
  /** A formula with no finite result gives NaN. */
  at(tick: number): KnobValues;
}

type Varying = Knob & { formula: Field };

const ONLY_TIME = "a knob's formula can do only arithmetic on tick and other knobs";
const isVarying = (knob: Knob | undefined): knob is Varying => knob?.formula !== undefined && !knob.follows;

function allowed({ param, step }: Knob, value: number): number | boolean {
  if (!Number.isFinite(value)) return Number.NaN;
  if (param.kind === 'flag') return value !== 0;
  // Steps multiply in binary, and 48 of 0.01 should come to 0.48.
  return allowedBy(param)(step ? Number((Math.round(value / step) * step).toPrecision(15)) : value);
}

/** Works each formula out once. `tickOf` gives the tick as the file that a formula is written in counts it. */
class Evaluation {
  private readonly context: KnobReader;
  private readonly tickOf: (formula: Field) => number;
  /** Undefined while it is being worked out. */
  private readonly results = new Map<Knob, ReturnType<typeof foldedFormula> | undefined>();

  constructor(context: KnobReader, tickOf: (formula: Field) => number) {
    this.context = context;
    this.tickOf = tickOf;
  }

  program(knob: Varying): ReturnType<typeof foldedFormula> {
    const { context, results } = this;
    const known = results.get(knob);
    if (known) return known;
    if (results.has(knob)) throw new Mistake(0, `the formula of ${knob.name} depends on itself`);
    const plain = knobLookup(context, knob.formula, 'live');
    const lookup: typeof plain = (name) => {
      const found = plain(name);
      const other = found && context.knobs.get(found.name);
      return found && isVarying(other) ? { ...found, value: this.value(other) } : found;
    };
    results.set(knob, undefined);
    try {
      results.set(knob, foldedFormula(context, knob.formula, undefined, lookup, this.tickOf(knob.formula)));
    } finally {
      if (!results.get(knob)) results.delete(knob);
    }
    return this.program(knob);
  }

  value(knob: Varying): number | boolean {
    return allowed(knob, this.program(knob).root.value ?? Number.NaN);
  }
}

/** Checks the formulas, and gives their knobs these values, or else those of tick 0. */
export function startVaryingKnobs(context: KnobReader, given: KnobValues | undefined): void {
  const evaluation = new Evaluation(context, () => 0);
  for (const knob of [...context.knobs.values()].filter(isVarying)) {
    try {
      const { op, type } = evaluation.program(knob).root;
      if (op !== 'number' || !['number', 'flag'].includes(type.is)) throw new Mistake(0, ONLY_TIME);
      const { min, max, about } = knob.param;
      // With no plain value or limits to go by, the formula says whether it is a switch.
      if (type.is === 'flag' && knob.value === undefined && min === undefined && max === undefined)
        knob.param = flag({ about });
      const value = given?.[knob.name] ?? evaluation.value(knob);
      if (Number.isNaN(value)) throw new Mistake(0, 'this formula has no finite result');
      knob.value = value;
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      const isOtherValue = /^there is no value|is said of/.test(error.message);
      complainOf(context, knob.formula, isOtherValue ? new Mistake(error.offset, ONLY_TIME) : error);
      knob.value = undefined;
    }
  }
}

/** To be called once everything is read, when it is known what each knob is used for. */
export function readVaryingKnobs(context: KnobReader, scopes: Scopes): VaryingKnobs | undefined {
  const knobs = [...context.knobs.values()].filter(isVarying).filter(({ value }) => value !== undefined);
  if (knobs.length === 0) return undefined;
  for (const knob of knobs.filter(needsRestart))
    context.complain(knob.formula, `${knob.name} needs a restart, so it cannot be a formula`);
  const evaluationAt = (tick: number): Evaluation =>
    new Evaluation(context, (formula) => ownTick(scopes.of(formula), tick));
  return {
    values: Object.fromEntries(knobs.map(({ name, value }) => [name, value as number | boolean])),
    get formulas() {
      const start = evaluationAt(0);
      return knobs
        .map((knob) => [knob.name, start.program(knob).toJSON(), knob.step, knob.param.min, knob.param.max] as const)
        .sort(([a], [b]) => (a < b ? -1 : 1))
        .map((parts) => parts.map((part) => part ?? null));
    },
    at(tick) {
      const evaluation = evaluationAt(tick);
      return Object.fromEntries(knobs.map((knob) => [knob.name, evaluation.value(knob)]));
    },
  };
}
