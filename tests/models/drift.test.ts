import { expect, test } from 'vitest';
import { altered, errorsFrom, fixationChance, meanOf, ONE_ALLELE_LEFT, outcomes } from '../support/models.ts';
import { builtIn } from '../support/worlds.ts';

test.each([
  [2, 0.25],
  [7, 0.5],
  [50, 0.01],
  [50, 0.99],
  [30, 0],
  [30, 1],
])('%i founders have the allele at exactly %f', async (size, startFrequency) => {
  const sandbox = await builtIn('drift', { set: { size, startFrequency } });
  expect(sandbox.measure()).toMatchObject({ 'beetle.count': size, frequency: expect.closeTo(startFrequency, 9) });
});

test('each tick replaces the whole generation with one of the present size', async () => {
  const sandbox = await builtIn('drift');
  sandbox.step(2);
  sandbox.set('size', 7);
  sandbox.step();
  expect(sandbox.agents().map(({ generation }) => generation)).toEqual(Array(7).fill(3));
});

test('a neutral allele is fixed as often as it is common, and a favoured one as Kimura found', async () => {
  const runs = 80;
  const fixed = async (advantage: number): Promise<number> => {
    const set = { size: 10, startFrequency: 0.2, advantage };
    return meanOf(await outcomes('drift', { set, runs, ticks: 1000, until: ONE_ALLELE_LEFT }), 'frequency');
  };
  const [neutral, favoured] = [await fixed(0), await fixed(0.1)];
  expect(errorsFrom(0.2, neutral, runs)).toBeLessThan(3);
  expect(errorsFrom(fixationChance(10, 0.1, 0.2), favoured, runs)).toBeLessThan(3);
  expect(errorsFrom(0.2, favoured, runs)).toBeGreaterThan(3);
});

test('genotypes are in Hardy-Weinberg proportions, and are not if each beetle breeds with itself', async () => {
  const trial = { set: { size: 2000, startFrequency: 0.3 }, runs: 1, ticks: 5 };
  const [mixed] = await outcomes('drift', trial);
  const [selfed] = await outcomes(await altered('drift', 'breed(father)', 'breed(mother)'), trial);
  expect(Math.abs(mixed.heterozygotes - mixed.hardyWeinberg)).toBeLessThan(0.03);
  expect(selfed.heterozygotes).toBeLessThan(selfed.hardyWeinberg / 10);
});
