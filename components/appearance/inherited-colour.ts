import { OWN_COLOUR } from '../../engine/base/colour.ts';
import { NOBODY } from '../../engine/define/core.ts';
import { wholeNumber } from '../../engine/define/params.ts';
import { defineTrait } from '../../engine/define/trait.ts';
import { clamp } from '../../engine/math/exact.ts';

/** As far up as down. What would pass either end is reflected back. */
function evenly(level: number, drift: number, lot: number): number {
  const shifted = level - drift + Math.floor(lot * (2 * drift + 1));
  return shifted < 0 ? -1 - shifted : shifted > 255 ? 511 - shifted : shifted;
}

/** Any of 2 x drift levels, which are moved along to fit between the ends. */
function withinRange(level: number, drift: number, lot: number): number {
  return clamp(level - drift, 0, 256 - 2 * drift) + Math.floor(lot * 2 * drift);
}

export const InheritedColour = defineTrait({
  name: 'inheritedColour',
  about: "Founders get random colours, and children nearly their parent's, so that families can be told apart.",
  birthOnly: true,
  params: {
    drift: wholeNumber({
      default: 10,
      min: 0,
      max: 128,
      about: 'Each of red, green and blue, out of 255, shifts by up to this',
    }),
  },
  born(world, entity, { makeup }, parent): void {
    const drift = parent === NOBODY ? 128 : makeup.params(InheritedColour).drift;
    const inherited = parent === NOBODY ? 0 : world.body.colour[parent];
    // Drawn by lot, so that twins come out alike and the species' own stream is left as it was.
    const key = world.keyOf(parent === NOBODY ? entity : parent);
    let colour = OWN_COLOUR;
    for (let shift = 0; shift <= 16; shift += 8) {
      const drifted = makeup.fairHeredity && parent !== NOBODY ? evenly : withinRange;
      colour |= drifted((inherited >> shift) & 255, drift, world.lot(key, shift)) << shift;
    }
    world.body.colour[entity] = colour;
  },
});
