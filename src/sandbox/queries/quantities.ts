import type { Quantity } from '../../../engine/define/trait.ts';
import type { Species } from '../../../engine/ecs/species.ts';
import type { World } from '../../../engine/ecs/world.ts';
import { clamp } from '../../../engine/math/exact.ts';
import { NamedValues, rangeOf } from '../../../engine/state/named-values.ts';

export interface Histogram {
  readonly low: number;
  readonly high: number;
  /** For even bins from `low` to `high`. */
  readonly counts: readonly number[];
  /** For a choice or a switch: the word for each bin. */
  readonly labels?: readonly string[];
}

const BINS = 24;
/** Those that people look for first, after its own variables. The rest follow in the order of the table. */
const FIRST = ['genes', 'energy', 'age', 'generation', 'children'];

export function quantityNames(world: World, species: Species): string[] {
  const quantities = new NamedValues(world, species).quantities();
  const rest = [...quantities].sort(([, a], [, b]) => +b.ofTrait - +a.ofTrait).map(([name]) => name);
  return [
    ...new Set([
      ...[...species.makeup.vars.map(({ name }) => name), ...FIRST].filter((name) => quantities.has(name)),
      ...rest,
    ]),
  ];
}

export function histogramOf(
  entities: readonly number[],
  { read, labels, range = rangeOf(entities, read) }: Quantity,
): Histogram {
  if (labels) {
    const counts = labels.map(() => 0);
    for (const entity of entities) counts[read(entity)]++;
    return { low: -0.5, high: labels.length - 0.5, counts, labels };
  }
  const [low, high] = [range[0], range[1] > range[0] ? range[1] : range[0] + 1];
  const counts = new Array<number>(BINS).fill(0);
  for (const entity of entities) counts[clamp(Math.floor(((read(entity) - low) / (high - low)) * BINS), 0, BINS - 1)]++;
  return { low, high, counts };
}
