import { expect, test, vi } from 'vitest';
import { requestHeap } from '../../engine/memory/shared-heap.ts';

test('a host that refuses a heap is asked ever more seldom, and is used again once it gives one', () => {
  const asked = vi.spyOn(WebAssembly, 'Memory').mockImplementation(function refuse() {
    throw new RangeError('could not allocate memory');
  });
  expect(Array.from({ length: 1102 }, requestHeap).some(Boolean)).toBe(false);
  expect(asked).toHaveBeenCalledTimes(2);
  asked.mockRestore();
  expect([requestHeap(), requestHeap()].every(Boolean)).toBe(true);
});
