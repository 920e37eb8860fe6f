import { quantity } from '../../engine/define/params.ts';
import { defineTrait } from '../../engine/define/trait.ts';
import { PI } from '../../engine/math/exact.ts';
import { Energy } from '../body/energy.ts';
import { Intent, Mind, Motion } from '../seams/steering.ts';
import { Velocity } from './velocity.ts';

export const Swim = defineTrait({
  name: 'swim',
  about: 'Thrusts along its heading, forwards or backwards, against a drag that grows with its size and speed.',
  params: {
    maxThrust: quantity({ length: 1, default: 2, min: 0, max: 1000, about: 'Greatest change of speed in a tick' }),
    maxTurn: quantity({ default: 0.3, min: 0, max: PI, unit: 'radians', about: 'Greatest turn in a tick' }),
    friction: quantity({
      length: -3,
      default: 1 / 1024,
      min: 0,
      max: 1,
      about: 'It loses friction x radius x speed² of its velocity',
    }),
    density: quantity({ length: -3, default: 0.0001, min: 0, max: 1, about: 'It pays density x radius² x thrust' }),
    angularMomentum: quantity({
      default: 0,
      min: 0,
      max: 0.99,
      about: "The share of last tick's spin that carries on; the rest is the turn that it wants",
    }),
  },
  columns: { spin: { type: 'f64' } },
  uses: [Intent, Velocity],
  needs: [Energy],
  fills: [Motion],
  offers: ({ maxTurn, maxThrust }) => [Motion.with({ maxTurn, maxThrust })],
  unused: (_params, makeup) => ({ angularMomentum: !makeup.has(Mind) && 'it has no mind to turn it' }),
  born(world, entity, { random }): void {
    world.body.heading[entity] = random.between(-PI, PI);
  },
});
