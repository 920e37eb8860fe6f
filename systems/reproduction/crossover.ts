import type { GeneBlock } from '../../components/seams/genes.ts';
import { genesOf } from '../../components/seams/genes.ts';
import type { Block } from '../../engine/ecs/block.ts';
import type { World } from '../../engine/ecs/world.ts';
import type { Random } from '../../engine/math/random.ts';

/** Room to draw a parent's genes from. */
class GeneBuffer {
  genes = new Float64Array(0);
}

/** Fills part of `into` with genes drawn without replacement from one row of a block. */
function drawGenes(
  world: World,
  parent: number,
  { values, length }: Block,
  into: Float64Array,
  from: number,
  to: number,
): void {
  const { random } = world.speciesOf(parent);
  const buffer = world.scratch(GeneBuffer);
  if (buffer.genes.length < length) buffer.genes = new Float64Array(length);
  const left = buffer.genes;
  for (let i = 0, first = world.identity.row[parent] * length; i < length; i++) left[i] = values[first + i];
  for (let i = from, remaining = length; i < to; i++) {
    const pick = random.below(remaining--);
    into[i] = left[pick];
    left[pick] = left[remaining];
  }
}

/** How many genes come from the first parent, of a block in which only that matters. */
function countFromFirst(length: number, random: Random): number {
  let count = 0;
  for (let i = 0; i < length; i++) count += +random.chance(0.5);
  return count;
}

/**
 * The child has its mother's genes so far. With fair heredity each is then its father's by the toss of a coin, and
 * otherwise all are after a cut at a random place. Where position means nothing, that only says how many each gives.
 */
export function cross(world: World, child: number, mother: number, father: number, block: GeneBlock): void {
  if (block.structure) {
    block.structure.inherit(world, child, mother, father);
    return;
  }
  const species = world.speciesOf(child);
  const { random, makeup } = species;
  const stored = species.block(block.name);
  const genes = stored.row(world.identity.row[child]);
  const cut = (): number => random.whole(1, Math.max(1, block.length - 1));
  if (block.unordered) {
    const count = makeup.fairHeredity ? countFromFirst(block.length, random) : cut();
    drawGenes(world, mother, stored, genes, 0, count);
    drawGenes(world, father, stored, genes, count, block.length);
  } else if (makeup.fairHeredity) {
    const his = genesOf(world, father, block);
    for (let i = 0; i < genes.length; i++) if (random.chance(0.5)) genes[i] = his[i];
  } else {
    const at = cut();
    genes.set(genesOf(world, father, block).subarray(at), at);
  }
  block.repair?.(genes, random);
}
