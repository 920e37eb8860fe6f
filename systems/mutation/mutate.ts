import { Mutation } from '../../components/genetics/mutation.ts';
import type { GeneBlock } from '../../components/seams/genes.ts';
import { allowedGene, freshGene, Genes, genesOf } from '../../components/seams/genes.ts';
import type { World } from '../../engine/ecs/world.ts';
import type { Random } from '../../engine/math/random.ts';
import { defineSystem } from '../../engine/run/define-system.ts';

function stepOneGene(world: World, child: number, blocks: readonly GeneBlock[], random: Random): void {
  let index = random.below(blocks.reduce((sum, block) => sum + block.length, 0));
  for (const block of blocks) {
    if (index < block.length) {
      const genes = genesOf(world, child, block);
      genes[index] = allowedGene(block, genes[index] + random.whole(-1, 1));
      block.repair?.(genes, random);
      return;
    }
    index -= block.length;
  }
}

export const mutate = defineSystem({
  name: 'mutate',
  phase: 'mutation',
  about: "Changes the genomes of this tick's newborns.",
  trait: Mutation,
  run(world, { species, newborns, params: { kind, blend, spread }, random }): void {
    for (const child of newborns) {
      const blocks = species.makeup.all(Genes);
      if (kind === 'step') {
        stepOneGene(world, child, blocks, random);
        continue;
      }
      for (const block of blocks) {
        const genes = genesOf(world, child, block);
        for (let i = 0; i < genes.length; i++) {
          const change = kind === 'blend' ? blend * (freshGene(block, random) - genes[i]) : spread * random.normal();
          // A whole gene is rounded up or down by chance, or small changes would never move it.
          genes[i] = allowedGene(block, genes[i] + change + (block.whole ? random.fraction() - 0.5 : 0));
        }
        block.repair?.(genes, random);
      }
    }
  },
});
