/** Flocc, an agent-based framework from npm, timed turn and turn about with us from the same starts. */
import { utils } from 'flocc';
import { type Benchmark, median } from './benchmark.ts';
import { type FloccModel, floccFlock, floccSchelling } from './flocc-models.ts';
import { library, SEEDS, speedOf } from './timing.ts';

function againstFlocc(builtIn: string, ticks: number, model: FloccModel, randomizeOrder: boolean): Benchmark {
  const measure: Benchmark['measure'] = async () => {
    const scenario = await library.loadScenario(builtIn);
    const rounds = [];
    for (const seed of [0, ...SEEDS]) {
      const sandbox = await library.Sandbox.create(scenario, { seed });
      utils.seed(seed);
      const environment = model(sandbox);
      const agents = environment.getAgents().length;
      const peer = speedOf(() => {
        for (let tick = 0; tick < ticks; tick++) environment.tick({ randomizeOrder });
        return agents * ticks;
      });
      const speed = speedOf(() => {
        sandbox.step(ticks);
        return agents * ticks;
      });
      // The first is to warm both up.
      if (seed > 0) rounds.push({ agents, speed, peer });
    }
    const [speed, peer] = [median(rounds.map((round) => round.speed)), median(rounds.map((round) => round.peer))];
    return { figure: peer / speed, speed, peer, agents: rounds[0].agents, peakMemory: null };
  };
  return { name: `flocc: ${builtIn}`, unit: "of Flocc's time", measure };
}

export const PEERS: readonly Benchmark[] = [
  againstFlocc('flock', 100, floccFlock, false),
  againstFlocc('schelling', 20, floccSchelling, true),
];
