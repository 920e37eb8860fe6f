import { quantity } from '../../engine/define/params.ts';
import { defineTrait } from '../../engine/define/trait.ts';
import { PI } from '../../engine/math/exact.ts';
import { Energy } from '../body/energy.ts';
import { bodyPart } from '../seams/overlay.ts';
import { Bounces, Intent, Motion } from '../seams/steering.ts';
import { scatterVelocity, Velocity } from './velocity.ts';

export const Thrust = defineTrait({
  name: 'thrust',
  about: 'Glides with no friction, thrusts at an angle to its heading, and bounces off solid cores.',
  params: {
    maxVelocity: quantity({
      length: 2,
      default: 80,
      min: 0,
      max: 10_000,
      about: 'Its top speed is this over its radius',
    }),
    maxAcceleration: quantity({
      length: 1,
      default: 1,
      min: 0,
      max: 1000,
      about: 'In a tick; ten times this in a collision',
    }),
    maxTurn: quantity({
      default: 0.05,
      min: 0,
      max: PI,
      unit: 'radians',
      about: 'In a tick, for heading and thrust angle each',
    }),
    push: quantity({ default: 100, min: 0, max: 10_000, about: 'Multiplies the offset from what it collides with' }),
    leastRebound: quantity({
      length: 1,
      default: 0.5,
      min: 0,
      max: 1000,
      about: 'However gently it collides, it may leave this fast',
    }),
    collisionCost: quantity({ default: 0.01, min: 0, unit: 'energy', about: 'Paid for each tick spent colliding' }),
    neighbourhood: quantity({
      length: 1,
      default: 200,
      min: 0,
      max: 20_000,
      about: 'It collides with nothing whose centre is further off',
    }),
    startSpeed: quantity({
      length: 1,
      default: 2.5,
      min: 0,
      max: 1000,
      about: "Each axis of a new one's velocity is random up to this",
    }),
  },
  columns: {
    thrustAngle: { type: 'f64' },
    justCollided: { type: 'u8', shown: 'flag' },
    /** New velocities wait here until every old one has been read. */
    nextVx: { type: 'f64', shown: 'never', keeps: 'derived' },
    nextVy: { type: 'f64', shown: 'never', keeps: 'derived' },
  },
  uses: [Intent, Velocity],
  needs: [Energy],
  fills: [Motion, Bounces],
  offers: ({ maxTurn, maxAcceleration }) => [Motion.with({ maxTurn, maxThrust: maxAcceleration })],
  born(world, entity, { random, makeup }): void {
    world.body.heading[entity] = random.between(-PI, PI);
    scatterVelocity(world, entity, makeup.params(Thrust).startSpeed);
  },
  overlays: {
    bump: bodyPart('A red ring round its core while it is colliding', (world, entity, pen): void => {
      const { x, y, radius } = world.body;
      if (world.columns(Thrust).justCollided[entity])
        pen.shape('band', x[entity], y[entity], 0.68 * radius[entity], 0, 0xff3b30, 0.9);
    }),
  },
});
