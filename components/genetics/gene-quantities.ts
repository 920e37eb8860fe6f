/** A genome summed up as numbers, for histograms and for colouring. */

import type { Quantity } from '../../engine/define/trait.ts';
import type { Species } from '../../engine/ecs/species.ts';
import type { World } from '../../engine/ecs/world.ts';
import { clamp } from '../../engine/math/exact.ts';
import type { GeneBlock } from '../seams/genes.ts';
import { Genes, genesOf, plainBlocks } from '../seams/genes.ts';

const sum = (values: Iterable<number>): number => [...values].reduce((total, value) => total + value, 0);

/** A species' first block of genes, as a number from 0 to 1. */
export function geneShade(world: World, species: Species): Quantity['read'] {
  const [{ name, length, fresh, shade }] = species.makeup.all(Genes);
  const { values } = species.block(name);
  return (entity) => {
    const start = world.identity.row[entity] * length;
    return clamp(shade ? shade(values, start) : (values[start] - fresh[0]) / (fresh[1] - fresh[0] || 1), 0, 1);
  };
}

function blockQuantities(world: World, block: GeneBlock): [string, Quantity][] {
  const { name, rose, length } = block;
  if (!rose)
    return [[`${name}: mean size`, { read: (entity) => sum(genesOf(world, entity, block).map(Math.abs)) / length }]];
  return Array.from({ length: 8 }, (_, turn) => {
    const read = (entity: number): number => {
      const weights = rose(genesOf(world, entity, block));
      return weights[turn] / sum(weights);
    };
    return [`${name}: share of ${45 * turn}°`, { read }];
  });
}

export function geneQuantities(world: World, species: Species): Record<string, Quantity> {
  if (species.makeup.all(Genes).length === 0) return {};
  const parts = Object.fromEntries(plainBlocks(species.makeup).flatMap((block) => blockQuantities(world, block)));
  return { genes: { read: geneShade(world, species), range: [0, 1] }, ...parts };
}
