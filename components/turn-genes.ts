import { clamp, cos } from '../engine/math.ts';
import { wholeNumber } from '../engine/params.ts';
import { OCTANT_HEADING } from '../engine/space.ts';
import { defineTrait } from '../engine/trait.ts';
import { Genes, Genome } from './genome.ts';
import { Mind, Motion } from './steering.ts';

export const TURNS = 'turns';

const FORWARDNESS = OCTANT_HEADING.map(cos);

/** From -1 for one that always turns back to 1 for one that never turns. */
function straightness(weights: Float64Array, start: number): number {
  let forward = 0;
  let total = 0;
  for (let k = 0; k < 8; k++) {
    forward += weights[start + k] * FORWARDNESS[k];
    total += weights[start + k];
  }
  return forward / total;
}

export const TurnGenes = defineTrait({
  name: 'turnGenes',
  about: 'Turns at random. Gene k, of eight, is the weight of turning k x 45 degrees clockwise.',
  params: {
    heaviest: wholeNumber({
      default: 10,
      min: 1,
      max: 1000,
      timing: 'founders',
      about: "A founder's genes are drawn from 1 up to this",
    }),
  },
  uses: [Genome],
  needs: [Motion],
  fills: [Mind, Genes],
  offers: ({ heaviest }) => [
    Genes.with({
      name: TURNS,
      length: 8,
      fresh: [1, heaviest],
      bounds: [1, 1e9],
      whole: true,
      rose: (genes) => [...genes],
      shade: (genes, start) => clamp(0.5 + 1.25 * straightness(genes, start), 0, 1),
    }),
  ],
});
