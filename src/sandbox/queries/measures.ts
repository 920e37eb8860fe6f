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

/** The two parts of a name such as "hare.diedOf:eaten", or nothing for any other measure. */
export function causeMeasured(measure: string): { species: string; cause: string } | undefined {
  const [, species, cause] = /^([^.]+)\.diedOf:(.*)$/s.exec(measure) ?? [];
  return species === undefined ? undefined : { species, cause };
}

/** For a table whose columns are fixed. A cause of death that has no column counts as `other`, so that they still add
 * up, and any other measure that is lacking is null. */
export function inColumns(columns: readonly string[], measures: Measures): Measures {
  const row: Measures = { tick: measures.tick };
  for (const name of columns) {
    const species = causeMeasured(name)?.species;
    const lacking = species !== undefined && Object.hasOwn(measures, `${species}.deaths`) ? 0 : null;
    row[name] = Object.hasOwn(measures, name) ? measures[name] : lacking;
  }
  for (const name of Object.keys(measures)) {
    const species = Object.hasOwn(row, name) ? undefined : causeMeasured(name)?.species;
    const other = `${species}.diedOf:other`;
    if (species !== undefined && Object.hasOwn(row, other)) row[other] = Number(row[other]) + Number(measures[name]);
  }
  return row;
}
