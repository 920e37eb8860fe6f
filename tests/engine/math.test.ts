import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  atan2,
  bearing,
  cos,
  Direction,
  exp,
  log,
  sigmoid,
  sin,
  turnTowards,
  wrapAngle,
} from '../../engine/math/exact.ts';
import { Random } from '../../engine/math/random.ts';

const random = new Random(1, 'inputs');
const worst = (error) => Array.from({ length: 100_000 }, error).reduce((a, b) => Math.max(a, b));
const relative = (found, expected) => Math.abs(found / expected - 1);

describe('our own functions agree with the built-in ones to a few units in the last place', () => {
  test.each([1e-6, 4, 1000, 1e6])('sin and cos up to %d', (range) => {
    const error = () => {
      const x = random.between(-range, range);
      return Math.max(Math.abs(sin(x) - Math.sin(x)), Math.abs(cos(x) - Math.cos(x))) / Math.min(1, range);
    };
    expect(worst(error)).toBeLessThan(4e-16);
  });

  test('atan2, in every quadrant and at every ratio', () => {
    const anySize = () => random.between(-1, 1) * 10 ** random.whole(-6, 6);
    const error = () => {
      const [y, x] = [anySize(), anySize()];
      return relative(atan2(y, x), Math.atan2(y, x));
    };
    expect(worst(error)).toBeLessThan(1e-15);
  });

  test.each([1, 700])('exp up to %d', (range) => {
    const error = () => {
      const x = random.between(-range, range);
      return relative(exp(x), Math.exp(x));
    };
    expect(worst(error)).toBeLessThan(5e-16);
  });

  test.each([1, 16, 100])('sigmoid up to %d', (range) => {
    const error = () => {
      const x = random.between(-range, range);
      return relative(sigmoid(x), 1 / (1 + Math.exp(-x)));
    };
    expect(worst(error)).toBeLessThan(1e-15);
  });

  test.each([0.001, 300])('log up to 1e%d', (range) => {
    const error = () => {
      const x = 10 ** random.between(-range, range);
      return relative(log(x), Math.log(x));
    };
    expect(worst(error)).toBeLessThan(7e-16);
  });
});

test('a direction is exactly the sine and the negated cosine of its heading', () => {
  const error = () => {
    const heading = random.between(-7, 7);
    const { x, y } = new Direction().aim(heading);
    return Math.abs(x - sin(heading)) + Math.abs(y + cos(heading));
  };
  expect(worst(error)).toBe(0);
});

test('the edge cases are exact', () => {
  expect([sin(0), cos(0), exp(0), log(1)]).toEqual([0, 1, 1, 0]);
  expect([exp(711), exp(-747), log(0), log(-1)]).toEqual([Infinity, 0, -Infinity, Number.NaN]);
  expect(exp(-745)).toBe(Math.exp(-745));
  expect(log(Number.MIN_VALUE)).toBeCloseTo(Math.log(Number.MIN_VALUE), 10);
  expect([bearing(0, -1), bearing(1, 0), bearing(0, 1), bearing(-1, 0)]).toEqual([
    0,
    Math.PI / 2,
    Math.PI,
    -Math.PI / 2,
  ]);
});

test('any angle wraps into [-pi, pi] and keeps its direction', () => {
  const holds = (angle) => Math.abs(wrapAngle(angle)) <= Math.PI && Math.cos(wrapAngle(angle) - angle) > 1 - 1e-9;
  fc.assert(fc.property(fc.double({ min: -1e6, max: 1e6, noNaN: true }), holds), { seed: 1 });
});

test('a turn goes the shorter way, arrives exactly, and takes a half turn anticlockwise', () => {
  expect(turnTowards(3, -3, 0.1)).toBeCloseTo(3.1, 12);
  expect(turnTowards(0.1, 0.12, 0.05)).toBe(0.12);
  expect(turnTowards(0, Math.PI, 0.05)).toBe(-0.05);
});
