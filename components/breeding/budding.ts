import { flag, fraction, quantity } from '../../engine/define/params.ts';
import { defineTrait } from '../../engine/define/trait.ts';
import { Energy, neverReaches } from '../body/energy.ts';
import { Breeding } from '../seams/breeding.ts';

export const Budding = defineTrait({
  name: 'budding',
  about: 'Splits off a clone that takes half of its energy.',
  params: {
    at: quantity({ default: 200, min: 0, unit: 'energy', about: 'Least energy needed to bud' }),
    chance: fraction({ default: 1, about: 'The chance that it then does, each tick' }),
    roundDown: flag({ default: false, about: 'Rounds both halves down to whole units, losing the rest' }),
  },
  needs: [Energy],
  unused: ({ at }, makeup) => ({ trait: neverReaches(makeup, at, false) }),
  fills: [Breeding],
});
