import { expect, test } from 'vitest';
import { carelessTermites, outcomes } from '../support/models.ts';
import { builtIn } from '../support/worlds.ts';

test.each([{}, { litter: 0.05, termites: 100, wobble: 1.5 }])(
  'chips are conserved, and the piles grow fewer: %o',
  async (set) => {
    const sandbox = await builtIn('termites', { set });
    const [{ chips }, piles] = [sandbox.measure(), [] as number[]];
    for (const tick of [0, 100, 2000]) {
      sandbox.step(tick - sandbox.tick);
      expect(sandbox.measure().chips).toBe(chips);
      piles.push(sandbox.measure().piles as number);
    }
    expect(piles[1]).toBeLessThan(piles[0]);
    expect(piles[2]).toBeLessThan(piles[0] / 4);
  },
);

test('no piles form if chips are put down anywhere', async () => {
  const careless = await carelessTermites();
  const [[start], [end]] = [
    await outcomes(careless, { runs: 1, ticks: 0 }),
    await outcomes(careless, { runs: 1, ticks: 2000 }),
  ];
  expect(end.piles).toBeGreaterThan(0.8 * start.piles);
});
