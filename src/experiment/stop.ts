/** Stop rules: expressions of the scenario language, with short forms for extinction and for a measure's level. */
import { InputError, RuleError } from '../../engine/base/errors.ts';
import { requireKnown } from '../sandbox/arguments.ts';
import type { Value } from '../sandbox/queries/expressions.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import { asNumber } from '../scenario/check-value.ts';
import { ScenarioError, show } from '../scenario/problems.ts';

const COMPARISONS: Readonly<Record<string, (measure: number, bar: number) => boolean>> = {
  '<': (measure, bar) => measure < bar,
  '<=': (measure, bar) => measure <= bar,
  '=': (measure, bar) => measure === bar,
  '>=': (measure, bar) => measure >= bar,
  '>': (measure, bar) => measure > bar,
};
const EXPECTED =
  "expected a rule that is true or false, such as animal.count<10, extinct or 'count(wolf) > count(hare)'";

export interface StopRule {
  /** A stopped run's reason. The short forms have one spelling. */
  readonly text: string;
  /** The name in a short form, which means a measure if there is one so called. */
  readonly measure?: string;
  /** Gives the test for one run, and throws an InputError if the rule makes no sense there. `foreseen` names measures
   * that the run may lack for now, during which no rule on them holds. */
  watch(sandbox: Sandbox, foreseen: readonly string[]): () => boolean;
}

/** Creatures that have yet to arrive are not extinct. */
function extinction(sandbox: Sandbox, species: string | undefined): () => boolean {
  const names = species ? [species] : sandbox.species.filter(({ mobile }) => mobile).map(({ name }) => name);
  const any = (measure: string): boolean => names.some((name) => Number(sandbox.value(`${name}.${measure}`)) > 0);
  return () => !any('count') && any('deaths');
}

function crossing(sandbox: Sandbox, measure: string, holds: (value: number) => boolean): () => boolean {
  return () => {
    const value = sandbox.value(measure);
    return typeof value === 'number' && holds(value);
  };
}

/** As with a measure, what cannot be worked out has no value, and so does not hold. */
function condition(sandbox: Sandbox, expression: string): () => boolean {
  const value = (): Value => {
    try {
      return sandbox.evaluate(expression);
    } catch (error) {
      if (error instanceof RuleError) return false;
      if (!(error instanceof ScenarioError)) throw error;
      const reasons = error.problems.map(({ message }) => `the stop rule ${show(expression)}: ${message}`);
      throw new InputError(reasons.join('\n'));
    }
  };
  if (typeof value() !== 'boolean') throw new InputError(`${EXPECTED}, but found ${show(expression)}`);
  return () => value() === true;
}

function requireMeasure(measure: string, foreseen: readonly string[]): void {
  requireKnown(
    'measure',
    measure,
    foreseen.map((name) => ({ name })),
  );
}

function extinctionRule(species: string | undefined): StopRule {
  const measure = species && `${species}.count`;
  return {
    text: species ? `extinct:${species}` : 'extinct',
    measure,
    watch(sandbox, foreseen) {
      if (measure) requireMeasure(measure, foreseen);
      return extinction(sandbox, species);
    },
  };
}

function comparisonRule(name: string, sign: string, bar: number): StopRule {
  return {
    text: `${name}${sign}${bar}`,
    measure: name,
    watch(sandbox, foreseen) {
      if (foreseen.includes(name) || sandbox.value(name) !== undefined)
        return crossing(sandbox, name, (value) => COMPARISONS[sign](value, bar));
      try {
        return condition(sandbox, `${name} ${sign === '=' ? '==' : sign} ${bar}`);
      } catch (error) {
        if (name.split('.').length === 2) requireMeasure(name, foreseen);
        throw error;
      }
    },
  };
}

export function readStopRule(written: unknown): StopRule {
  const text = typeof written === 'string' ? written.trim() : '';
  if (text === '') throw new InputError(`${EXPECTED}, but found ${show(written)}`);
  const [extinct, species] = /^extinct(?::\s*(\S+))?$/.exec(text) ?? [];
  if (extinct) return extinctionRule(species);
  const [, name, operator, number] = /^([^<>=!\s()'"&|?]+)\s*(<=?|>=?|==?)(.*)$/.exec(text) ?? [];
  const bar = asNumber(number);
  if (typeof bar === 'number') return comparisonRule(name, operator.replace('==', '='), bar);
  return { text, watch: (sandbox) => condition(sandbox, text) };
}

/** `examples` has a value of each measure. */
export function refuseTextMeasure({ measure }: StopRule, examples: Readonly<Record<string, unknown>>): void {
  if (measure && typeof examples[measure] === 'string')
    throw new InputError(`${measure} is text, so no rule can compare it with a number`);
}
