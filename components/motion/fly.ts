import { quantity } from '../../engine/define/params.ts';
import { defineTrait } from '../../engine/define/trait.ts';
import { PI } from '../../engine/math/exact.ts';
import { Intent, Motion, TurnsAtOnce } from '../seams/steering.ts';
import { Velocity } from './velocity.ts';

export const Fly = defineTrait({
  name: 'fly',
  about: 'Moves along its heading at a steady speed, turning at once and paying nothing.',
  params: { speed: quantity({ default: 1, min: 0, max: 1000, length: 1, about: 'World units a tick' }) },
  uses: [Intent, Velocity],
  fills: [Motion, TurnsAtOnce],
  offers: () => [Motion.with({ maxTurn: PI, maxThrust: 0 })],
  born(world, entity, { random }): void {
    world.body.heading[entity] = random.between(-PI, PI);
  },
});
