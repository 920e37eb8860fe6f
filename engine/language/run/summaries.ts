/** The functions that sum a list up as one number. Of an empty list, all but `count`, `any` and `sum` give NaN. */

import { factsOf } from '../facts.ts';
import type { Node } from '../program.ts';
import { arrowOf, columnOf, filterOf } from './arrows.ts';
import type { Builders, Evaluate, Frame } from './frame.ts';
import { itemsOf } from './lists.ts';

/** `count` and `any`. */
function counting(frame: Frame, node: Node): Evaluate {
  const [list, test] = node.args;
  const most = node.op === 'any' ? 1 : 0x3fffffff;
  if (!test && list.op === 'where' && !factsOf(list).draws) return counting(frame, { ...list, op: node.op });
  if (!test && list.op === 'living') {
    const kinds = (list.kinds ?? []).map((name) => frame.world.speciesNamed(name));
    return () =>
      Math.min(
        most,
        kinds.reduce((sum, { count }) => sum + count, 0),
      );
  }
  if (!test) {
    const gather = frame.list(list, false);
    return () => Math.min(most, gather().length);
  }
  // Where the test can fail, whether `any` gets that far depends on the order.
  const [gather, filter] = [itemsOf(frame, node, most === 1 && factsOf(test).canFail), filterOf(frame, node)];
  return () => filter(gather(), most, undefined);
}

/** Works out a list function's arrow for each item. What it gives is used again at its next call. */
export function valuesOf(frame: Frame, node: Node): () => { items: Int32Array; values: Float64Array; length: number } {
  const [gather, each] = [itemsOf(frame, node, true), arrowOf(frame, node)];
  const columnNow = node.args[1] && columnOf(frame, node.slot, node.args[1]);
  const result = { items: new Int32Array(0) as Int32Array, values: new Float64Array(16), length: 0 };
  return () => {
    const { items, length } = gather();
    if (length > result.values.length) result.values = new Float64Array(2 * length);
    const { values } = result;
    const column = columnNow?.();
    if (column) for (let i = 0; i < length; i++) values[i] = column[items[i]];
    else for (let i = 0; i < length; i++) values[i] = each(items[i]);
    result.items = items;
    result.length = length;
    return result;
  };
}

function sum(values: Float64Array, length: number): number {
  let total = 0;
  for (let i = 0; i < length; i++) total += values[i];
  return total;
}

function extreme(values: Float64Array, length: number, sign: number): number {
  let most = length === 0 ? Number.NaN : sign * values[0];
  for (let i = 1; i < length; i++) most = Math.max(most, sign * values[i]);
  return sign * most;
}

const STATISTICS: Readonly<Record<string, (values: Float64Array, length: number) => number>> = {
  sum,
  mean: (values, length) => sum(values, length) / length,
  lowest: (values, length) => extreme(values, length, -1),
  highest: (values, length) => extreme(values, length, 1),
  sd(values, length) {
    const mean = sum(values, length) / length;
    let squares = 0;
    for (let i = 0; i < length; i++) squares += (values[i] - mean) * (values[i] - mean);
    return Math.sqrt(squares / length);
  },
  median(values, length) {
    const sorted = values.subarray(0, length).sort();
    return length === 0 || Number.isNaN(sorted[length - 1])
      ? Number.NaN
      : (sorted[(length - 1) >> 1] + sorted[length >> 1]) / 2;
  },
  gini(values, length) {
    const sorted = values.subarray(0, length).sort();
    if (length > 0 && sorted[0] === sorted[length - 1]) return 0;
    let weighted = 0;
    for (let i = 0; i < length; i++) weighted += (2 * i - length + 1) * sorted[i];
    return weighted / (length * sum(sorted, length));
  },
};

function statistic(frame: Frame, node: Node): Evaluate {
  const [gather, apply] = [valuesOf(frame, node), STATISTICS[node.op]];
  return () => {
    const { values, length } = gather();
    return apply(values, length);
  };
}

export const SUMMARIES: Builders['values'] = {
  count: counting,
  any: counting,
  ...Object.fromEntries(Object.keys(STATISTICS).map((op) => [op, statistic])),
};
