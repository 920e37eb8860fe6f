import { Mutation } from '../../components/genetics/mutation.ts';
import type { GeneBlock } from '../../components/seams/genes.ts';
import { allowedGene, freshGene, genesOf, plainBlocks } from '../../components/seams/genes.ts';
import type { Species } from '../../engine/ecs/species.ts';
import type { World } from '../../engine/ecs/world.ts';
import type { Random } from '../../engine/math/random.ts';
import { defineSystem } from '../../engine/run/define-system.ts';

/** How many values a block's genes go round, or 0 if they stop at its bounds. */
function circleOf({ circular, bounds, whole }: GeneBlock, { makeup }: Species): number {
  return circular && makeup.fairHeredity ? bounds[1] - bounds[0] + +whole : 0;
}

function changed(block: GeneBlock, circle: number, value: number): number {
  if (circle === 0) return allowedGene(block, value);
  const above = (block.whole ? Math.floor(value + 0.5) : value) - block.bounds[0];
  return block.bounds[0] + above - circle * Math.floor(above / circle);
}

/** The way from a gene to a fresh random one, which on a circle is the shorter way. */
function towardsFresh(block: GeneBlock, circle: number, gene: number, random: Random): number {
  return circle === 0 ? freshGene(block, random) - gene : random.between(-circle / 2, circle / 2);
}

function stepOneGene(world: World, child: number, blocks: readonly GeneBlock[], random: Random): void {
  let index = random.below(blocks.reduce((sum, block) => sum + block.length, 0));
  for (const block of blocks) {
    if (index < block.length) {
      const genes = genesOf(world, child, block);
      genes[index] = changed(block, circleOf(block, world.speciesOf(child)), genes[index] + random.whole(-1, 1));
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
  perCreature: true,
  run(world, { species, newborns, own, random }): void {
    for (const child of newborns) {
      // One that has come from another species is among the newborns, but is none.
      if (world.ageOf(child) > 0) continue;
      const { kind, rate, blend, spread } = own.of(child);
      const blocks = plainBlocks(species.makeup);
      if (kind === 'step') {
        if (random.chance(rate)) stepOneGene(world, child, blocks, random);
        continue;
      }
      for (const block of blocks) {
        const [genes, circle] = [genesOf(world, child, block), circleOf(block, species)];
        for (let i = 0; i < genes.length; i++) {
          if (!random.chance(rate)) continue;
          const change =
            kind === 'blend' ? blend * towardsFresh(block, circle, genes[i], random) : spread * random.normal();
          // A whole gene is rounded up or down by chance, or small changes would never move it.
          genes[i] = changed(block, circle, genes[i] + change + (block.whole ? random.fraction() - 0.5 : 0));
        }
        block.repair?.(genes, random);
      }
    }
  },
});
