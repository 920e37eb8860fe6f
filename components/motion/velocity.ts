import { numbers, quantity } from '../../engine/define/params.ts';
import { defineComponent, defineOverride } from '../../engine/define/trait.ts';
import type { World } from '../../engine/ecs/world.ts';
import { Motion } from '../seams/steering.ts';

export function scatterVelocity(world: World, entity: number, most: number): void {
  const { vx, vy } = world.columns(Velocity);
  const { random } = world.speciesOf(entity);
  vx[entity] = random.between(-most, most);
  vy[entity] = random.between(-most, most);
}

/** In world units a tick. */
export const Velocity = defineComponent({
  name: 'velocity',
  columns: { vx: { type: 'f64' }, vy: { type: 'f64' } },
  switchedOff(world, entity, trait): void {
    const { vx, vy } = world.columns(Velocity);
    if (trait.fills?.includes(Motion)) vx[entity] = vy[entity] = 0;
  },
  overrides: {
    randomVelocity: defineOverride({
      param: quantity({
        length: 1,
        min: 0,
        max: 1000,
        about: 'Draws each axis of its velocity at random, up to this either way',
      }),
      apply: scatterVelocity,
    }),
    velocity: defineOverride({
      param: numbers(['x', 'y'], { length: 1, about: 'Its velocity, in world units a tick' }),
      apply(world, entity, [x, y]): void {
        const { vx, vy } = world.columns(Velocity);
        vx[entity] = x;
        vy[entity] = y;
      },
    }),
  },
});
