import { flag, optional, quantity, speciesList, wholeNumber } from '../../engine/define/params.ts';
import { defineTrait, type Overlay } from '../../engine/define/trait.ts';
import { paramsFor } from '../../engine/ecs/own-params.ts';
import { cos, sin, TAU } from '../../engine/math/exact.ts';
import { SensesCreatures } from '../seams/diet.ts';
import { Readings, Sense } from '../seams/senses.ts';

export const FEELERS = 'feelers';
export const MOST_FEELERS = 64;

const rays: Overlay = {
  about: 'Each feeler, as long as its reading: red for a creature, bright for food, faint for nothing',
  draw(world, species, entities, pen): void {
    const { x, y, heading } = world.body;
    const { values } = species.block(FEELERS);
    for (const entity of entities) {
      const { count, range } = paramsFor(world, entity, Feelers);
      if (range * pen.scale < 12) continue;
      pen.drawFor?.(entity);
      for (let i = 0; i < count; i++) {
        const reading = values[world.identity.row[entity] * count + i];
        const [angle, reach] = [heading[entity] + (i * TAU) / count, Math.abs(reading) * range];
        const [colour, opacity] = reading < 0 ? [0xf2635f, 0.85] : [0xdde6ed, reading < 1 ? 0.45 : 0.12];
        pen.line(x[entity], y[entity], reach * sin(angle), -reach * cos(angle), 1 / pen.scale, colour, opacity);
      }
    }
  },
};

export const Feelers = defineTrait({
  name: 'feelers',
  about:
    'Casts rays evenly around it. Each reads 1 for nothing, down to 0 for close food, and on to -1 for a close creature.',
  params: {
    count: wholeNumber({
      default: 8,
      min: 1,
      max: MOST_FEELERS,
      timing: 'restart',
      about: 'How many; the first points ahead',
    }),
    range: quantity({
      length: 1,
      default: 80,
      min: 0.001,
      max: 10_000,
      about: 'Only what has its centre nearer than this is felt',
    }),
    food: optional(speciesList({ about: 'What reads as food; what it grazes on if left out' })),
    creatures: speciesList({ default: [], about: 'What reads as a creature' }),
    stopsAtWalls: flag({ default: false, about: 'What is behind a wall is not felt' }),
    feelsWalls: flag({
      default: false,
      about: 'It stops at a wall or a walled edge, and reads that as it does a creature',
    }),
  },
  uses: [Readings],
  fills: [Sense, SensesCreatures],
  offers: ({ count, creatures }) => [
    Sense.with({ name: FEELERS, length: count }),
    SensesCreatures.with({ species: creatures, param: 'feelers.creatures' }),
  ],
  overlays: { feelers: rays },
});
