import { pathToFileURL } from 'node:url';
import { packagePath } from '../src/host/node/paths.ts';
import type { Sandbox } from '../src/index.ts';
import type { Workload } from './workloads.ts';

// The library as it is shipped, since how it is bundled bears on its speed.
const built = pathToFileURL(packagePath('dist', 'node', 'index.js')).href;
export const library: typeof import('../src/index.ts') = await import(/* @vite-ignore */ built);

/** Each figure is the median of this many seeds. */
export const SEEDS = [1, 2, 3, 4, 5];
/** The population is read this often, and taken to change evenly in between. */
const BATCH = 5;

export interface Timing {
  /** Agent-steps per CPU-second. */
  readonly speed: number;
  readonly agents: number;
}

/** `work` returns the steps that it made. The time includes that of the garbage collector's threads. */
export function speedOf(work: () => number): number {
  const start = process.cpuUsage();
  const steps = work();
  const { user, system } = process.cpuUsage(start);
  return steps / ((user + system) / 1e6);
}

function countSteps(sandbox: Sandbox, { agents, ticks }: Workload): number {
  const population = (): number => {
    const counts = sandbox.counts();
    return agents.reduce((sum, name) => sum + counts[name], 0);
  };
  let steps = 0;
  for (let done = 0, before = population(); done < ticks; done += BATCH) {
    sandbox.step(BATCH);
    const after = population();
    steps += (BATCH * (before + after)) / 2;
    before = after;
  }
  return steps;
}

export async function timeWorkload(workload: Workload, seed: number): Promise<Timing> {
  const { set, warmUp, ticks, starts = 1 } = workload;
  const scenario = await library.loadScenario(workload.scenario);
  const start = (nth: number): Promise<Sandbox> => library.Sandbox.create(scenario, { seed: nth, set });
  if (starts > 1) countSteps(await start(0), workload);
  const sandboxes = await Promise.all(Array.from({ length: starts }, (_, i) => start(seed + i * SEEDS.length)));
  for (const sandbox of sandboxes) sandbox.step(warmUp);
  let steps = 0;
  const speed = speedOf(() => {
    for (const sandbox of sandboxes) steps += countSteps(sandbox, workload);
    return steps;
  });
  return { speed, agents: steps / ticks / starts };
}
