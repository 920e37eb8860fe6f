import { weightedSums } from 'ecotone';
import { expect, test } from 'vitest';

test('each sum takes one column of the weights, and starts afresh at each call', () => {
  const sums = (inputs, weights) => [...weightedSums(Float64Array.from(inputs), Float64Array.from(weights))];
  expect(sums([1, 10], [1, 2, 3, 4, 5, 6]).slice(0, 3)).toEqual([41, 52, 63]);
  expect(sums([2], [7, 8]).slice(0, 2)).toEqual([14, 16]);
});
