import type { World } from '../../../engine/ecs/world.ts';
import { rangeOf } from '../../../engine/state/named-values.ts';
import type { Sample } from '../timeline/recordings.ts';
import { type QuantityLabel, readerOf } from './quantity.ts';

export const MOST_BINS = 64;
/** Two to the power of -40. */
const LEAST_WIDTH = 1 / 0x10000000000;

/** A bin's width is a power of two and its edges are multiples of that, so a narrow one lies within one wider one. */
interface Bins {
  readonly low: number;
  readonly high: number;
  readonly width: number;
  readonly whole: boolean;
  readonly mean: number;
  /** From the bin that holds `low`. */
  readonly counts: Uint32Array;
}

/** One quantity among the living at one moment: in bins, or by the words of a choice. */
export interface Distribution {
  readonly bins?: Bins;
  readonly choices?: ReadonlyMap<string, number>;
}

export interface HeatMap {
  readonly quantity: QuantityLabel;
  /** The lower edge of the first row, and the height of each. A choice has a row for each word. */
  readonly low: number;
  readonly step: number;
  readonly rows: number;
  readonly columns: readonly { readonly tick: number; readonly counts: Uint32Array; readonly mean?: number }[];
}

function widthFor(low: number, high: number, least: number): number {
  let width = least;
  while (!(Math.floor(high / width) - Math.floor(low / width) < MOST_BINS)) width *= 2;
  return width;
}

export function distributionOf(world: World, species: string, quantity: string): Distribution {
  const reader = readerOf(world, species, quantity);
  const values = reader?.species.living().map(reader.read).filter(Number.isFinite) ?? [];
  if (values.length === 0) return {};
  if (reader?.labels) {
    const counts = reader.labels.map(() => 0);
    for (const value of values) counts[value]++;
    return { choices: new Map(reader.labels.map((word, i) => [word, counts[i]])) };
  }
  const [low, high] = rangeOf(values, (value) => value);
  const width = widthFor(low, high, LEAST_WIDTH);
  const [counts, first] = [new Uint32Array(MOST_BINS), Math.floor(low / width)];
  for (const value of values) counts[Math.floor(value / width) - first]++;
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  return { bins: { low, high, width, whole: values.every(Number.isInteger), mean, counts } };
}

/** Puts every sample in one set of rows, which is exact. */
export function heatMapOf(quantity: QuantityLabel, samples: readonly Sample<Distribution>[]): HeatMap {
  const { labels } = quantity;
  if (labels) {
    const columns = samples.map(({ tick, value }) => ({
      tick,
      counts: Uint32Array.from(labels, (word) => value.choices?.get(word) ?? 0),
    }));
    return { quantity, low: -0.5, step: 1, rows: labels.length, columns };
  }
  const all = samples.flatMap(({ value }) => value.bins ?? []);
  const [low, high] =
    all.length > 0 ? [Math.min(...all.map((one) => one.low)), Math.max(...all.map((one) => one.high))] : [0, 0];
  const whole = all.every((one) => one.whole);
  const step = widthFor(low, high, whole ? 1 : low === high ? 1 / MOST_BINS : LEAST_WIDTH);
  const first = Math.floor(low / step);
  const rows = Math.floor(high / step) - first + 1;
  const columns = samples.map(({ tick, value: { bins } }) => {
    const counts = new Uint32Array(rows);
    bins?.counts.forEach((count, i) => {
      if (count > 0) counts[Math.floor(((Math.floor(bins.low / bins.width) + i) * bins.width) / step) - first] += count;
    });
    return { tick, counts, mean: bins?.mean };
  });
  // A whole number stands in the middle of its row.
  return { quantity, low: first * step - (whole ? 0.5 : 0), step, rows, columns };
}
