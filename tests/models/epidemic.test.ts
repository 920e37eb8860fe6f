import { expect, test } from 'vitest';
import { finalSize, meanOf, outcomes } from '../support/models.ts';

const outbreaks = (set: Record<string, number>) =>
  outcomes('epidemic', { set: { duration: 10, ...set }, runs: 3, ticks: 2000, until: 'sick == 0' });

test.each([1.8, 3])('with an R0 of %f the share ever ill is that of theory, as is the curve beside it', async (R0) => {
  const ends = await outbreaks({ R0 });
  for (const name of ['everIll', 'everIllInTheory'])
    expect(Math.abs(meanOf(ends, name) - finalSize(R0)), name).toBeLessThan(0.04);
});

test('it fizzles out below an R0 of 1', async () => {
  expect(meanOf(await outbreaks({ R0: 0.7 }), 'everIll')).toBeLessThan(0.04);
});

test('far fewer fall ill if only neighbours meet', async () => {
  expect(meanOf(await outbreaks({ R0: 1.8, mixing: 0 }), 'everIll')).toBeLessThan(finalSize(1.8) / 2);
});

test('inherited virulence settles between its ends, and falls if it does nothing for spread', async () => {
  const evolved = async (tradeOff: number) =>
    (
      await outcomes('epidemic', { set: { evolving: true, duration: 10, people: 1000, tradeOff }, runs: 1, ticks: 500 })
    )[0];
  const [traded, untraded] = [await evolved(0.6), await evolved(0)];
  expect(traded['person.count']).toBe(1000);
  expect(Math.abs(traded.virulence - 1.5)).toBeLessThan(0.5);
  expect(untraded.virulence).toBeLessThan(0.3);
});
