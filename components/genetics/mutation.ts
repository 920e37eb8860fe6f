import { choice, fraction, quantity } from '../../engine/define/params.ts';
import { defineTrait } from '../../engine/define/trait.ts';
import { Breeding, Produces } from '../seams/breeding.ts';
import { Genes, plainBlocks } from '../seams/genes.ts';

export const Mutation = defineTrait({
  name: 'mutation',
  about: "Changes each newborn's genome.",
  params: {
    kind: choice(['step', 'blend', 'gaussian'], {
      default: 'step',
      about: 'step changes one gene by -1, 0 or +1; blend and gaussian change every gene',
    }),
    rate: fraction({ default: 1, about: 'The chance of each change: with step, of the one; otherwise, for each gene' }),
    blend: fraction({
      default: 0.05,
      about: 'With blend: how far each gene moves towards a fresh random one, which also shrinks them',
    }),
    spread: quantity({
      default: 0.03,
      min: 0,
      max: 100,
      about: 'With gaussian: the standard deviation of what is added',
    }),
  },
  unused: ({ kind }, makeup, all) => ({
    trait:
      !makeup.has(Breeding) &&
      !makeup.byRules.bred &&
      !all.some((other) => other.all(Produces).some((made) => made === 'any' || made.includes(makeup.name))) &&
      'nothing gives birth to it',
    blend: kind !== 'blend' && `its kind is ${kind}`,
    spread: kind !== 'gaussian' && `its kind is ${kind}`,
  }),
  needs: [Genes],
  check: (_params, makeup) =>
    makeup.has(Genes) && plainBlocks(makeup).length === 0
      ? 'it cannot also have the trait mutation, since its evolved program has a mutation of its own'
      : undefined,
});
