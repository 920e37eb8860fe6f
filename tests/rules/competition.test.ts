import { loadScenario } from 'ecotone';
import { expect, test } from 'vitest';
import { builtIn } from '../support/worlds.ts';

test.each([
  ['the jungle animal, which moves for less', {}, {}, {}, [true, false]],
  ['the savanna animal, once it is the one that moves for less', { moveEnergy: 4 }, {}, {}, [false, true]],
  ['both, behind a wall', {}, { border: 'wall' }, {}, [true, true]],
  ['both, if each keeps to its own food', {}, {}, { mingle: false }, [true, true]],
])('with the savanna added to the jungle, what lasts is %s', async (_who, set, entry, options, lasting) => {
  for (const seed of [1, 2]) {
    const sandbox = await builtIn('jungle', { seed, set });
    sandbox.addWorld(await loadScenario('savanna'), { as: 'plain', in: { tiles: [0, 0, 40, 30] }, ...entry }, options);
    sandbox.step(2500);
    expect(['animal', 'plain/animal'].map((name) => sandbox.counts()[name] > 0)).toEqual(lasting);
  }
});
