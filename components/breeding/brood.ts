import { quantity, wholeNumber } from '../../engine/define/params.ts';
import { defineTrait } from '../../engine/define/trait.ts';
import { neverReaches } from '../body/energy.ts';
import { Forager } from '../minds/forager.ts';
import { Breeding } from '../seams/breeding.ts';
import { Antennae } from '../senses/antennae.ts';

export const Brood = defineTrait({
  name: 'brood',
  about: 'On bringing food home, pays for one more of its kind to be raised there.',
  params: {
    cost: quantity({ default: 20, min: 0, unit: 'energy', about: 'What it pays, and what the newborn starts with' }),
    limit: wholeNumber({ default: 100, min: 0, about: 'None is raised while this many are alive' }),
  },
  needs: [Forager],
  unused: ({ cost }, makeup) => ({
    trait:
      (makeup.params(Antennae).home.length === 0 && 'its antennae know no home') || neverReaches(makeup, cost, true),
  }),
  fills: [Breeding],
});
