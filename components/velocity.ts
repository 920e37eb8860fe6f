import { numbers } from '../engine/params.ts';
import { defineComponent, defineOverride } from '../engine/trait.ts';

/** In world units a tick. */
export const Velocity = defineComponent({
  name: 'velocity',
  columns: { vx: { type: 'f64' }, vy: { type: 'f64' } },
  overrides: {
    velocity: defineOverride({
      param: numbers(['x', 'y'], { about: 'Its velocity, in world units a tick' }),
      apply(world, entity, [x, y]): void {
        const { vx, vy } = world.columns(Velocity);
        vx[entity] = x;
        vy[entity] = y;
      },
    }),
  },
});
