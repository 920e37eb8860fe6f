import { PI } from '../engine/math.ts';
import { quantity } from '../engine/params.ts';
import { defineTrait } from '../engine/trait.ts';
import { Mind, Motion } from './steering.ts';

export const Wander = defineTrait({
  name: 'wander',
  about: 'Turns at random, and goes at full thrust.',
  params: {
    turn: quantity({
      default: PI,
      min: 0,
      max: PI,
      unit: 'radians',
      about: 'The widest turn that it wants, either way',
    }),
  },
  needs: [Motion],
  fills: [Mind],
});
