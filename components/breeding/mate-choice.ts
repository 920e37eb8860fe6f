import { optional, quantity } from '../../engine/define/params.ts';
import { defineTrait } from '../../engine/define/trait.ts';
import { Mating } from './mating.ts';

export const MateChoice = defineTrait({
  name: 'mateChoice',
  about:
    'Takes the free mate that it scores highest, and not the strongest. Choosers go in an order drawn by lot, as do ties. With sexes, the females choose.',
  params: {
    score: quantity({
      default: 0,
      other: 'mate',
      about:
        'A formula of the chooser, in which `mate` is the candidate. With a plain number, mates are taken at random',
    }),
    least: optional(quantity({ about: 'It refuses any that score less than this' })),
    within: optional(
      quantity({
        length: 1,
        min: 0,
        max: 100_000,
        about: 'How far it looks, from centre to centre; if left out, only at those that it has met',
      }),
    ),
  },
  needs: [Mating],
});
