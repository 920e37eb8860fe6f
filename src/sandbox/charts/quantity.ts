import type { Quantity } from '../../../engine/define/trait.ts';
import type { Species } from '../../../engine/ecs/species.ts';
import type { World } from '../../../engine/ecs/world.ts';
import { NamedValues } from '../../../engine/state/named-values.ts';

/** What an axis or a key says of a quantity. */
export interface QuantityLabel {
  readonly name: string;
  readonly unit?: string;
  /** If it is one of a few choices: their words, by its value. */
  readonly labels?: readonly string[];
}

export interface Reader extends Quantity {
  readonly species: Species;
  readonly label: QuantityLabel;
}

/** Nothing, if the world has no such species or quantity just now. It holds good until the next birth or tick. */
export function readerOf(world: World, speciesName: string, name: string): Reader | undefined {
  const species = world.species.find((one) => one.name === speciesName);
  const quantity = species && new NamedValues(world, species).quantities().get(name);
  if (!species || !quantity) return undefined;
  const unit = name === 'age' ? 'ticks' : species.makeup.vars.find((one) => one.name === name)?.look.unit;
  return { ...quantity, species, label: { name, unit, labels: quantity.labels } };
}
