import { TileUse } from '../engine/core.ts';
import { choice, speciesList } from '../engine/params.ts';
import { defineTrait } from '../engine/trait.ts';
import { Energy } from './energy.ts';

export const Graze = defineTrait({
  name: 'graze',
  about: 'Eats the food on its tile.',
  params: {
    eats: speciesList({ about: 'What it eats' }),
    priority: choice(['oldest', 'youngest', 'strongest'], {
      default: 'oldest',
      about: 'Which of its species gets contested food; between species it goes by lot',
    }),
  },
  needs: [Energy],
  fills: [TileUse],
});
