import { type HelperThread, setThreadHost } from '../../../engine/kernels/thread-pool.ts';
import { packagePath } from './paths.ts';

/** Node sees all of a machine's cores, even in a Slurm job that was given only some. */
export function usableCores(): number {
  const granted = Number(process.env.SLURM_CPUS_ON_NODE);
  return Number.isInteger(granted) && granted > 0
    ? granted
    : process.getBuiltinModule('node:os').availableParallelism();
}

/** Node's modules are fetched only now, as most runs start no thread. */
function start(onCrash: (reason: string) => void): HelperThread {
  const { Worker } = process.getBuiltinModule('node:worker_threads');
  // The program's own flags, such as --input-type, would keep it from starting.
  const worker = new Worker(packagePath('dist', 'node', 'kernel-thread.js'), { execArgv: [] });
  worker.on('error', (error) => onCrash(error.message)).on('exit', () => onCrash('it has ended'));
  worker.unref();
  return worker;
}

/** Lets worlds on this thread start helpers. Those that are not told how many threads to use take `usual`. */
export function allowThreads(usual: number): void {
  setThreadHost({ start, usual });
}
