import { type Histogram, histogramOf } from '../queries/quantities.ts';
import type { QuantityLabel, Reader } from './quantity.ts';

/** A histogram, with values that its creatures really hold, which the edges of its bins need not be. */
export interface Bars extends Histogram {
  readonly quantity: QuantityLabel;
  readonly least: number;
  readonly greatest: number;
  /** The middle one of those in the fullest bin. */
  readonly commonest: number;
}

export function barsOf(reader: Reader): Bars {
  const living = reader.species.living();
  const histogram = histogramOf(living, reader);
  const { counts } = histogram;
  const values = Float64Array.from(living, (entity) => reader.read(entity)).sort();
  const fullest = counts.indexOf(Math.max(...counts));
  const below = counts.slice(0, fullest).reduce((sum, count) => sum + count, 0);
  const [least, commonest, greatest] = [0, below + (counts[fullest] >> 1), values.length - 1].map(
    (i) => values[i] ?? 0,
  );
  return { ...histogram, quantity: reader.label, least, greatest, commonest };
}
