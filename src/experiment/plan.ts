/** From an experiment to numbered runs. */
import { InputError } from '../../engine/base/errors.ts';
import type { Json } from '../../engine/base/json.ts';
import { fold, scramble } from '../../engine/math/hasher.ts';
import { requireScenario } from '../sandbox/arguments.ts';
import type { Measures } from '../sandbox/queries/measures.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import { Field } from '../scenario/field.ts';
import type { Scenario, Settings } from '../scenario/scenario.ts';
import { type Experiment, readExperiment } from './experiment.ts';
import { requireWithin, SWEEP_LIMITS } from './limits.ts';
import { readStopRule, refuseTextMeasure, type StopRule } from './stop.ts';
import { type SurveyListener, surveyMeasures } from './survey.ts';

export interface Axis {
  /** They all take each value together. */
  readonly names: readonly string[];
  readonly values: readonly Json[];
}

/** A checked experiment. It is plain data, so it can be posted to a worker. */
export interface Sweep {
  /** The last changes fastest. */
  readonly axes: readonly Axis[];
  readonly set: Settings;
  readonly replicates: number;
  readonly seed: number;
  /** 0, or a save's tick. */
  readonly firstTick: number;
  readonly ticks: number;
  readonly every?: number;
  readonly stop: readonly string[];
  readonly stopEvery: number;
  /** How many combinations of values there are. */
  readonly settings: number;
  readonly runs: number;
  /** Every measure that any run has, but for the tick. */
  readonly measures: readonly string[];
}

export interface PlannedRun {
  /** All three count from 1. */
  readonly run: number;
  readonly setting: number;
  readonly replicate: number;
  readonly seed: number;
  /** The varied values. */
  readonly values: Settings;
  /** Those and the fixed ones. With the seed, it is what `Sandbox.create` needs to start this run. */
  readonly set: Settings;
}

export interface Shard {
  /** From 1. */
  readonly index: number;
  readonly count: number;
}

/** Dealt in turn, so that each shard gets its share of the slow settings. */
export function runsOfShard(runs: number, { index, count }: Shard): number[] {
  return Array.from({ length: Math.max(0, Math.ceil((runs - index + 1) / count)) }, (_, i) => index + i * count);
}

/** Scrambling is one-to-one, so no two replicates share a seed; and neighbouring base seeds give unrelated ones. */
export function replicateSeed(base: number, replicate: number): number {
  return scramble(fold(0, base) + replicate) >>> 0;
}

export function valuesAt(axes: readonly Axis[], setting: number): Settings {
  let stride = axes.reduce((product, { values }) => product * values.length, 1);
  return Object.fromEntries(
    axes.flatMap(({ names, values }) => {
      stride /= values.length;
      return names.map((name) => [name, values[Math.floor((setting - 1) / stride) % values.length]]);
    }),
  );
}

export function plannedRun(sweep: Sweep, run: number): PlannedRun {
  if (!Number.isInteger(run) || run < 1 || run > sweep.runs)
    throw new InputError(`there is no run ${run}: they go from 1 to ${sweep.runs}`);
  const [setting, replicate] = [Math.ceil(run / sweep.replicates), ((run - 1) % sweep.replicates) + 1];
  const values = valuesAt(sweep.axes, setting);
  const seed = replicateSeed(sweep.seed, replicate);
  return { run, setting, replicate, seed, values, set: { ...sweep.set, ...values } };
}

function axesOf(vary: Readonly<Record<string, readonly Json[]>>, set: Settings): Axis[] {
  const axes = Object.entries(vary).map(([key, values]) => ({ names: key.split(',').map((n) => n.trim()), values }));
  axes
    .flatMap(({ names }) => names)
    .forEach((name, i, names) => {
      if (Object.hasOwn(set, name)) throw new InputError(`${name} is both set and varied`);
      if (names.indexOf(name) < i) throw new InputError(`${name} is varied twice`);
    });
  return axes;
}

/** Checks every setting and rule against the scenario, and throws an InputError if any run could not start. */
export function planSweep(scenario: Scenario, experiment: Experiment, onChecked?: SurveyListener): Promise<Sweep> {
  return planShard(scenario, experiment, { index: 1, count: 1 }, onChecked);
}

/** The settings of a shard's runs, and those at the ends of every range of numbers. */
function settingsToCheck(
  axes: readonly Axis[],
  varied: readonly Settings[],
  replicates: number,
  shard: Shard,
): Settings[] {
  const own = new Set(runsOfShard(varied.length * replicates, shard).map((run) => Math.ceil(run / replicates) - 1));
  const ends = axes.flatMap(({ names: [name], values }) => {
    if (!values.every((value) => typeof value === 'number')) return [];
    const sorted = values.toSorted((a, b) => a - b);
    return { name, values: [values[0], 0, sorted[0], sorted.at(-1)] as unknown[] };
  });
  return varied.filter((one, i) => own.has(i) || ends.every(({ name, values }) => values.includes(one[name])));
}

/** The same for one shard, which checks its own settings. All shards must have the same columns, so it checks them all
 * if its own and the extreme ones differ in what they measure. */
export async function planShard(
  scenario: Scenario,
  experiment: Experiment,
  shard: Shard,
  onChecked?: SurveyListener,
): Promise<Sweep> {
  const firstTick = requireScenario(scenario).run?.tick ?? 0;
  const checked = readExperiment(Field.root(experiment));
  const { vary = {}, set = {}, replicates = 1, seed = 1, ticks = 1000, every, stop = [], stopEvery = 1 } = checked;
  const axes = axesOf(vary, set);
  const settings = axes.reduce((product, { values }) => product * values.length, 1);
  const runs = settings * replicates;
  requireWithin(settings, SWEEP_LIMITS.settings, 'settings');
  requireWithin(runs, SWEEP_LIMITS.runs, 'runs');

  const varied = Array.from({ length: settings }, (_, i) => valuesAt(axes, i + 1));
  const [rules, refusals] = [stop.map(readStopRule), new Map<StopRule, unknown>()];
  const tryRules = (sandbox: Sandbox, foreseen: Measures): void => {
    for (const rule of rules) {
      try {
        rule.watch(sandbox, Object.keys(foreseen));
      } catch (error) {
        refusals.set(rule, error);
      }
    }
  };
  const survey = (some: readonly Settings[]): Promise<Measures[]> =>
    surveyMeasures(scenario, set, some, replicateSeed(seed, 1), tryRules, onChecked);
  const own = shard.count === 1 ? varied : settingsToCheck(axes, varied, replicates, shard);
  const found = await survey(own);
  const examples: Measures = Object.assign(
    {},
    ...(found.length > 1 && own.length < settings ? await survey(varied) : found),
  );
  const measures = Object.keys(examples).filter((name) => name !== 'tick');
  const held = measures.length * (every ? Math.ceil(ticks / every) + 1 : 1);
  requireWithin(held, SWEEP_LIMITS.measuresPerRun, 'measured values in one run', 'Sample less often.');
  for (const rule of rules) {
    refuseTextMeasure(rule, examples);
    // It is enough for some of the settings to have a measure.
    if (refusals.has(rule) && !Object.hasOwn(examples, rule.measure ?? '')) throw refusals.get(rule);
  }
  return { axes, set, replicates, seed, firstTick, ticks, every, stop, stopEvery, settings, runs, measures };
}
