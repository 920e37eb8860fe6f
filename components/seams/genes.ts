/** A genome is named blocks of numbers. Breeding and mutation handle them without knowing what they mean. */

import type { Makeup } from '../../engine/define/makeup.ts';
import { defineSeam } from '../../engine/define/seam.ts';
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
  /** Its values are directions, so the highest is next to the lowest. */
  readonly circular?: boolean;
  /** Puts a new or changed block back into its proper form. */
  repair?(genes: Float64Array, random: Random): void;
  /** Sums up the block that begins at `start` as a number from 0 to 1, for colouring. */
  shade?(genes: Float64Array, start: number): number;
  /** If the block says how its bearer turns: the weight of each eighth turn, clockwise from straight on. */
  rose?(genes: Float64Array): number[];
  /** If the block is a table: how many genes make a row. */
  readonly rowLength?: number;
  /** @internal If its numbers mean something only together, it is founded, crossed and mutated by this alone. */
  readonly structure?: {
    /** Fills a new one's block. Its parent and that one's partner may each be NOBODY. */
    inherit(world: World, child: number, parent: number, partner: number): void;
    /** Why a placement cannot give these genes, if it cannot. */
    check(genes: readonly number[]): string | undefined;
  };
}

export const Genes = defineSeam<GeneBlock>('genes', { single: false });

/** The blocks in which each number is a gene by itself. */
export function plainBlocks(makeup: Makeup): GeneBlock[] {
  return makeup.all(Genes).filter(({ structure }) => !structure);
}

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
