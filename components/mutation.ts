import { choice } from '../engine/params.ts';
import { defineTrait } from '../engine/trait.ts';
import { Genes } from './genome.ts';

export const Mutation = defineTrait({
  name: 'mutation',
  about: "Changes each newborn's genome.",
  params: {
    kind: choice(['step'], { default: 'step', about: 'step: one gene changes by -1, 0 or +1' }),
  },
  needs: [Genes],
});
