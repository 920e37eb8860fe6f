import { choice, optional, quantity, speciesList } from '../engine/params.ts';
import { defineTrait } from '../engine/trait.ts';
import { Energy } from './energy.ts';

export const Graze = defineTrait({
  name: 'graze',
  about: 'Eats the food on its tile or, if it does not keep to tiles, all whose centre is inside its body.',
  params: {
    eats: speciesList({ about: 'What it eats' }),
    priority: choice(['oldest', 'youngest', 'strongest'], {
      default: 'oldest',
      about: 'Which of its species gets contested food; between species it goes by lot',
    }),
    mouthful: optional(quantity({ min: 0, unit: 'energy', about: 'The most that it takes from one item in a tick' })),
  },
  columns: {
    /** The last tick in which it reached food, even if it had no room for any. */
    lastMeal: { type: 'f64' },
  },
  needs: [Energy],
});
