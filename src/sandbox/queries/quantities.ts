/** The numbers that differ from one creature to the next, for histograms and for colouring. */
import { Belongings, memoryOf } from '../../../components/body/belongings.ts';
import { type GeneBlock, Genes, genesOf } from '../../../components/genetics/genome.ts';
import { isRecord } from '../../../engine/base/json.ts';
import type { Species } from '../../../engine/ecs/species.ts';
import type { World } from '../../../engine/ecs/world.ts';
import { clamp } from '../../../engine/math/exact.ts';

export type Reader = (entity: number) => number;

export interface Histogram {
  readonly low: number;
  readonly high: number;
  /** For even bins from `low` to `high`. */
  readonly counts: readonly number[];
}

const BINS = 24;
const MOST_REMEMBERED = 40;
const sum = (values: Iterable<number>): number => [...values].reduce((total, value) => total + value, 0);

/** A species' first block of genes, summed up as a number from 0 to 1. */
export function geneShade(world: World, species: Species): Reader {
  const [{ name, length, fresh, shade }] = species.makeup.all(Genes);
  const { values } = species.block(name);
  return (entity) => {
    const start = world.identity.row[entity] * length;
    return clamp(shade ? shade(values, start) : (values[start] - fresh[0]) / (fresh[1] - fresh[0] || 1), 0, 1);
  };
}

function geneReaders(world: World, block: GeneBlock): [string, Reader][] {
  const { name, rose, length } = block;
  if (!rose) return [[`${name}: mean size`, (entity) => sum(genesOf(world, entity, block).map(Math.abs)) / length]];
  return Array.from({ length: 8 }, (_, turn) => [
    `${name}: share of ${45 * turn}°`,
    (entity) => {
      const weights = rose(genesOf(world, entity, block));
      return weights[turn] / sum(weights);
    },
  ]);
}

/** The numbers in a genome that is kept in memory, going by the oldest member's. */
function rememberedReaders(world: World, species: Species): [string, Reader][] {
  const genomeOf = (entity: number): Record<string, unknown> => {
    const { genome } = memoryOf(world, entity);
    return isRecord(genome) ? genome : {};
  };
  if (species.count === 0 || !species.makeup.has(Belongings)) return [];
  return Object.entries(genomeOf(species.living()[0]))
    .filter(([, value]) => typeof value === 'number')
    .slice(0, MOST_REMEMBERED)
    .map(([key]) => [`genome: ${key}`, (entity) => Number(genomeOf(entity)[key]) || 0]);
}

/** By name. They are good only until the next tick. */
export function quantitiesOf(world: World, species: Species): Map<string, Reader> {
  const blocks = species.makeup.all(Genes);
  return new Map<string, Reader>([
    ...(blocks.length > 0 ? [['genes', geneShade(world, species)] as const] : []),
    ['energy', (entity) => world.body.energy[entity]],
    ['age', (entity) => world.ageOf(entity)],
    ['generation', (entity) => world.lineage.generation[entity]],
    ['children', (entity) => world.lineage.children[entity]],
    ...blocks.flatMap((block) => geneReaders(world, block)),
    ...rememberedReaders(world, species),
  ]);
}

export function rangeOf(entities: readonly number[], read: Reader): [low: number, high: number] {
  let [low, high] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
  for (const entity of entities) {
    const value = read(entity);
    low = Math.min(low, value);
    high = Math.max(high, value);
  }
  return low > high ? [0, 1] : [low, high];
}

export function histogramOf(entities: readonly number[], read: Reader, range = rangeOf(entities, read)): Histogram {
  const [low, high] = [range[0], range[1] > range[0] ? range[1] : range[0] + 1];
  const counts = new Array<number>(BINS).fill(0);
  for (const entity of entities) counts[clamp(Math.floor(((read(entity) - low) / (high - low)) * BINS), 0, BINS - 1)]++;
  return { low, high, counts };
}
