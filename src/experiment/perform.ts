/** Runs one run of a sweep. */

import { messageOf } from '../../engine/base/errors.ts';
import type { Measures } from '../sandbox/queries/measures.ts';
import { Sandbox } from '../sandbox/sandbox.ts';
import { ScriptError } from '../sandbox/scripts/script-error.ts';
import { isStop } from '../sandbox/stops.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { Ending } from './ending.ts';
import { plannedRun, type Sweep } from './plan.ts';
import { readStopRule } from './stop.ts';

/** It ran all its ticks, a stop rule or a rule's `stop()` ended it, or something went wrong. */
export type RunStatus = 'ok' | 'stopped' | 'failed';

export interface Sample {
  readonly measures: Measures;
  /** Null, with no measure but the tick, where a failure left no state to trust. */
  readonly hash: string | null;
}

export interface RunResult {
  readonly run: number;
  readonly status: RunStatus;
  /** "last tick", the stop rule, the reason given to `stop()`, or what went wrong. */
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

/** Does a slice of a run's work, which asks `pause` after each tick. A host may take the sandbox back a few ticks, or
 * throw, as a watchdog does when it cuts a script off. */
export type Slicer = (work: (pause: () => boolean) => void) => Promise<void>;

const inOneGo = (): Slicer => async (work) => work(() => false);

const sampleOf = (sandbox: Sandbox): Sample => ({ measures: sandbox.measure(), hash: sandbox.hash() });

/** Adds all the samples but the last. Returns why the run ended early, if it did. */
async function advance(sandbox: Sandbox, sweep: Sweep, samples: Sample[], slice: Slicer): Promise<string | undefined> {
  const { firstTick, every, stopEvery } = sweep;
  const end = firstTick + sweep.ticks;
  const ending = new Ending(sandbox, sweep.stop.map(readStopRule), sweep.measures, stopEvery);
  const isOver = (): boolean => sandbox.tick >= end || ending.reason !== undefined;
  const work = (pause: () => boolean): void => {
    const until = (): boolean => ending.check() || isOver() || pause();
    do {
      const { tick } = sandbox;
      const isNew = tick > (samples.at(-1)?.measures.tick ?? -1);
      if (every && isNew && (tick === firstTick || tick % every === 0)) samples.push(sampleOf(sandbox));
      sandbox.step((every ? Math.min(end, (Math.floor(tick / every) + 1) * every) : end) - tick, { until });
    } while (!isOver() && !pause());
  };
  while (!isOver()) await slice(work);
  return ending.reason;
}

/** Whatever goes wrong in the run is in its result, and is not thrown. */
export async function performRun(
  scenario: Scenario,
  sweep: Sweep,
  run: number,
  slicerFor: (sandbox: Sandbox) => Slicer = inOneGo,
): Promise<RunResult> {
  const { seed, set } = plannedRun(sweep, run);
  let sandbox: Sandbox;
  try {
    sandbox = await Sandbox.create(scenario, { seed, set });
  } catch (error) {
    return failedRun(run, error, sweep.firstTick);
  }
  const samples: Sample[] = [];
  const ended = (status: RunStatus, reason: string): RunResult => {
    const notices = [...new Set(sandbox.takeNotices().map(({ message }) => message))].slice(0, MOST_NOTICES);
    return { run, status, reason, samples: [...samples, sampleOf(sandbox)], notices };
  };
  try {
    const reason = await advance(sandbox, sweep, samples, slicerFor(sandbox));
    return reason ? ended('stopped', reason) : ended('ok', 'last tick');
  } catch (error) {
    if (isStop(error)) return ended('failed', messageOf(error));
    return failedRun(run, error, error instanceof ScriptError ? error.tick : sandbox.tick, samples);
  }
}
