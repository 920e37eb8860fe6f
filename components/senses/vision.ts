import { flag, optional, quantity, speciesList } from '../../engine/define/params.ts';
import { defineTrait } from '../../engine/define/trait.ts';
import { paramsFor } from '../../engine/ecs/own-params.ts';
import { eachEntity } from '../seams/overlay.ts';

export const Vision = defineTrait({
  name: 'vision',
  about: 'Lets its behaviours perceive what overlaps it, and what lies in the half-plane ahead.',
  params: {
    range: quantity({ length: 1, default: 100, min: 0, max: 10_000, about: "From its own centre to the other's rim" }),
    neighbourhood: quantity({
      length: 1,
      default: 200,
      min: 0,
      max: 20_000,
      about: 'Nothing whose centre is further off is perceived',
    }),
    sees: optional(speciesList({ about: 'What it can perceive; everything if left out' })),
    stopsAtWalls: flag({ default: false, about: 'What has its centre behind a wall is not seen' }),
  },
  overlays: {
    sight: {
      about: 'The field of view',
      draw: eachEntity((world, entity, pen): void => {
        const { body } = world;
        pen.shape(
          'half',
          body.x[entity],
          body.y[entity],
          paramsFor(world, entity, Vision).range,
          body.heading[entity],
          0xffffff,
          0.035,
        );
      }),
    },
  },
});
