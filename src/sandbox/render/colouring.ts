/** Colours creatures by something other than their looks. */
import { Motion } from '../../../components/seams/steering.ts';
import { blendColours } from '../../../engine/base/colour.ts';
import type { World } from '../../../engine/ecs/world.ts';
import { clamp } from '../../../engine/math/exact.ts';
import { scramble } from '../../../engine/math/hasher.ts';
import { quantitiesOf, rangeOf } from '../queries/quantities.ts';
import { type Appearance, DEFAULT_COLOURS } from './looks.ts';
import { RAMP } from './palette.ts';

function onRamp(share: number): number {
  return share < 0.5 ? blendColours(RAMP[0], RAMP[1], 2 * share) : blendColours(RAMP[1], RAMP[2], 2 * share - 1);
}

/** `by` is species, lineage (the founder) or a quantity, which runs from the species' lowest to its highest. */
export function recoloured(world: World, look: Appearance, by: string): Appearance {
  const { species } = look;
  if (!species.makeup.has(Motion)) return look;
  if (by === 'species') return { ...look, colourOf: () => DEFAULT_COLOURS[species.index % DEFAULT_COLOURS.length] };
  if (by === 'lineage')
    return { ...look, colourOf: (entity) => (scramble(world.lineage.founder[entity]) & 0xffffff) | 0x404040 };
  const read = quantitiesOf(world, species).get(by);
  if (!read) return look;
  const [low, high] = by === 'genes' ? [0, 1] : rangeOf(species.living(), read);
  return { ...look, colourOf: (entity) => onRamp(clamp((read(entity) - low) / (high - low || 1), 0, 1)) };
}
