/** In each of these mixes, something crosses from one world to another, and does not once its way is closed. */
import { describe, expect, test } from 'vitest';
import { outcomes } from '../support/models.ts';
import { builtIn, expectBalanced } from '../support/worlds.ts';

describe('mix-spillover', () => {
  /** The first ticks, to the nearest ten, at which an ant and one of the eastern herd are sick. */
  async function firstCases(set: Record<string, number>, withAnts = true): Promise<(number | undefined)[]> {
    const sandbox = await builtIn('mix-spillover', { set });
    if (!withAnts) for (const species of ['colony/ant', 'colony/nest']) sandbox.apply({ remove: { species } });
    const first: (number | undefined)[] = [undefined, undefined];
    while (sandbox.tick < 800 && !first[1]) {
      sandbox.step(10);
      const { antsSick, eastSick } = sandbox.measure();
      if (antsSick) first[0] ??= sandbox.tick;
      if (eastSick) first[1] ??= sandbox.tick;
    }
    expect(sandbox.measure().westSick).toBeGreaterThan(0);
    return first;
  }

  test('the illness passes from one herd to the ants, and then to the other herd', async () => {
    const [ants, east] = await firstCases({});
    expect(ants).toBeLessThan(east as number);
  });

  test('it stays in the first herd if it cannot jump, or if there are no ants', async () => {
    expect(await firstCases({ jump: 0 })).toEqual([undefined, undefined]);
    expect(await firstCases({}, false)).toEqual([undefined, undefined]);
  });
});

describe('mix-wildfire', () => {
  const VICTIMS = ['jungle/plant', 'jungle/animal', 'savanna/grass', 'savanna/animal', 'ants/ant'];

  test('the dry season brings a fire that kills in three worlds, and spares the pond', async () => {
    const sandbox = await builtIn('mix-wildfire');
    sandbox.step(60);
    expect(sandbox.measure().fuel).toBeGreaterThan(0.45);
    while (sandbox.tick < 400) {
      sandbox.step(20);
      expect(sandbox.evaluate('any(tiles, t => t.inside(pond) && t.fire > 0)')).toBe(false);
    }
    const measures = sandbox.measure();
    expect(measures.fuel).toBeLessThan(0.15);
    for (const victim of VICTIMS) expect(measures[`${victim}.diedOf:fire`], victim).toBeGreaterThan(5);
    expectBalanced(sandbox);
  });

  test.each([{ lightning: 0 }, { year: 5000 }])('with %o the land does not burn', async (set) => {
    const [end] = await outcomes('mix-wildfire', { set, runs: 1, ticks: 300 });
    expect(end.fuel).toBeGreaterThan(0.6);
  });
});

test('in mix-arms-race hunters eat cells and both grow, while cells on their own do not', async () => {
  const [hunted] = await outcomes('mix-arms-race', { runs: 1, ticks: 1500 });
  const [alone] = await outcomes('mix-arms-race', { set: { hunters: 0 }, runs: 1, ticks: 1000 });
  expect(hunted['pond/cell.diedOf:eaten']).toBeGreaterThan(100);
  expect(hunted['pond/cell.mean:girth']).toBeGreaterThan(2.4);
  expect(hunted['hunter.mean:girth']).toBeGreaterThan(2.4);
  expect(alone['pond/cell.mean:girth']).toBeLessThan(2.1);
});
