import { Reserve } from '../../engine/define/core.ts';
import { fraction, optional, quantity, wholeNumber } from '../../engine/define/params.ts';
import { defineTrait } from '../../engine/define/trait.ts';
import { neverReaches } from '../body/energy.ts';
import { Rooted } from '../body/rooted.ts';
import { Breeding } from '../seams/breeding.ts';

export const Seeding = defineTrait({
  name: 'seeding',
  about: 'Drops seeds on the tiles around it. One that lands on a free tile grows, and any other is lost.',
  params: {
    chance: fraction({ default: 0.1, about: 'The chance that it drops one, each tick' }),
    range: wholeNumber({
      default: 1,
      min: 1,
      max: 1000,
      unit: 'tiles',
      about: 'A seed is as likely to land on any other tile of the square within this many',
    }),
    cost: optional(
      quantity({
        min: 0,
        unit: 'energy',
        about:
          'It needs more than this and pays it for each seed, and a seedling starts with it. If left out, seeds are free and a seedling has what a founder would',
      }),
    ),
  },
  needs: [Rooted],
  fills: [Breeding],
  unused: ({ cost }, makeup) => ({
    trait: cost !== undefined && neverReaches(makeup, cost, true),
  }),
  check: ({ cost }, makeup) =>
    cost !== undefined && !makeup.has(Reserve) ? `to pay a cost for its seeds it needs ${Reserve.what}` : undefined,
});
