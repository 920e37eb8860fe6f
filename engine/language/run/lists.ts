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

/** Whether each holds for what is less, equal and greater, and whether that answer is then reversed. */
// biome-ignore format: a table
const COMPARISONS: Readonly<Record<string, readonly number[]>> = {
  '==': [0, 1, 0, 0], '!=': [0, 1, 0, 1], '<': [1, 0, 0, 0], '<=': [1, 1, 0, 0], '>': [0, 0, 1, 0], '>=': [0, 1, 1, 0],
};

/** Reading it cannot fail, so it may be read even for an empty list. */
function isPlainValue({ world }: Frame, node: Node): boolean {
  const { op, args, type } = node;
  if (op === 'variable') return args[0].op === 'local' && isAlwaysDeclared(world, node);
  if (op === 'field') return (args[0].op === 'tileOf' ? args[0].args[0] : args[0]).op === 'local';
  return op === 'number' || (op === 'local' && !isReference(type));
}

/** The commonest tests, such as `o => o.group == group` and `t => t.sugar > sugar`, need no call for each item. */
function comparisonFilter(frame: Frame, slot: number | undefined, test: Node): Filter | undefined {
  const { world } = frame;
  const [left, right] = test.args;
  if (!Object.hasOwn(COMPARISONS, test.op) || left.args[0]?.op !== 'local' || left.args[0].slot !== slot)
    return undefined;
  const isColumn = left.op === 'field' || (left.op === 'variable' && isAlwaysDeclared(world, left));
  if (!isColumn || !isPlainValue(frame, right) || factsOf(right).slots.has(slot as number)) return undefined;
  const field = left.op === 'field' ? world.fieldNamed(left.name as string).store : undefined;
  const variable = field ? undefined : world.columns(variableComponent(left.name as string));
  const [wanted, [less, equal, greater, reversed]] = [frame.value(right), COMPARISONS[test.op]];
  return ({ items, length }, most, kept) => {
    const [column, value] = [(field?.values ?? variable?.value) as Float64Array, wanted()];
    let count = 0;
    for (let i = 0; i < length && count < most; i++) {
      const own = column[items[i]];
      if (kept) kept[count] = items[i];
      count += ((+(own < value) & less) | (+(own === value) & equal) | (+(own > value) & greater)) ^ reversed;
    }
    return count;
  };
}

export function filterOf(frame: Frame, node: Node): Filter {
  const [list, test] = node.args;
  const first = test.op === '&&' ? comparisonFilter(frame, node.slot, test.args[0]) : undefined;
  if (first) {
    const [passed, second] = [new List(), filterOf(frame, { ...node, args: [list, test.args[1]] })];
    return (all, most, kept) => {
      passed.length = first(all, all.length, passed.room(all.length));
      return second(passed, most, kept);
    };
  }
  const passes = arrowOf(frame, node);
  const general: Filter = ({ items, length }, most, kept) => {
    let count = 0;
    for (let i = 0; i < length && count < most; i++) {
      if (kept) kept[count] = items[i];
      if (passes(items[i])) count++;
    }
    return count;
  };
  return comparisonFilter(frame, node.slot, test) ?? general;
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
