import * as z from 'zod/mini';
import { NOBODY } from '../../engine/define/core.ts';
import type { Makeup } from '../../engine/define/makeup.ts';
import { data } from '../../engine/define/params.ts';
import { defineComponent, defineOverride } from '../../engine/define/trait.ts';
import { allowedGene, freshGene, Genes, genesOf } from '../seams/genes.ts';
import { genePictures } from './gene-pictures.ts';
import { geneQuantities } from './gene-quantities.ts';

function checkGenome(genome: Record<string, number[]>, makeup: Makeup): string | undefined {
  const blocks = makeup.all(Genes);
  for (const [name, genes] of Object.entries(genome)) {
    const block = blocks.find((candidate) => candidate.name === name);
    if (!block) return `${makeup.name} has no genes called "${name}"; it has ${blocks.map((b) => b.name).join(', ')}`;
    if (genes.length !== block.length) return `expected ${block.length} genes in ${name}, but found ${genes.length}`;
    const flaw = block.structure?.check(genes);
    if (flaw) return `in ${name}, ${flaw}`;
    const stray = genes.find((gene) => allowedGene(block, gene) !== gene);
    if (stray === undefined) continue;
    const kind = block.whole ? 'whole numbers' : 'numbers';
    return `expected ${kind} from ${block.bounds[0]} to ${block.bounds[1]} in ${name}, but found ${stray}`;
  }
  return undefined;
}

export const Genome = defineComponent({
  name: 'genome',
  columns: {},
  blocks: (makeup) => makeup.all(Genes),
  born(world, entity, species, parent): void {
    const { makeup, random } = species;
    for (const block of makeup.all(Genes)) {
      if (block.structure) {
        block.structure.inherit(world, entity, parent, NOBODY);
        continue;
      }
      if (parent !== NOBODY) {
        species.block(block.name).copy(world.identity.row[parent], world.identity.row[entity]);
        continue;
      }
      const genes = genesOf(world, entity, block);
      for (let i = 0; i < genes.length; i++) genes[i] = freshGene(block, random);
      block.repair?.(genes, random);
    }
  },
  overrides: {
    genome: defineOverride({
      param: data(z.record(z.string(), z.array(z.number())), 'lists of numbers by name, such as { turns: [...] }', {
        about: 'Its genes, by block; blocks left out are drawn at random',
      }),
      check: checkGenome,
      apply(world, entity, genome): void {
        const species = world.speciesOf(entity);
        for (const block of species.makeup.all(Genes).filter(({ name }) => Object.hasOwn(genome, name))) {
          genesOf(world, entity, block).set(genome[block.name]);
          block.repair?.(genesOf(world, entity, block), species.random);
        }
      },
    }),
  },
  quantities: geneQuantities,
  pictures: genePictures,
  report: (world, entity, { makeup }) => ({
    genome: Object.fromEntries(makeup.all(Genes).map((block) => [block.name, [...genesOf(world, entity, block)]])),
  }),
});
