/** Runs a sweep's runs on several threads. */
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { failedRun } from '../../experiment/perform.ts';
import { packagePath } from './paths.ts';
import { type Finished, finished, type SweepJob } from './sweep-worker.ts';

/** Tinypool starts its threads from files beside its own, so it is loaded from its package and not bundled. */
function loadTinypool(): Promise<typeof import('tinypool')> {
  return import(/* @vite-ignore */ pathToFileURL(createRequire(import.meta.url).resolve('tinypool')).href);
}

export interface PoolOptions {
  readonly workers: number;
  /** Abandons the runs that are under way. */
  readonly signal: AbortSignal;
  /** Told of each run as it ends. If it throws, the rest are abandoned. */
  onFinished(run: Finished): void;
}

export async function runOnPool(job: SweepJob, runs: readonly number[], options: PoolOptions): Promise<void> {
  const { workers, signal, onFinished } = options;
  const { Tinypool } = await loadTinypool();
  const filename = pathToFileURL(packagePath('dist', 'node', 'sweep-worker.js')).href;
  const pool = new Tinypool({ filename, minThreads: workers, maxThreads: workers, workerData: job });
  const { table } = job;
  let [next, over] = [0, false];
  const takeRuns = async (): Promise<void> => {
    while (next < runs.length && !over && !signal.aborted) {
      const run = runs[next++];
      // A thread that dies, as from lack of memory, costs only its own run.
      const result: Finished | string = await pool
        .run(run)
        .catch((error: unknown) => finished(table, failedRun(run, error, table.sweep.firstTick)));
      if (typeof result === 'string') throw new Error(result);
      if (!over) onFinished(result);
    }
  };
  try {
    const aborted = new Promise((resolve, reject) => {
      if (signal.aborted) resolve(undefined);
      signal.addEventListener('abort', resolve);
      pool.on('error', reject);
    });
    await Promise.race([Promise.all(Array.from({ length: workers }, takeRuns)), aborted]);
  } finally {
    over = true;
    await pool.destroy();
  }
}
