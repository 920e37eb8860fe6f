/** The same large world on two threads and on one, by the wall clock. */
import { type Benchmark, median } from './benchmark.ts';
import { library, SEEDS } from './timing.ts';
import { cells, flock, type Workload } from './workloads.ts';

async function millisecondsOn(
  threads: number,
  { scenario, set, warmUp, ticks }: Workload,
  seed: number,
): Promise<number> {
  const sandbox = await library.Sandbox.create(await library.loadScenario(scenario), { seed, set, threads });
  sandbox.step(Math.max(warmUp, 5));
  const start = performance.now();
  sandbox.step(ticks);
  return performance.now() - start;
}

function onTwoThreads(name: string, workload: Workload): Benchmark {
  const measure: Benchmark['measure'] = async () => {
    const shares: number[] = [];
    for (const seed of SEEDS)
      shares.push((await millisecondsOn(2, workload, seed)) / (await millisecondsOn(1, workload, seed)));
    return { figure: median(shares) };
  };
  // Which is 1.35 times as fast.
  return { name: `two threads: ${name}`, unit: "of one's time", target: 0.74, measure };
}

export const THREADS: readonly Benchmark[] = [
  onTwoThreads('cells x100', cells(100)),
  onTwoThreads('flock x100', flock(100)),
];
