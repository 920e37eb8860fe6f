/** The page's first download has this, so it imports none of the engine's code. */
import type { Measure } from '../../../engine/define/trait.ts';

/** `tick`, the scenario's own measures, and then "species.measure" for each species in name order. */
export interface Measures {
  tick: number;
  [name: string]: Measure;
}

/** Rounded, for people to read. */
export function formatMeasure(value: Measure): string {
  if (typeof value !== 'number') return value ?? '-';
  if (Number.isInteger(value)) return String(value);
  return Math.abs(value) < 1 ? value.toPrecision(3) : value.toFixed(2);
}

/** The ledger's four totals a species, which are left out of what people read. */
export function isLedgerTotal(measure: string): boolean {
  return /\.(entered|taken|given|left)$/.test(measure);
}
