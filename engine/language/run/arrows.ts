/** Going through a list with an arrow function. The commonest arrows need no call for each item. */

import { ALIVE, NOBODY } from '../../define/core.ts';
import { variableComponent } from '../../define/variable.ts';
import { byTile } from '../../space/lookup.ts';
import { factsOf } from '../facts.ts';
import { type Node, SELF } from '../program.ts';
import { type Frame, isReference, List } from './frame.ts';
import { askerOf } from './places.ts';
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

function isItem(node: Node | undefined, slot: number | undefined): boolean {
  return node?.op === 'local' && node.slot === slot;
}

/** If an expression is just a field or a variable of the item in a slot, what gives the array that holds those. */
export function columnOf({ world }: Frame, slot: number | undefined, node: Node): (() => Float64Array) | undefined {
  if (!isItem(node.args[0], slot)) return undefined;
  if (node.op === 'field') {
    const { store } = world.fieldNamed(node.name as string);
    return () => store.values;
  }
  if (node.op !== 'variable' || !isAlwaysDeclared(world, node)) return undefined;
  const store = world.columns(variableComponent(node.name as string));
  return () => store.value;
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

/** For tests such as `o => o.group == group` and `t => t.sugar > sugar`. */
function comparisonFilter(frame: Frame, slot: number | undefined, test: Node): Filter | undefined {
  const [left, right] = test.args;
  const values = Object.hasOwn(COMPARISONS, test.op) && columnOf(frame, slot, left);
  if (!values || !isPlainValue(frame, right) || factsOf(right).slots.has(slot as number)) return undefined;
  const [wanted, [less, equal, greater, reversed]] = [frame.value(right), COMPARISONS[test.op]];
  return ({ items, length }, most, kept) => {
    const column = values();
    const value = wanted();
    let count = 0;
    for (let i = 0; i < length && count < most; i++) {
      const own = column[items[i]];
      if (kept !== undefined) kept[count] = items[i];
      count += ((+(own < value) & less) | (+(own === value) & equal) | (+(own > value) & greater)) ^ reversed;
    }
    return count;
  };
}

/** For `t => any(t.here(kind))`, and the same with a `!`. */
function occupancyFilter(frame: Frame, slot: number | undefined, test: Node): Filter | undefined {
  const { world } = frame;
  const [reversed, { op, args }] = test.op === '!' ? [1, test.args[0]] : [0, test];
  const [here] = args;
  if (op !== 'any' || args.length > 1 || here.op !== 'here' || here.kinds?.length !== 1) return undefined;
  const [[place], kind] = [here.args, world.speciesNamed(here.kinds[0])];
  if (!isItem(place, slot) || place.type.is !== 'tile') return undefined;
  return ({ items, length }, most, kept) => {
    const { first, next } = byTile(world, kind);
    const { state } = world.identity;
    const asker = askerOf(frame, here, NOBODY, place.type);
    let count = 0;
    for (let i = 0; i < length && count < most; i++) {
      let one = first[items[i]];
      while (one !== NOBODY && (one === asker || state[one] !== ALIVE)) one = next[one];
      if (kept !== undefined) kept[count] = items[i];
      count += +(one !== NOBODY) ^ reversed;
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
      if (kept !== undefined) kept[count] = items[i];
      if (passes(items[i])) count++;
    }
    return count;
  };
  return comparisonFilter(frame, node.slot, test) ?? occupancyFilter(frame, node.slot, test) ?? general;
}
