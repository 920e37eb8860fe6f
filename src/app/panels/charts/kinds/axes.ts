import type { QuantityLabel } from '../../../../sandbox/charts/quantity.ts';
import type { Axis, Range } from '../figure/figure.ts';

export function labelOf({ name, unit }: QuantityLabel): string {
  return unit ? `${name} (${unit})` : name;
}

/** The lowest and highest of those that are finite, or 0 for both if none is. */
export function extent(values: Iterable<number>): Range {
  let [low, high] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
  for (const value of values) if (Number.isFinite(value)) [low, high] = [Math.min(low, value), Math.max(high, value)];
  return low > high ? [0, 0] : [low, high];
}

export function tickAxis(ticks: Iterable<number>): Axis {
  const [first, last] = extent(ticks);
  return { label: 'tick', range: [first, Math.max(first + 1, last)], whole: true };
}

export function quantityAxis(quantity: QuantityLabel, range: Range, whole = false): Axis {
  const { labels } = quantity;
  return { label: labelOf(quantity), range: labels ? [-0.5, labels.length - 0.5] : range, words: labels, whole };
}

export function percent(share: number): string {
  return `${share > 0 && share < 0.01 ? (100 * share).toPrecision(1) : Math.round(100 * share)}%`;
}

/** A cell of a table, which is empty where there is no number. */
export function cell(value: number | undefined, quantity?: QuantityLabel): number | string | undefined {
  return value !== undefined && Number.isFinite(value) ? (quantity?.labels?.[value] ?? value) : undefined;
}
