/** What an experiment asks for, as a file, a command line or a program writes it. */
import { InputError } from '../../engine/base/errors.ts';
import { isRecord, type Json } from '../../engine/base/json.ts';
import { wholeNumber } from '../../engine/define/params.ts';
import { checkValue } from '../scenario/check-value.ts';
import type { Field } from '../scenario/field.ts';
import { type Problem, ScenarioError, show, suggest } from '../scenario/problems.ts';
import type { Settings } from '../scenario/scenario.ts';
import { SEED } from '../scenario/sections/commands.ts';
import { SWEEP_LIMITS } from './limits.ts';
import { readStopRule } from './stop.ts';
import { readValues } from './values.ts';

export interface Experiment {
  /** Every combination is run. Values are a list, or text such as "1,2,5" or "0:1:0.25". Names joined by commas take
   * each value together. */
  readonly vary?: Readonly<Record<string, string | readonly Json[]>>;
  /** The same in every run. */
  readonly set?: Settings;
  readonly replicates?: number;
  /** The replicates' seeds are derived from it. */
  readonly seed?: number;
  /** From a save, further ticks. */
  readonly ticks?: number;
  /** Samples the start and every multiple of this. The last tick is always sampled. */
  readonly every?: number;
  /** A run ends as soon as one holds: an expression such as "count(wolf) > count(hare)", or "animal.count<10",
   * "extinct" or "extinct:wolf". */
  readonly stop?: string | readonly string[];
  /** The rules are tried on multiples of this. */
  readonly stopEvery?: number;
}

/** An experiment with its values listed, holding only the fields that were written. */
export interface CheckedExperiment extends Experiment {
  readonly vary?: Readonly<Record<string, readonly Json[]>>;
  readonly stop?: readonly string[];
}

const COUNTS = {
  replicates: wholeNumber({ min: 1, max: SWEEP_LIMITS.runs, about: '' }),
  seed: SEED,
  ticks: wholeNumber({ min: 0, about: '' }),
  every: wholeNumber({ min: 1, about: '' }),
  stopEvery: wholeNumber({ min: 1, about: '' }),
};

function mapping({ value }: Field, of: string): Record<string, unknown> {
  if (!isRecord(value)) throw new InputError(`expected ${of}, but found ${show(value)}`);
  return value;
}

/** Throws a ScenarioError that lists every problem with its place. `others` are fields that the caller reads. */
export function readExperiment(root: Field, others: readonly string[] = []): CheckedExperiment {
  const problems: Problem[] = [];
  const attempt = <T>(field: Field, read: (field: Field) => T): T | undefined => {
    try {
      return read(field);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push(field.problem(error.message));
      return undefined;
    }
  };
  const read = (name: string, field: Field): unknown => {
    if (name === 'set') return mapping(field, 'names with their values');
    if (name === 'stop') return [field.value].flat().map((rule) => readStopRule(rule).text);
    if (name === 'vary') {
      mapping(field, 'names with the values to try');
      return Object.fromEntries(
        field.entries().map(([key, list]) => [key, attempt(list, () => readValues(list.value))]),
      );
    }
    if (!Object.hasOwn(COUNTS, name)) {
      const known = [...others, 'vary', 'set', 'stop', ...Object.keys(COUNTS)];
      throw new InputError(`an experiment has no such field. ${suggest(name, known)}`);
    }
    const checked = checkValue(COUNTS[name as keyof typeof COUNTS], field.value);
    if ('complaint' in checked) throw new InputError(checked.complaint);
    return checked.value;
  };
  attempt(root, () => mapping(root, 'an experiment'));
  const written = root.entries().filter(([name, field]) => !field.isAbsent && !others.includes(name));
  const experiment = Object.fromEntries(
    written.map(([name, field]) => [name, attempt(field, () => read(name, field))]),
  );
  if (problems.length > 0) throw new ScenarioError(problems);
  return experiment;
}
