import { choice, flag, optional, quantity, speciesList } from '../../engine/define/params.ts';
import { defineTrait } from '../../engine/define/trait.ts';
import { Energy } from '../body/energy.ts';
import { Diet } from '../seams/diet.ts';

export const Graze = defineTrait({
  name: 'graze',
  about: 'Eats the food on its tile or, if it does not keep to tiles, all whose centre is inside its body.',
  params: {
    eats: speciesList({ about: 'What it eats: food, or creatures, which die once emptied' }),
    scavenges: speciesList({ default: [], about: 'The species whose corpses it eats' }),
    priority: choice(['oldest', 'youngest', 'strongest', 'random'], {
      default: 'oldest',
      about: 'Which of its species gets contested food; between species it goes by lot',
    }),
    mouthful: optional(quantity({ min: 0, unit: 'energy', about: 'The most that it takes from one item in a tick' })),
    oneATick: flag({ default: false, about: 'It eats from at most one item in a tick' }),
    gain: optional(quantity({ min: 0, unit: 'energy', about: 'Whatever it eats counts as holding exactly this' })),
  },
  columns: {
    /** The last tick in which it reached food, even if it had no room for any. */
    lastMeal: { type: 'f64' },
  },
  needs: [Energy],
  fills: [Diet],
  offers: ({ eats }) => [Diet.with({ species: eats, param: 'graze.eats', suits: 'food' })],
});
