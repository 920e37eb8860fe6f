/** What the scenario language costs, against plain loops and against plain numbers. */
import { type Benchmark, median } from './benchmark.ts';
import { CREATURE_MODELS, type Model, TILE_MODELS } from './models.ts';
import { plainRandom } from './plain-models.ts';
import { library, SEEDS, speedOf, timeWorkload } from './timing.ts';
import { jungle } from './workloads.ts';

function againstPlainLoop(name: string, { scenario, ticks, plain }: Model, target: number): Benchmark {
  const measure: Benchmark['measure'] = async () => {
    const ratios = [];
    // The first is to warm both up.
    for (const seed of [0, ...SEEDS]) {
      const sandbox = await library.Sandbox.create(await library.loadScenario(scenario), { seed });
      const step = plain(plainRandom(seed));
      const bare = speedOf(() => {
        for (let tick = 0; tick < ticks; tick++) step();
        return ticks;
      });
      const written = speedOf(() => {
        sandbox.step(ticks);
        return ticks;
      });
      if (seed > 0) ratios.push(bare / written);
    }
    return { figure: median(ratios) };
  };
  return { name: `rules: ${name}`, unit: 'x a plain loop', target, measure };
}

/** Each animal's variable is 1, so the two runs are the same. */
const FORMULA: Benchmark = {
  name: 'rules: a formula',
  unit: 'x a number',
  target: 1.3,
  async measure() {
    const plain = jungle(1);
    const set = { ...plain.set, 'species.animal.vars': { size: 1 }, 'species.animal.walk.cost': '= size ** 2' };
    const ratios = [];
    for (const seed of SEEDS)
      ratios.push((await timeWorkload(plain, seed)).speed / (await timeWorkload({ ...plain, set }, seed)).speed);
    return { figure: median(ratios) };
  },
};

export const LANGUAGE: readonly Benchmark[] = [
  ...Object.entries(TILE_MODELS).map(([name, model]) => againstPlainLoop(name, model, 4)),
  ...Object.entries(CREATURE_MODELS).map(([name, model]) => againstPlainLoop(name, model, 8)),
  FORMULA,
];
