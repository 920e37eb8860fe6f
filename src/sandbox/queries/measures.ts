import type { Measure } from '../../../engine/define/trait.ts';
import { energyHeld, turnoverOf } from '../../../engine/ecs/ledger.ts';
import type { World } from '../../../engine/ecs/world.ts';

/** `tick`, then "species.measure" for each species in name order. */
export interface Measures {
  tick: number;
  [name: string]: Measure;
}

export function measureWorld(world: World): Measures {
  const measures: Measures = { tick: world.tick };
  for (const species of world.species) {
    const { name, count, totals } = species;
    measures[`${name}.count`] = count;
    measures[`${name}.meanEnergy`] = count === 0 ? null : energyHeld(world, species.living()) / count;
    measures[`${name}.births`] = totals.births;
    measures[`${name}.deaths`] = totals.deaths;
    for (const [key, value] of Object.entries(turnoverOf(world, species))) measures[`${name}.${key}`] = value;
    for (const component of species.components) {
      for (const [key, value] of Object.entries(component.measure?.(world, species) ?? {}))
        measures[`${name}.${key}`] = value;
    }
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
