import { defaultRegistry, extendRegistry, loadScenario, Sandbox } from 'ecotone';
import { expect, test } from 'vitest';
import { mean, miss, reference, seeds } from '../support/statistics.ts';
import { builtIn } from '../support/worlds.ts';

const TICKS = 400;
const TEAMS = ['evolved', 'random', 'bystander'];

/** Puts every cell's energy back to 10 before it can matter, so that only skill decides who eats. */
const level = {
  name: 'level',
  phase: 'eating',
  about: 'Levels the field.',
  bind: (world) => () => {
    for (const team of TEAMS) for (const cell of world.speciesNamed(team).members) world.body.energy[cell] = 10;
  },
};
const registry = extendRegistry(defaultRegistry, { systems: [level] });

/** Food eaten per cell and tick by ten evolved genomes and by ten random ones, with ten more cells for crowding. */
async function arena(genomes, seed) {
  const team = { extend: 'cell', bite: false, feelers: { creatures: TEAMS } };
  const document = {
    format: 1,
    include: [{ scenario: 'cells', set: { 'populate.founders.count': 0 } }],
    species: Object.fromEntries(TEAMS.map((name) => [name, team])),
    populate: [
      ...genomes.map((genome) => ({ species: 'evolved', genome })),
      { species: 'random', count: 10 },
      { species: 'bystander', count: 10 },
    ],
  };
  const sandbox = await Sandbox.create(await loadScenario(document, { registry }), { seed });
  sandbox.step(TICKS);
  const eaten = (name) =>
    sandbox.ledger().transfers.find(({ to }) => to === name).amount / sandbox.species[0].worth / 10 / TICKS;
  return { evolvedFood: eaten('evolved'), randomFood: eaten('random') };
}

test('after 10,000 ticks, evolved cells out-eat random ones in a common arena, by as much as in Divide', async () => {
  const runs = [];
  for (const seed of seeds(16)) {
    const sandbox = await builtIn('cells', { seed });
    sandbox.step(10_000);
    const living = sandbox.agents('cell');
    const genomes = seeds(10).map((i) => living[Math.floor(((i - 1) * living.length) / 10)].genome);
    const rounds = await Promise.all(seeds(3).map((round) => arena(genomes, 100 * seed + round)));
    const [evolvedFood, randomFood] = ['evolvedFood', 'randomFood'].map((name) =>
      mean(rounds.map((round) => round[name])),
    );
    runs.push({ evolvedFood, randomFood, foodRatioVsRandom: evolvedFood / randomFood });
  }
  const expected = reference('cells').selection.checkpoints[10000];
  expect(
    Object.keys(runs[0]).flatMap((name) =>
      miss(
        name,
        runs.map((run) => run[name]),
        expected[name],
      ),
    ),
  ).toEqual([]);
  expect(runs.filter(({ foodRatioVsRandom }) => foodRatioVsRandom > 1).length).toBeGreaterThanOrEqual(13);
  expect(mean(runs.map(({ foodRatioVsRandom }) => foodRatioVsRandom))).toBeGreaterThan(1.2);
});
