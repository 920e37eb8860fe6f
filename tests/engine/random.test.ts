import { expect, test } from 'vitest';
import { Random } from '../../engine/math/random.ts';
import { mean, summarise } from '../support/statistics.ts';

const draw = (count, next) => Array.from({ length: count }, next);

test('a stream is fixed by its seed and its name, and differs with either', () => {
  const start = (seed, name) => {
    const random = new Random(seed, name);
    return draw(4, () => random.fraction()).join();
  };
  expect(start(1, 'a')).toBe(start(1, 'a'));
  expect(new Set([start(1, 'a'), start(2, 'a'), start(1, 'b'), start(2 ** 32 + 1, 'a')]).size).toBe(4);
});

test('pairs of draws fill a 10 x 10 grid evenly', () => {
  const random = new Random(1, 'even');
  const cells = new Array(100).fill(0);
  for (let i = 0; i < 100_000; i++) cells[10 * random.below(10) + random.below(10)]++;
  // Chi-squared with 99 degrees of freedom lies in this range 999 times in 1,000.
  const chiSquared = cells.reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0);
  expect(chiSquared).toBeGreaterThan(59);
  expect(chiSquared).toBeLessThan(152);
});

test('neighbouring seeds give unrelated first draws', () => {
  const firsts = draw(20_000, (_, seed) => new Random(seed, 'first').fraction() - 0.5);
  expect(Math.abs(mean(firsts))).toBeLessThan(0.01);
  expect(Math.abs(12 * mean(firsts.slice(1).map((value, i) => value * firsts[i])))).toBeLessThan(0.03);
});

test('normal draws have mean 0 and standard deviation 1', () => {
  const random = new Random(1, 'normal');
  const found = summarise(draw(50_000, () => random.normal()));
  expect(found.mean).toBeCloseTo(0, 1);
  expect(found.sd).toBeCloseTo(1, 1);
});

test('filling an array draws what as many single draws would, and leaves the stream where they would', () => {
  const [together, singly] = [new Random(7, 'a'), new Random(7, 'a')];
  const fractions = new Float64Array(1003);
  together.fill(fractions, 2, 1002);
  expect([...fractions]).toEqual([0, 0, ...Array.from({ length: 1000 }, () => singly.fraction()), 0]);
  expect(together.state).toEqual(singly.state);
});
