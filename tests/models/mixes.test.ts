/** In each of these mixes, something crosses from one world to another, and does not once its way is closed. */
import { type Command, loadScenario } from 'ecotone';
import { describe, expect, test } from 'vitest';
import { outcomes } from '../support/models.ts';
import { builtIn, expectBalanced } from '../support/worlds.ts';

describe('mix-spillover', () => {
  /** The first ticks, to the nearest ten, at which an ant and one of the eastern herd are sick. */
  async function firstCases(...commands: Command[]): Promise<(number | undefined)[]> {
    const sandbox = await builtIn('mix-spillover');
    for (const command of commands) sandbox.apply(command);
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
    const [ants, east] = await firstCases();
    expect(ants).toBeLessThan(east as number);
  });

  test('it stays in the first herd if that is walled in, or if there are no ants', async () => {
    const walls = [{ wall: { tiles: [56, 0, 4, 46] } }, { wall: { tiles: [0, 42, 60, 4] } }];
    const removals = ['colony/ant', 'colony/nest'].map((species) => ({ remove: { species } }));
    for (const commands of [walls, removals]) expect(await firstCases(...commands)).toEqual([undefined, undefined]);
  });
});

describe('mix-wildfire', () => {
  const VICTIMS = ['jungle/plant', 'jungle/animal', 'savanna/grass', 'savanna/animal', 'ants/ant'];

  test('fuel builds up in the rains, and the drought brings a fire that kills in three worlds and spares the pond', async () => {
    const sandbox = await builtIn('mix-wildfire');
    sandbox.step(200);
    expect(sandbox.measure().fuel).toBeGreaterThan(0.45);
    while (sandbox.tick < 460) {
      sandbox.step(20);
      expect(sandbox.evaluate('any(tiles, t => t.inside(pond) && t.fire > 0)')).toBe(false);
    }
    const measures = sandbox.measure();
    expect(measures.fuel).toBeLessThan(0.15);
    for (const victim of VICTIMS) expect(measures[`${victim}.diedOf:fire`], victim).toBeGreaterThan(5);
    expectBalanced(sandbox);
  });

  test('without lightning nothing burns, and the herds still follow the seasons', async () => {
    const sandbox = await builtIn('mix-wildfire', { set: { lightning: 0 } });
    sandbox.step(200);
    const inTheRains = sandbox.counts()['savanna/animal'];
    sandbox.step(300);
    expect(sandbox.counts()['savanna/animal']).toBeLessThan(0.6 * inTheRains);
    expect(VICTIMS.filter((victim) => sandbox.measure()[`${victim}.diedOf:fire`])).toEqual([]);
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

test.each([
  ['mix-spillover', 'guest/westSick', 0.2],
  ['mix-wildfire', 'guest/fuel', 0.28],
  ['mix-arms-race', 'guest/pond/cell.diedOf:eaten', 0],
])('%s goes on working when it is added to a running ecotone', async (id, measure, least) => {
  const sandbox = await builtIn('ecotone');
  sandbox.step(20);
  sandbox.addWorld(await loadScenario(id), { as: 'guest', in: { tiles: [50, 10, 80, 60] } });
  sandbox.step(120);
  expect(sandbox.measure()[measure]).toBeGreaterThan(least);
  expectBalanced(sandbox);
});
