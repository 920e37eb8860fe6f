/** Whole lists, and going through a list with an arrow function. */

import { grouped, LIMITS } from '../../base/limits.ts';
import { ALIVE } from '../../define/core.ts';
import { variableComponent } from '../../define/variable.ts';
import { factsOf } from '../facts.ts';
import { type Node, SELF } from '../program.ts';
import { type Builders, Fault, type Frame, type Gather, isReference, List } from './frame.ts';
import { isAlwaysDeclared } from './values.ts';

/** A list function's arrow. With none, it gives each item itself. */
export function arrowOf(frame: Frame, { slot = SELF, args }: Node): (item: number) => number {
  const [list, body] = args;
  if (!body) return (item) => item;
  const [evaluate, { references, numbers }] = [frame.value(body), frame];
  if (!isReference(list.type.item ?? list.type))
    return (item) => {
      numbers[slot] = item;
      return evaluate();
    };
  return (item) => {
    references[slot] = item;
    return evaluate();
  };
}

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

/** Counts those that pass a test, up to `most`, and writes them to `kept` if there is one. */
type Filter = (list: List, most: number, kept: Int32Array | undefined) => number;

/** The commonest test, such as `o => o.group == group`, needs no call for each item. */
function equalityFilter(frame: Frame, { slot, args: [, test] }: Node): Filter | undefined {
  const { world } = frame;
  const [left, right] = test.args;
  if ((test.op !== '==' && test.op !== '!=') || left.args[0]?.op !== 'local' || left.args[0].slot !== slot)
    return undefined;
  const isPlain =
    right.op === 'number' ||
    (right.op === 'variable' && right.args[0].op === 'local' && isAlwaysDeclared(world, right));
  const isColumn = left.op === 'field' || (left.op === 'variable' && isAlwaysDeclared(world, left));
  if (!isPlain || !isColumn || factsOf(right).slots.has(slot as number)) return undefined;
  const field = left.op === 'field' ? world.fieldNamed(left.name as string).store : undefined;
  const variable = field ? undefined : world.columns(variableComponent(left.name as string));
  const [wanted, differs] = [frame.value(right), +(test.op === '!=')];
  return ({ items, length }, most, kept) => {
    const [column, value] = [(field?.values ?? variable?.value) as Float64Array, wanted()];
    let count = 0;
    for (let i = 0; i < length && count < most; i++) {
      if (kept) kept[count] = items[i];
      count += +(column[items[i]] === value) ^ differs;
    }
    return count;
  };
}

export function filterOf(frame: Frame, node: Node): Filter {
  const passes = arrowOf(frame, node);
  const general: Filter = ({ items, length }, most, kept) => {
    let count = 0;
    for (let i = 0; i < length && count < most; i++) {
      if (kept) kept[count] = items[i];
      if (passes(items[i])) count++;
    }
    return count;
  };
  return equalityFilter(frame, node) ?? general;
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
