/** The functions that give one of a list. */

import { ALIVE } from '../../define/core.ts';
import type { Random } from '../../math/random.ts';
import { factsOf } from '../facts.ts';
import { type Node, NULL, NUMBER } from '../program.ts';
import { arrowOf } from './arrows.ts';
import { type Builders, type Evaluate, Fault, type Frame, isReference, List } from './frame.ts';
import { locator } from './places.ts';
import { valuesOf } from './summaries.ts';

/** The fewest draws from a whole species or from all the tiles, before it comes to listing those that would do. */
const TRIES_BEFORE_LISTING = 64;
/** A long list gets a draw for every so many of its items, so that listing stays rare however few of them would do. */
const ITEMS_A_TRY = 4;

function noneFor({ type }: Node): number {
  return isReference(type) ? NULL : Number.NaN;
}

/**
 * Draws one of a whole species or of all the tiles without listing them, or null if it has hit on one that has died.
 * A rule begins by dropping the dead from its lists, so which are there does not depend on who has looked.
 */
function samplerOf(frame: Frame, list: Node): Evaluate | undefined {
  const { world, program } = frame;
  const random = frame.random as Random;
  if (list.op === 'tiles') return () => frame.tiles.list[random.below(frame.tiles.list.length)] ?? NULL;
  if (list.op !== 'living' || program.use !== 'rule') return undefined;
  const lists = (list.kinds ?? [])
    .map((name) => world.speciesNamed(name))
    .flatMap(({ members, newborns }) => [members, newborns]);
  return () => {
    let place = random.below(lists.reduce((sum, { length }) => sum + length, 0));
    for (const entities of lists) {
      if (place < entities.length) return world.identity.state[entities[place]] === ALIVE ? entities[place] : NULL;
      place -= entities.length;
    }
    return NULL;
  };
}

function pickEvenly(frame: Frame, node: Node): Evaluate {
  const [list] = node.args;
  const [gather, none, random] = [frame.list(list, true), noneFor(node), frame.random as Random];
  const fromList = (): number => {
    const { items, length } = gather();
    return length === 0 ? none : items[random.below(length)];
  };
  const isFiltered = list.op === 'where' && !factsOf(list).draws;
  const whole = isFiltered ? list.args[0] : list;
  const sample = samplerOf(frame, whole);
  if (!sample) return fromList;
  const [passes, size] = [isFiltered ? arrowOf(frame, list) : undefined, factsOf(list).size];
  const length = frame.value({ ...node, op: 'count', type: NUMBER, args: [whole], slot: undefined });
  const drawUpTo = (tries: number): number => {
    for (let attempt = 0; attempt < tries; attempt++) {
      frame.spend(size, node);
      const item = sample();
      if (item !== NULL && (!passes || passes(item))) return item;
    }
    return NULL;
  };
  return () => {
    let item = drawUpTo(TRIES_BEFORE_LISTING);
    if (item === NULL) item = drawUpTo(length() / ITEMS_A_TRY - TRIES_BEFORE_LISTING);
    return item === NULL ? fromList() : item;
  };
}

function pickByWeight(frame: Frame, node: Node): Evaluate {
  const [weigh, facts, random] = [valuesOf(frame, node), factsOf(node), frame.random as Random];
  const addUp = (): ReturnType<typeof weigh> => {
    const weighed = weigh();
    const { values, length } = weighed;
    let total = 0;
    for (let i = 0; i < length; i++) {
      if (!Number.isFinite(values[i] + total))
        throw new Fault(node.args[1].at, `a weight came to ${values[i] + total}`);
      total += Math.max(0, values[i]);
      values[i] = total;
    }
    return weighed;
  };
  const isShared = frame.isShared({ ...facts, draws: node.args.some((arg) => factsOf(arg).draws) });
  const runningTotals = isShared ? frame.once(facts, addUp) : addUp;
  return () => {
    const { items, values, length } = runningTotals();
    if (length === 0 || values[length - 1] === 0) return noneFor(node);
    const point = random.fraction() * values[length - 1];
    let [low, high] = [0, length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (values[middle] > point) high = middle;
      else low = middle + 1;
    }
    return items[low];
  };
}

/** The item with the greatest value. A tie goes by lot, or where nothing may be drawn to the first. */
function greatest(
  { random }: Frame,
  items: Int32Array,
  values: Float64Array,
  length: number,
  ties: List,
  none: number,
): number {
  const tied = ties.room(length);
  let most = Number.NEGATIVE_INFINITY;
  let count = 0;
  for (let i = 0; i < length; i++) {
    if (values[i] > most) {
      most = values[i];
      count = 0;
    }
    if (values[i] === most) tied[count++] = items[i];
  }
  return count === 0 ? none : tied[count > 1 && random ? random.below(count) : 0];
}

function best(frame: Frame, node: Node): Evaluate {
  const [score, ties, none] = [valuesOf(frame, node), new List(), noneFor(node)];
  return () => {
    const { items, values, length } = score();
    return greatest(frame, items, values, length, ties, none);
  };
}

function nearest(frame: Frame, node: Node): Evaluate {
  const { world } = frame;
  const [from, list] = node.args;
  const [centre, gather, ties] = [frame.value(from), frame.list(list, true), new List()];
  const [locateCentre, locateItem] = [locator(world, from.type), locator(world, node.type)];
  const mayHoldAsker = from.type.is === 'creature' && node.type.is === 'creature';
  let closeness = new Float64Array(16);
  return () => {
    const asker = centre();
    const { items, length } = gather();
    frame.spend(4 * length, node);
    if (length > closeness.length) closeness = new Float64Array(2 * length);
    const { x, y } = locateCentre(asker);
    for (let i = 0; i < length; i++) {
      const to = locateItem(items[i]);
      const dx = world.space.offsetX(x, to.x);
      const dy = world.space.offsetY(y, to.y);
      closeness[i] = mayHoldAsker && items[i] === asker ? Number.NaN : -(dx * dx + dy * dy);
    }
    return greatest(frame, items, closeness, length, ties, NULL);
  };
}

export const CHOICES: Builders['values'] = {
  pick: (frame, node) => (node.args.length > 1 ? pickByWeight(frame, node) : pickEvenly(frame, node)),
  best,
  nearest,
};
