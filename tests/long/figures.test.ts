/** The table of figures in docs/worlds.md. `npm run figures` renews it. */
import { readFileSync } from 'node:fs';
import { loadScenario, Sandbox } from 'ecotone';
import { expect, test } from 'vitest';
import { puckWorld } from '../support/pucks.ts';
import { miss, reference, seeds, summarise } from '../support/statistics.ts';

const RUNS = 30;
const [jungle, savanna, cells] = [
  reference('jungle').sets[0],
  reference('savanna').sets[1],
  reference('cells').sets[0],
];
const nursery = reference('pucks-stats').worlds.find(({ name }) => name === 'loneNursery').measures;
const at = ({ checkpoints }, tick, names) =>
  Object.entries(names).map(([theirs, ours]) => [ours, checkpoints[tick][theirs]]);

const COMPARISONS = [
  [
    'Jungle',
    'jungle',
    {},
    10_000,
    at(jungle, 10_000, { population: 'animal.count', plants: 'plant.count', meanEnergy: 'animal.meanEnergy' }),
  ],
  [
    'Savanna, 16 x 30',
    'savanna-classic',
    savanna.params,
    1000,
    at(savanna, 1000, { population: 'animal.count', births: 'animal.births', meanLifespan: 'animal.meanLifespan' }),
  ],
  [
    'Cells',
    'cells',
    {},
    5000,
    at(cells, 5000, { population: 'cell.count', food: 'food.count', meanEnergy: 'cell.meanEnergy' }),
  ],
  [
    'Ants',
    'ants',
    {},
    20_000,
    [
      ['ant.deliveries', { mean: 15_093, sd: 2472, n: 30 }],
      ['ant.births', { mean: 58, sd: 21, n: 30 }],
    ],
  ],
  [
    'Pucks, a lone nursery',
    puckWorld([{ species: 'nursery', at: [400, 400], makes: 'linear' }]),
    {},
    1000,
    [
      ['linear.count', nursery.mobileAt1000],
      ['linear.meanEnergy', nursery.meanEnergyAt1000],
    ],
  ],
];

function spread({ mean, sd }) {
  const digits = mean < 1 ? 2 : mean < 1000 ? 1 : 0;
  return [mean, sd]
    .map((value) => value.toLocaleString('en', { minimumFractionDigits: digits, maximumFractionDigits: digits }))
    .join(' ± ');
}

test("the docs show today's figures beside the originals', and each pair agrees", async () => {
  const rows = ['| world | tick | measure | theirs | ours |', '|---|---|---|---|---|'];
  for (const [title, source, set, tick, figures] of COMPARISONS) {
    const [scenario, ends] = [await loadScenario(source), []];
    for (const seed of seeds(RUNS)) {
      const sandbox = await Sandbox.create(scenario, { seed, set });
      sandbox.step(tick);
      ends.push(sandbox.measure());
    }
    for (const [measure, theirs] of figures) {
      const ours = ends.map((end) => end[measure]).filter((value) => value !== null);
      expect(miss(measure, ours, theirs)).toEqual([]);
      rows.push(
        `| ${title} | ${tick.toLocaleString('en')} | \`${measure}\` | ${spread(theirs)} | ${spread(summarise(ours))} |`,
      );
    }
  }
  const page = readFileSync('docs/worlds.md', 'utf8').replace(
    /^\| world \| tick \|.*\n(\|.*\n)*/m,
    `${rows.join('\n')}\n`,
  );
  await expect(page).toMatchFileSnapshot('../../docs/worlds.md');
});
