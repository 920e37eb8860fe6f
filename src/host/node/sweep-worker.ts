/** What each of the pool's threads runs. */
import { setImmediate } from 'node:timers/promises';
import { messageOf } from '../../../engine/base/errors.ts';
import { failedRun, performRun, type RunResult, type Slicer } from '../../experiment/perform.ts';
import { linesOf, type Table } from '../../experiment/table.ts';
import type { Sandbox } from '../../sandbox/sandbox.ts';
import { isRunFault } from '../../sandbox/stops.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { loadPlugins } from './plugins.ts';
import { type RecordOptions, recordsOfRun } from './records/options.ts';
import { SweepRunFiles } from './records/sweep-run-files.ts';
import { loadScenario } from './scenarios.ts';
import { allowThreads } from './threads.ts';
import { guardScripts, Watchdog } from './watchdog.ts';

/** The same for every run, so it is handed to a thread just once. */
export interface SweepJob {
  /** Packed, so that a change to the file in mid-sweep changes nothing. */
  readonly scenario: Uint8Array;
  readonly table: Table;
  /** Paths, as traits and systems cannot be posted. */
  readonly plugins: readonly string[];
  /** In milliseconds. */
  readonly scriptTimeout?: number;
  readonly records: RecordOptions;
  /** The most that each run may use. */
  readonly threads: number;
}

export interface Finished extends Omit<RunResult, 'samples'> {
  readonly lines: string;
}

export function finished(table: Table, result: RunResult): Finished {
  const { run, status, reason, notices } = result;
  return { run, status, reason, notices, lines: linesOf(table, result) };
}

const SLICE_MILLISECONDS = 50;

function watched(sandbox: Sandbox, files: SweepRunFiles): Slicer {
  const watchdog = new Watchdog(sandbox);
  files.start(sandbox);
  return async (work) => {
    const stop = files.nextStop();
    try {
      await watchdog.guard(() => {
        const deadline = performance.now() + SLICE_MILLISECONDS;
        work(() => sandbox.tick >= stop || performance.now() > deadline);
      });
    } catch (error) {
      if (isRunFault(error)) files.update();
      else files.abandon();
      throw error;
    }
    files.update();
  };
}

/** What a plugin has thrown outside the run's own calls, as from a promise. */
const uncaughtErrors: unknown[] = [];

async function prepare({ scenario, plugins, scriptTimeout, threads }: SweepJob): Promise<Scenario> {
  // The pool would wait for ever on a thread that a plugin had ended.
  process.exit = (code) => {
    throw new Error(`process.exit(${code ?? ''}) was called`);
  };
  // Left to end the thread, it could be blamed on the next run that the pool had handed over.
  process.on('uncaughtException', (error) => uncaughtErrors.push(error));
  guardScripts(scriptTimeout);
  allowThreads(threads);
  return loadScenario(scenario, { registry: await loadPlugins(plugins) });
}

let preparing: Promise<Scenario | string> | undefined;

/** Gives a message if the thread cannot be made ready or a file cannot be written, which is no fault of the run's. */
export default async function work(run: number): Promise<Finished | string> {
  const job: SweepJob = process.__tinypool_state__.workerData;
  preparing ??= prepare(job).catch(messageOf);
  const scenario = await preparing;
  if (typeof scenario === 'string') return `A worker could not start: ${scenario}`;
  const { table } = job;
  const files = new SweepRunFiles(recordsOfRun(job.records, run));
  const performed = await performRun(scenario, table.sweep, run, (sandbox) => watched(sandbox, files));
  await setImmediate();
  const thrown = uncaughtErrors.splice(0);
  const result = thrown.length > 0 ? failedRun(run, thrown[0], table.sweep.firstTick) : performed;
  try {
    return finished(table, { ...result, notices: [...result.notices, ...(await files.write())] });
  } catch (error) {
    return `${messageOf(error)}. Give the same command to resume.`;
  }
}
