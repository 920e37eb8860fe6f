import { runArena } from 'ecotone';
import { describe, expect, test } from 'vitest';
import { seeds } from '../support/statistics.ts';
import { builtIn } from '../support/worlds.ts';

/** In how many of ten runs the second side clearly out-eats the founders. */
async function wins(name, species, second) {
  let won = 0;
  for (const seed of seeds(10)) {
    const { intake } = await runArena(await builtIn(name, { seed }), { first: 0, second, species, at: 5000, seeds: 4 });
    won += +(intake.verdict === 'second');
  }
  return won;
}

describe.each([
  ['cell-programs', 'cell'],
  ['puck-programs', 'evolver'],
])('in %s', (name, species) => {
  test('the programs of tick 5,000 out-eat their founders in at least 8 of 10 seeds', async () => {
    expect(await wins(name, species, 5000)).toBeGreaterThanOrEqual(8);
  });

  test('programs that no selection has touched do not', async () => {
    expect(await wins(name, species, 'fresh')).toBeLessThan(8);
  });
});
