import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RadixSort } from '../../systems/eating/radix-sort.ts';

test('any whole numbers are put in rising order, with equal ones as they came', () => {
  const sort = new RadixSort();
  const key = fc.oneof(fc.nat(5), fc.nat(70_000), fc.maxSafeNat());
  const property = fc.property(fc.array(key, { maxLength: 300, size: 'max' }), (keys) => {
    const places = sort.placesOf(Float64Array.from([...keys, 3]), keys.length);
    expect([...places.subarray(0, keys.length)]).toEqual([...keys.keys()].sort((a, b) => keys[a] - keys[b]));
  });
  fc.assert(property, { seed: 1 });
});
