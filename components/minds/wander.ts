import { quantity } from '../../engine/define/params.ts';
import { defineTrait } from '../../engine/define/trait.ts';
import { PI } from '../../engine/math/exact.ts';
import { Mind, Motion } from '../seams/steering.ts';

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
