/** A genome is named blocks of numbers. Breeding and mutation handle them without knowing what they mean. */
import * as z from 'zod/mini';
import { NOBODY } from '../../engine/define/core.ts';
import type { Makeup } from '../../engine/define/makeup.ts';
import { data } from '../../engine/define/params.ts';
import { defineComponent, defineOverride, defineSeam } from '../../engine/define/trait.ts';
import type { World } from '../../engine/ecs/world.ts';
import { clamp } from '../../engine/math/exact.ts';
import type { Random } from '../../engine/math/random.ts';

export interface GeneBlock {
  readonly name: string;
  readonly length: number;
  /** The range that a founder's genes are drawn from. */
  readonly fresh: readonly [low: number, high: number];
  /** The range that no gene may leave. */
  readonly bounds: readonly [low: number, high: number];
  readonly whole: boolean;
  /** Only how many there are of each value matters, and not where they stand. */
  readonly unordered?: boolean;
  /** Puts a new or changed block back into its proper form. */
  repair?(genes: Float64Array, random: Random): void;
  /** Sums up the block that begins at `start` as a number from 0 to 1, for colouring. */
  shade?(genes: Float64Array, start: number): number;
  /** If the block says how its bearer turns: the weight of each eighth turn, clockwise from straight on. */
  rose?(genes: Float64Array): number[];
  /** If the block is a table: how many genes make a row. */
  readonly rowLength?: number;
}

export const Genes = defineSeam<GeneBlock>('genes', { single: false });

export function genesOf(world: World, entity: number, block: GeneBlock): Float64Array {
  return world.speciesOf(entity).block(block.name).row(world.identity.row[entity]);
}

export function freshGene({ fresh, whole }: GeneBlock, random: Random): number {
  return whole ? random.whole(fresh[0], fresh[1]) : random.between(fresh[0], fresh[1]);
}

/** The nearest value that a gene of this block may take. */
export function allowedGene({ bounds, whole }: GeneBlock, value: number): number {
  return clamp(whole ? Math.floor(value + 0.5) : value, bounds[0], bounds[1]);
}

function checkGenome(genome: Record<string, number[]>, makeup: Makeup): string | undefined {
  const blocks = makeup.all(Genes);
  for (const [name, genes] of Object.entries(genome)) {
    const block = blocks.find((candidate) => candidate.name === name);
    if (!block) return `${makeup.name} has no genes called "${name}"; it has ${blocks.map((b) => b.name).join(', ')}`;
    if (genes.length !== block.length) return `expected ${block.length} genes in ${name}, but found ${genes.length}`;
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
  report: (world, entity, { makeup }) => ({
    genome: Object.fromEntries(makeup.all(Genes).map((block) => [block.name, [...genesOf(world, entity, block)]])),
  }),
});
