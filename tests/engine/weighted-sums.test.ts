import { expect, test } from 'vitest';
import { Random } from '../../engine/math/random.ts';
import { compileWeightedSums, plainWeightedSums, weightedSums } from '../../engine/math/weighted-sums.ts';

test('the kernel compiles', () => {
  expect(compileWeightedSums()).toBeDefined();
});

test('the sums equal those of the plain loop to the bit, for any shape, also one too large for the kernel', () => {
  const random = new Random(1, 'weights');
  const draw = (length) => Float64Array.from({ length }, () => random.normal() * 10 ** random.whole(-6, 6));
  for (const inputCount of [1, 2, 24, 25, 480, 600]) {
    for (const count of [1, 2, 15, 16, 17, 30, 33, 256]) {
      const [inputs, weights] = [draw(inputCount), draw(inputCount * count)];
      expect(weightedSums(inputs, weights).slice(0, count)).toEqual(plainWeightedSums(inputs, weights));
    }
  }
});
