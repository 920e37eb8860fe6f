import { flag, fraction, quantity } from '../../engine/define/params.ts';
import { defineTrait } from '../../engine/define/trait.ts';
import { Energy, neverReaches } from '../body/energy.ts';
import { Breeding } from '../seams/breeding.ts';

export const Mating = defineTrait({
  name: 'mating',
  about:
    'The two strongest on a tile, or two that overlap if they do not keep to tiles, have a child with a cross of their genomes. Solid walkers pair on neighbouring tiles.',
  params: {
    bar: quantity({
      default: 0.5,
      min: 0,
      max: 100,
      about: 'Both need more than this multiple of the starting energy',
    }),
    roundDown: flag({ default: false, about: 'Rounds that bar down to a whole unit' }),
    gift: fraction({ default: 0.5, about: "The share of each parent's energy that goes to the child" }),
  },
  needs: [Energy],
  reads: ['energy.start'],
  unused: ({ bar }, makeup) => ({ trait: neverReaches(makeup, bar * makeup.params(Energy).start, true) }),
  fills: [Breeding],
});
