import { expect, test } from 'vitest';
import { altered, FIRE_IS_OUT, meanOf, outcomes } from '../support/models.ts';
import { builtIn } from '../support/worlds.ts';

const trial = (density: number) => ({ set: { density, side: 40 }, runs: 10, ticks: 1000, until: FIRE_IS_OUT });

test('fire crosses a dense forest and not a thin one, unless it also passes between corners', async () => {
  expect(meanOf(await outcomes('forest-fire', trial(0.5)), 'crossed')).toBe(0);
  expect(meanOf(await outcomes('forest-fire', trial(0.7)), 'crossed')).toBe(1);
  expect(meanOf(await outcomes(await altered('forest-fire', 'cross(1)', 'around(1)'), trial(0.5)), 'crossed')).toBe(1);
});

test('in a full forest it moves a column in a tick, and has crossed from the tick that it reaches the last', async () => {
  const sandbox = await builtIn('forest-fire', { set: { density: 1, side: 10 } });
  sandbox.step(8);
  expect(sandbox.measure()).toMatchObject({ crossed: 0, burning: 10, reach: 8 / 9, burnt: 8 / 9 });
  sandbox.step();
  expect(sandbox.measure()).toMatchObject({ crossed: 1, burning: 10 });
  sandbox.step();
  expect(sandbox.measure()).toMatchObject({ crossed: 1, burning: 0 });
});
