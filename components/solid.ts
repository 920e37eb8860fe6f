import { flag } from '../engine/params.ts';
import { defineOverride, defineTrait } from '../engine/trait.ts';
import { bodyPart } from './overlay.ts';

export const Solid = defineTrait({
  name: 'solid',
  about: 'Has a core, of half its radius, that others collide with.',
  params: {},
  columns: { solid: { type: 'u8', shown: 'flag' } },
  born(world, entity): void {
    world.columns(Solid).solid[entity] = 1;
  },
  overrides: {
    solid: defineOverride({
      param: flag({ about: 'Whether others collide with it' }),
      apply(world, entity, solid): void {
        world.columns(Solid).solid[entity] = +solid;
      },
    }),
  },
  overlays: {
    core: bodyPart('Its core, which is faint while it is not solid', (world, entity, pen): void => {
      const { x, y, radius, colour } = world.body;
      const opacity = world.columns(Solid).solid[entity] ? 0.9 : 0.15;
      pen.shape('disc', x[entity], y[entity], radius[entity] / 2, 0, (colour[entity] || 0x8b96a3) & 0xffffff, opacity);
    }),
  },
});
