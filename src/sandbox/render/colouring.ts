/** Colours creatures by something other than their looks. */

import { Motion } from '../../../components/seams/steering.ts';
import { blendColours } from '../../../engine/base/colour.ts';
import type { World } from '../../../engine/ecs/world.ts';
import { clamp } from '../../../engine/math/exact.ts';
import { scramble } from '../../../engine/math/hasher.ts';
import { NamedValues, rangeOf } from '../../../engine/state/named-values.ts';
import { type Appearance, DEFAULT_COLOURS } from './looks.ts';
import { RAMP } from './palette.ts';

function onRamp(share: number): number {
  return share < 0.5 ? blendColours(RAMP[0], RAMP[1], 2 * share) : blendColours(RAMP[1], RAMP[2], 2 * share - 1);
}

/** `by` is species, lineage (the founder) or a quantity, which runs from the species' lowest to its highest. */
export function recoloured(world: World, look: Appearance, by: string): Appearance {
  const { species } = look;
  const quantity = new NamedValues(world, species).quantities().get(by);
  // Food keeps its looks, unless the quantity is one of its own traits'.
  if (!species.makeup.has(Motion) && !quantity?.ofTrait) return look;
  if (by === 'species') return { ...look, colourOf: () => DEFAULT_COLOURS[species.index % DEFAULT_COLOURS.length] };
  if (by === 'lineage')
    return { ...look, colourOf: (entity) => (scramble(world.lineage.founder[entity]) & 0xffffff) | 0x404040 };
  if (!quantity) return look;
  const { read, range: [low, high] = rangeOf(species.living(), read) } = quantity;
  return { ...look, colourOf: (entity) => onRamp(clamp((read(entity) - low) / (high - low || 1), 0, 1)) };
}
