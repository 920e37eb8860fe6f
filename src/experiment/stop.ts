/** Rules that end a run early. */
import { InputError } from '../../engine/base/errors.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import { asNumber } from '../scenario/check-value.ts';
import { show } from '../scenario/problems.ts';

const COMPARISONS: Readonly<Record<string, (measure: number, bar: number) => boolean>> = {
  '<': (measure, bar) => measure < bar,
  '<=': (measure, bar) => measure <= bar,
  '=': (measure, bar) => measure === bar,
  '>=': (measure, bar) => measure >= bar,
  '>': (measure, bar) => measure > bar,
};

export interface StopRule {
  /** In one spelling, which is also a stopped run's reason. */
  readonly text: string;
  /** The measure that it reads, if it names one. */
  readonly measure?: string;
  /** Gives the test for one run. */
  watch(sandbox: Sandbox): () => boolean;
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

export function readStopRule(written: unknown): StopRule {
  const text = typeof written === 'string' ? written.trim() : '';
  const [extinct, species] = /^extinct(?::\s*(\S+))?$/.exec(text) ?? [];
  if (extinct) {
    return {
      text: species ? `extinct:${species}` : 'extinct',
      measure: species && `${species}.count`,
      watch: (sandbox) => extinction(sandbox, species),
    };
  }
  const [, measure, operator, number] = /^([^<>=!\s]+)\s*(<=?|>=?|==?)(.*)$/.exec(text) ?? [];
  const bar = asNumber(number);
  if (typeof bar !== 'number')
    throw new InputError(
      `expected a rule such as animal.count<10, extinct or extinct:wolf, but found ${show(written)}`,
    );
  const sign = operator.replace('==', '=');
  return {
    text: `${measure}${sign}${bar}`,
    measure,
    watch: (sandbox) => crossing(sandbox, measure, (value) => COMPARISONS[sign](value, bar)),
  };
}
