import { expect, test } from 'vitest';
import { altered, meanOf, outcomes } from '../support/models.ts';
import { builtIn } from '../support/worlds.ts';

const TRIAL = { runs: 4, ticks: 100 };

test('the far-sighted and the frugal survive, and grow unequal', async () => {
  const [start, end] = [await outcomes('sugarscape', { ...TRIAL, ticks: 0 }), await outcomes('sugarscape', TRIAL)];
  const change = (name: string): number => meanOf(end, name) - meanOf(start, name);
  expect(change('agent.count')).toBeLessThan(-100);
  expect(change('meanVision')).toBeGreaterThan(0.15);
  expect(change('meanMetabolism')).toBeLessThan(-0.5);
  expect(change('inequality')).toBeGreaterThan(0.1);
});

test('vision does not rise if it is of no use', async () => {
  const blinkered = await altered('sugarscape', 'cross(vision)', 'cross(3)');
  const [start, end] = [await outcomes(blinkered, { ...TRIAL, ticks: 0 }), await outcomes(blinkered, TRIAL)];
  expect(meanOf(end, 'meanVision') - meanOf(start, 'meanVision')).toBeLessThan(0.15);
});

test.each([
  ['the richest tile in sight', { 1: 2, 3: 3, 5: 4 }, 3],
  ['the nearer of two that are as rich', { 2: 3, 3: 3 }, 2],
  ['its own tile if no other is richer', { 0: 2, 1: 2 }, 0],
])('an agent harvests %s', async (_name, sugarAt: Record<number, number>, steps) => {
  const sandbox = await builtIn('sugarscape', { set: { agents: 1, regrowth: 0 } });
  const [{ uid, energy }] = sandbox.agents();
  sandbox.apply({ field: { name: 'sugar', value: 0, in: 'everywhere' } });
  for (const [dx, value] of Object.entries(sugarAt))
    sandbox.apply({ field: { name: 'sugar', value, in: { tiles: [25 + Number(dx), 25, 1, 1] } } });
  sandbox.apply({ move: { uid, to: [25.5, 25.5] } });
  sandbox.execute('vision = 4; metabolism = 1', uid);
  sandbox.step();
  expect(sandbox.agents()).toMatchObject([{ x: 25.5 + steps, y: 25.5, energy: energy + sugarAt[steps] - 1 }]);
});
