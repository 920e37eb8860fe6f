/** How the cost of an agent-step, and memory, grow with the size of the world. */
import { type Benchmark, median, peakMemory } from './benchmark.ts';
import { SEEDS, timeWorkload } from './timing.ts';
import { cells, crowd, flock, jungle, MILLION, meadows, savanna, swarmers, type Workload } from './workloads.ts';

/** The figure is what an agent-step costs in the large world, over what it does in one a tenth of the size. */
function growth(name: string, small: Workload, large: Workload, target = 1.5): Benchmark {
  const measure: Benchmark['measure'] = async () => {
    const rounds = [];
    for (const seed of SEEDS.slice(0, 3))
      rounds.push({ small: await timeWorkload(small, seed), ...(await timeWorkload(large, seed)) });
    const speed = median(rounds.map((round) => round.speed));
    const figure = median(rounds.map((round) => round.small.speed)) / speed;
    return { figure, speed, agents: median(rounds.map((round) => round.agents)) };
  };
  return { name: `growth: ${name}`, unit: 'x a tenth the size', target, measure };
}

export const GROWTH: readonly Benchmark[] = [
  growth('jungle', jungle(10), jungle(100)),
  growth('savanna-classic', savanna(10), savanna(100)),
  growth('cells', cells(10), cells(100)),
  growth('ants', meadows(5, 2), meadows(10, 10)),
  growth('swarmer pucks', swarmers(200), swarmers(2000)),
  growth('flock', flock(10), flock(100)),
  // Work that was quadratic in the crowd would come out at 10.
  growth('crowd on one tile', crowd(1000), crowd(10_000), 2),
  {
    name: 'a million entities',
    unit: 'MB',
    target: 600,
    measure: async () => ({ ...(await timeWorkload(MILLION, 1)), figure: peakMemory() }),
  },
];
