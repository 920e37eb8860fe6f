import type { Measure } from '../../../engine/define/trait.ts';
import type { World } from '../../../engine/ecs/world.ts';
import { NamedValues } from '../../../engine/state/named-values.ts';
import { measured } from './expressions.ts';

/** `tick`, the scenario's own measures, and then "species.measure" for each species in name order. */
export interface Measures {
  tick: number;
  [name: string]: Measure;
}

export function measureWorld(world: World): Measures {
  const measures: Measures = { tick: world.tick };
  for (const { name, program } of world.plan.measures ?? []) measures[name] = measured(world, program);
  for (const species of world.species) {
    for (const [key, value] of Object.entries(new NamedValues(world, species).measures()))
      measures[`${species.name}.${key}`] = value;
  }
  return measures;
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
