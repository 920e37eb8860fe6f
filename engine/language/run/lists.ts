/** Whole lists, and the gathering of the list that a function goes through. */

import { grouped, LIMITS } from '../../base/limits.ts';
import { ALIVE } from '../../define/core.ts';
import { factsOf } from '../facts.ts';
import { type Node, SELF } from '../program.ts';
import { filterOf } from './arrows.ts';
import { type Builders, Fault, type Frame, type Gather, List } from './frame.ts';

/** Gathers a list function's list, and counts the work of going through it. */
export function itemsOf(frame: Frame, node: Node, ordered: boolean): Gather {
  const [list, body] = node.args;
  const gather = frame.list(list, ordered || (body !== undefined && factsOf(body).draws));
  const each = body ? factsOf(body).size : 1;
  return () => {
    const items = gather();
    frame.spend(items.length * each, node);
    return items;
  };
}

export const LISTS: Builders['lists'] = {
  local:
    ({ lists }, { slot = SELF }) =>
    () =>
      lists[slot],
  '?'(frame, { args: [test, ...sides] }, ordered) {
    const [holds, [yes, no]] = [frame.value(test), sides.map((side) => frame.list(side, ordered))];
    return () => (holds() ? yes() : no());
  },
  tiles(frame) {
    const list = new List();
    return () => {
      list.items = frame.tiles.list;
      list.length = list.items.length;
      return list;
    };
  },
  living(frame, node) {
    const { world } = frame;
    const [list, kinds] = [new List(), (node.kinds ?? []).map((name) => world.speciesNamed(name))];
    return () => {
      list.length = 0;
      for (const { count, members, newborns } of kinds) {
        frame.spend(count, node);
        const [items, { state }] = [list.room(list.length + count), world.identity];
        for (const entities of [members, newborns])
          for (let i = 0; i < entities.length; i++)
            if (state[entities[i]] === ALIVE) items[list.length++] = entities[i];
      }
      return list;
    };
  },
  range(frame, node) {
    const [list, n] = [new List(), frame.value(node.args[0])];
    return () => {
      const length = Math.max(0, Math.ceil(n()));
      if (!(length <= LIMITS.rangeLength))
        throw new Fault(node.at, `a range may hold ${grouped(LIMITS.rangeLength)} numbers, and this one has ${length}`);
      frame.spend(length, node);
      const items = list.room(length);
      for (let i = 0; i < length; i++) items[i] = i;
      list.length = length;
      return list;
    };
  },
  where(frame, node, ordered) {
    const [list, gather, filter] = [new List(), itemsOf(frame, node, ordered), filterOf(frame, node)];
    return () => {
      const all = gather();
      list.length = filter(all, all.length, list.room(all.length));
      return list;
    };
  },
};
