/** Runs one run of a sweep. */
import { LimitError, messageOf } from '../../engine/errors.ts';
import type { Measures } from '../sandbox/measures.ts';
import { Sandbox } from '../sandbox/sandbox.ts';
import { ScriptError } from '../sandbox/scripts/script-error.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { plannedRun, type Sweep } from './plan.ts';
import { readStopRule } from './stop.ts';

/** It ran all its ticks, a stop rule ended it, or something went wrong. */
export type RunStatus = 'ok' | 'stopped' | 'failed';

export interface Sample {
  readonly measures: Measures;
  /** Null, with no measure but the tick, where a failure left no state to trust. */
  readonly hash: string | null;
}

export interface RunResult {
  readonly run: number;
  readonly status: RunStatus;
  /** "last tick", the stop rule, or what went wrong. */
  readonly reason: string;
  /** In tick order, and never empty. */
  readonly samples: readonly Sample[];
  /** The sandbox's warnings, each once. */
  readonly notices: readonly string[];
}

const MOST_NOTICES = 20;

export function failedRun(run: number, error: unknown, tick: number, before: readonly Sample[] = []): RunResult {
  const samples = [...before.filter(({ measures }) => measures.tick < tick), { measures: { tick }, hash: null }];
  return { run, status: 'failed', reason: messageOf(error) || 'unknown', samples, notices: [] };
}

/** Calls `sample` at each sampled tick. Returns the rule that ended the run, if one did. */
function advance(sandbox: Sandbox, sweep: Sweep, sample: () => void): string | undefined {
  const { every, stopEvery } = sweep;
  const end = sandbox.tick + sweep.ticks;
  const rules = sweep.stop.map(readStopRule).map(({ text, watch }) => ({ text, holds: watch(sandbox) }));
  let met: string | undefined;
  const until = (): boolean => {
    if (sandbox.tick % stopEvery === 0) met = rules.find(({ holds }) => holds())?.text;
    return met !== undefined;
  };
  while (sandbox.tick < end && !met) {
    if (every) sample();
    const next = every ? Math.min(end, (Math.floor(sandbox.tick / every) + 1) * every) : end;
    sandbox.step(next - sandbox.tick, rules.length > 0 ? { until } : {});
  }
  return met;
}

/** Whatever goes wrong in the run is in its result, and is not thrown. */
export async function performRun(scenario: Scenario, sweep: Sweep, run: number): Promise<RunResult> {
  const { seed, set } = plannedRun(sweep, run);
  let sandbox: Sandbox;
  try {
    sandbox = await Sandbox.create(scenario, { seed, set });
  } catch (error) {
    return failedRun(run, error, sweep.firstTick);
  }
  const samples: Sample[] = [];
  const sample = (): void => void samples.push({ measures: sandbox.measure(), hash: sandbox.hash() });
  const ended = (status: RunStatus, reason: string): RunResult => {
    sample();
    const notices = [...new Set(sandbox.takeNotices().map(({ message }) => message))].slice(0, MOST_NOTICES);
    return { run, status, reason, samples, notices };
  };
  try {
    const rule = advance(sandbox, sweep, sample);
    return rule ? ended('stopped', rule) : ended('ok', 'last tick');
  } catch (error) {
    const tickIsWhole = error instanceof LimitError || (error instanceof ScriptError && error.kind !== 'time');
    return tickIsWhole ? ended('failed', error.message) : failedRun(run, error, sandbox.tick, samples);
  }
}
