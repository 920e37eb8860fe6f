import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { Allocator } from '../../engine/memory/allocator.ts';
import { FreeList } from '../../engine/memory/free-list.ts';
import { builtIn } from '../support/worlds.ts';

const step = fc.tuple(
  fc.constantFrom('allocate', 'resize', 'renew', 'release', 'reclaim', 'share'),
  fc.nat(5),
  fc.nat(30_000),
);

test('whatever is done to the others, each array keeps its own values and starts with zeros', () => {
  const property = fc.property(fc.array(step, { maxLength: 40, size: 'max' }), (steps) => {
    const allocator = new Allocator();
    const held = [];
    for (const [mark, [verb, which, length]] of steps.entries()) {
      const one = held[which % held.length];
      if (verb === 'allocate') {
        const made = { mark: mark + 1, marked: 0 };
        held.push(
          Object.assign(made, { allocation: allocator.allocate(Int32Array, length, (array) => (made.array = array)) }),
        );
      } else if (verb === 'reclaim' || verb === 'share') allocator[verb]();
      else if (one) {
        one.allocation[verb](length);
        if (verb === 'release') held.splice(held.indexOf(one), 1);
        else one.marked = verb === 'resize' ? Math.min(length, one.marked) : 0;
      }
      for (const each of held) {
        expect(each.array.findIndex((value, i) => value !== (i < each.marked ? each.mark : 0))).toBe(-1);
        each.marked = each.array.fill(each.mark).length;
      }
    }
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test('all that is given back, in any order, can be taken again as one stretch', () => {
  const property = fc.property(fc.array(fc.tuple(fc.nat(1000), fc.nat()), { minLength: 1 }), (stretches) => {
    const free = new FreeList(64);
    const taken = stretches.map(([bytes, order]) => ({ start: free.take(bytes), bytes, order }));
    const end = free.take(1);
    for (const { start, bytes } of taken.sort((a, b) => a.order - b.order)) free.giveBack(start, bytes);
    expect(free.take(end - 64)).toBe(64);
  });
  fc.assert(property, { seed: 1 });
});

test('a world whose heap runs out of room goes on as before, without kernels', async () => {
  const [roomy, cramped] = [await builtIn('cells'), await builtIn('cells')];
  vi.spyOn(cramped.world.storage.allocator.heap.memory, 'grow').mockImplementation(() => {
    throw new RangeError('no room');
  });
  for (const sandbox of [roomy, cramped]) {
    sandbox.step(5);
    sandbox.apply({ place: { species: 'cell', count: 500 } });
    sandbox.step(5);
  }
  expect([roomy, cramped].map(({ world }) => world.kernels.available)).toEqual([true, false]);
  expect(cramped.hash()).toBe(roomy.hash());
});
