import { wholeNumber } from '../../engine/define/params.ts';
import { defineTrait } from '../../engine/define/trait.ts';
import type { Species } from '../../engine/ecs/species.ts';
import type { World } from '../../engine/ecs/world.ts';
import { clamp, cos } from '../../engine/math/exact.ts';
import { OCTANT_HEADING } from '../../engine/space/space.ts';
import { Genome } from '../genetics/genome.ts';
import { Genes } from '../seams/genes.ts';
import { Mind, Motion } from '../seams/steering.ts';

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

/** A few odd animals are not a second species. */
const LEAST_SHARE = 0.15;

/** The widest gap in straightness that leaves at least that share of the living on each side. */
function straightnessGap(world: World, species: Species): number | null {
  const [living, { values }, { row }] = [species.living(), species.block(TURNS), world.identity];
  if (living.length < 2) return null;
  const sorted = new Float64Array(living.length);
  for (let i = 0; i < sorted.length; i++) sorted[i] = straightness(values, 8 * row[living[i]]);
  sorted.sort();
  const least = Math.ceil(LEAST_SHARE * sorted.length);
  let widest = 0;
  for (let i = least; i <= sorted.length - least; i++) widest = Math.max(widest, sorted[i] - sorted[i - 1]);
  return widest;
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
      noFormula: "it is the range of the whole species' genes",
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
  measure: (world, species) => ({ straightnessGap: straightnessGap(world, species) }),
});
