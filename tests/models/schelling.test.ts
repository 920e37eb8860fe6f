import { expect, test } from 'vitest';
import { meanOf, outcomes, SMALL_TOWN } from '../support/models.ts';
import { builtIn } from '../support/worlds.ts';

test('a small town is content and divided after 20 ticks, and is neither if nobody moves', async () => {
  const moved = await outcomes('schelling', { set: SMALL_TOWN, runs: 3, ticks: 20 });
  const stayed = await outcomes('schelling', {
    set: { ...SMALL_TOWN, 'systems.agent.move': false },
    runs: 3,
    ticks: 20,
  });
  expect(meanOf(moved, 'agent.count')).toBe(1000);
  expect(meanOf(moved, 'content')).toBeGreaterThan(0.995);
  expect(meanOf(moved, 'alike')).toBeGreaterThan(0.8);
  expect(meanOf(stayed, 'content')).toBeLessThan(0.55);
  expect(meanOf(stayed, 'alike')).toBeCloseTo(0.5, 1);
});

test('in a crowded town where nobody is content, all keep moving and no two share a tile', async () => {
  const sandbox = await builtIn('schelling', { set: { side: 10, density: 0.98, radius: 1, wanted: 9 } });
  const homes = (): string[] => sandbox.agents().map(({ x, y }) => `${x} ${y}`);
  const before = homes();
  sandbox.step();
  expect(new Set(homes()).size).toBe(98);
  expect(homes().filter((home, i) => home === before[i])).toEqual([]);
});
