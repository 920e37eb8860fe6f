import { wholeNumber } from '../../engine/define/params.ts';
import { defineTrait } from '../../engine/define/trait.ts';
import type { Species } from '../../engine/ecs/species.ts';
import type { World } from '../../engine/ecs/world.ts';
import type { Random } from '../../engine/math/random.ts';
import { Genome } from '../genetics/genome.ts';
import { Genes } from '../seams/genes.ts';
import { Mind, Motion } from '../seams/steering.ts';

export const POOL = 'pool';

/** Puts each missing value in place of a random gene whose value is there at least twice, and sorts the genes. */
function repair(genes: Float64Array, random: Random): void {
  const counts = [0, 0, 0, 0, 0, 0, 0, 0];
  for (let i = 0; i < genes.length; i++) counts[genes[i] | 0]++;
  for (let missing = counts.indexOf(0); missing >= 0; missing = counts.indexOf(0)) {
    let spare = random.below(genes.length);
    while (counts[genes[spare] | 0] < 2) spare = random.below(genes.length);
    counts[genes[spare] | 0]--;
    counts[missing]++;
    genes[spare] = missing;
  }
  for (let value = 0, i = 0; value < 8; value++) for (let left = counts[value]; left > 0; left--) genes[i++] = value;
}

/** The commonest exact genome among the living, as digits. Of equally common ones, the oldest's. */
function dominantGenome(world: World, species: Species): string | null {
  const counts = new Map<string, number>();
  for (const entity of species.living()) {
    const genome = species.block(POOL).row(world.identity.row[entity]).join('');
    counts.set(genome, (counts.get(genome) ?? 0) + 1);
  }
  let [dominant, most]: [string | null, number] = [null, 0];
  for (const [genome, count] of counts) if (count > most) [dominant, most] = [genome, count];
  return dominant;
}

export const GenePool = defineTrait({
  name: 'genePool',
  about: 'Turns by a gene drawn from its pool, each a number of eighth turns. Every value from 0 to 7 is always there.',
  params: {
    size: wholeNumber({ default: 32, min: 8, max: 1024, timing: 'restart', about: 'Genes in the pool' }),
  },
  uses: [Genome],
  needs: [Motion],
  fills: [Mind, Genes],
  offers: ({ size }) => [
    Genes.with({
      name: POOL,
      length: size,
      fresh: [0, 7],
      bounds: [0, 7],
      whole: true,
      unordered: true,
      circular: true,
      repair,
      rose: (genes) => Array.from({ length: 8 }, (_, turn) => genes.filter((gene) => gene === turn).length),
      // The share of genes that keep it going straight, with a third counting as full.
      shade: (genes, start) => (3 * genes.subarray(start, start + size).filter((gene) => gene === 0).length) / size,
    }),
  ],
  measure: (world, species) => ({ dominantGenome: dominantGenome(world, species) }),
});
