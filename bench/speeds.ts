/** Each workload against the yardstick, timed turn and turn about. */
import { type Benchmark, median } from './benchmark.ts';
import { SEEDS, speedOf, timeWorkload } from './timing.ts';
import {
  ANTS,
  COASTERS,
  cells,
  ECOTONE,
  flock,
  jungle,
  savanna,
  scriptedPucks,
  swarmers,
  WOLVES,
  type Workload,
} from './workloads.ts';
import { Yardstick } from './yardstick.ts';

function againstYardstick(name: string, workload: Workload, target?: number): Benchmark {
  const measure: Benchmark['measure'] = async () => {
    const bare = new Yardstick();
    bare.run(30_000);
    const rounds = [];
    for (const seed of SEEDS)
      rounds.push({ ...(await timeWorkload(workload, seed)), yardstick: speedOf(() => bare.run(100_000)) });
    const speed = median(rounds.map((round) => round.speed));
    const yardstick = median(rounds.map((round) => round.yardstick));
    return { figure: yardstick / speed, speed, yardstick, agents: median(rounds.map((round) => round.agents)) };
  };
  return { name, unit: 'x yardstick', target, measure };
}

export const SPEEDS: readonly Benchmark[] = [
  againstYardstick('jungle', jungle(1), 4.5),
  againstYardstick('jungle x100', jungle(100), 5.5),
  againstYardstick('savanna-classic x100', savanna(100), 20),
  againstYardstick('cells', cells(1), 90),
  againstYardstick('cells x100', cells(100), 110),
  againstYardstick('ants', ANTS, 22),
  againstYardstick('swarmer pucks', swarmers(2000), 70),
  againstYardstick('flock', flock(1), 28),
  againstYardstick('wolves', WOLVES, 16),
  againstYardstick('ecotone', ECOTONE, 45),
  againstYardstick('unscripted pucks, coast', COASTERS),
  ...['coast', 'trade-key', 'flock', 'seek-vent'].map((script) =>
    againstYardstick(`scripted pucks, ${script}`, scriptedPucks(script)),
  ),
];
