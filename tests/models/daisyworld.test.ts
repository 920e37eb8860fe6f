import { expect, test } from 'vitest';
import { outcomes } from '../support/models.ts';
import { builtIn } from '../support/worlds.ts';

test('daisies keep the planet near 23°, and do not if they are the colour of the ground', async () => {
  const [living] = await outcomes('daisyworld', { runs: 1, ticks: 150 });
  const [grey] = await outcomes('daisyworld', { set: { blackAlbedo: 0.4, whiteAlbedo: 0.4 }, runs: 1, ticks: 150 });
  expect(Math.abs(living.temperature - 23.6)).toBeLessThan(5);
  expect([grey.temperature, grey.barePlanet]).toEqual([expect.closeTo(43.2, 1), expect.closeTo(43.2, 1)]);
});

test.each([
  [0.6, 'black', 'white'],
  [1.4, 'white', 'black'],
])('at a luminosity of %f the %s take over', async (luminosity, winner, loser) => {
  const [end] = await outcomes('daisyworld', { set: { luminosity }, runs: 1, ticks: 200 });
  expect(end[winner]).toBeGreaterThan(750);
  expect(end[loser]).toBeLessThan(20);
});

test('before the first tick each tile has gone half-way from 0 to the temperature of what covers it', async () => {
  const sandbox = await builtIn('daisyworld');
  const temperatures = sandbox.field('temperature').flat() as number[];
  const tilesWith = (albedo: number): number =>
    temperatures.filter((one) => Math.abs(one - (72 * Math.log(1 - albedo) + 80) / 2) < 1e-6).length;
  expect([0.25, 0.75, 0.4].map(tilesWith)).toEqual([168, 168, 505]);
});
