/** Colours creatures by something other than their looks. */

import { isMobile } from '../../../components/seams/steering.ts';
import type { World } from '../../../engine/ecs/world.ts';
import { clamp } from '../../../engine/math/exact.ts';
import { scramble } from '../../../engine/math/hasher.ts';
import { NamedValues, rangeOf } from '../../../engine/state/named-values.ts';
import { type Appearance, shadingByChoice } from './looks.ts';
import { DEFAULT_COLOURS, onRamp, RAMP } from './palette.ts';

/** `by` is species, lineage (the founder) or a quantity, which runs from the species' lowest to its highest. */
export function recoloured(world: World, look: Appearance, by: string): Appearance {
  const { species } = look;
  const quantity = new NamedValues(world, species).quantities().get(by);
  // Food keeps its looks, unless the quantity is one of its own traits'.
  if (!isMobile(species.makeup) && !species.makeup.byRules.ruled && !quantity?.ofTrait) return look;
  const plain = { ...look, key: undefined };
  if (by === 'species') return { ...plain, colourOf: () => DEFAULT_COLOURS[species.index % DEFAULT_COLOURS.length] };
  if (by === 'lineage')
    return { ...plain, colourOf: (entity) => (scramble(world.lineage.founder[entity]) & 0xffffff) | 0x404040 };
  if (!quantity) return look;
  if (quantity.labels) return { ...look, ...shadingByChoice(by, quantity.labels, quantity.read) };
  const { read, range: [low, high] = rangeOf(species.living(), read) } = quantity;
  return { ...plain, colourOf: (entity) => onRamp(RAMP, clamp((read(entity) - low) / (high - low || 1), 0, 1)) };
}
