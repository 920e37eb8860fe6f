import { quantity, wholeNumber } from '../../engine/define/params.ts';
import { defineTrait } from '../../engine/define/trait.ts';
import { Forager } from '../minds/forager.ts';
import { Breeding } from '../seams/breeding.ts';

export const Brood = defineTrait({
  name: 'brood',
  about: 'On bringing food home, pays for one more of its kind to be raised there.',
  params: {
    cost: quantity({ default: 20, min: 0, unit: 'energy', about: 'What it pays, and what the newborn starts with' }),
    limit: wholeNumber({ default: 100, min: 0, about: 'None is raised while this many are alive' }),
  },
  needs: [Forager],
  fills: [Breeding],
});
