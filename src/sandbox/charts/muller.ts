import { Copies } from '../../../engine/define/gene.ts';
import { showing } from '../../../engine/define/variable.ts';
import type { Species } from '../../../engine/ecs/species.ts';
import type { World } from '../../../engine/ecs/world.ts';
import { NamedValues } from '../../../engine/state/named-values.ts';
import type { Sample } from '../timeline/recordings.ts';
import { readerOf } from './quantity.ts';

const LINEAGE = 'lineage';
const MOST_GROUPS = 256;
export const MOST_BANDS = 20;

/** A founder's uid, a gene's value, or the word of an allele or a choice. */
type Group = number | string;

/** How one species was divided at one moment. `total` includes the groups that were too small to keep. */
export interface Census {
  readonly total: number;
  readonly counts: ReadonlyMap<Group, number>;
}

export interface Muller {
  /** What the groups are. */
  readonly of: 'lineage' | 'allele' | 'choice';
  readonly ticks: readonly number[];
  readonly totals: readonly number[];
  /** The groups that were commonest over the run. All the others make up the rest of each total. */
  readonly bands: readonly { readonly group: Group; readonly counts: readonly number[] }[];
}

const geneOf = (species: Species | undefined, name: string) =>
  species?.makeup.vars.find((one) => one.isGene && one.name === name);

/** What a species can be divided by. */
export function groupings(world: World, species: Species): string[] {
  const quantities = [...new NamedValues(world, species).quantities()];
  return [LINEAGE, ...quantities.filter(([name, { labels }]) => labels || geneOf(species, name)).map(([name]) => name)];
}

/** Each copy of a gene counts, so a recessive allele shows in those that only carry it. */
function membersOf(world: World, species: Species, by: string): Group[] {
  const [living, gene] = [species.living(), geneOf(species, by)];
  if (by === LINEAGE) return living.map((entity) => world.lineage.founder[entity]);
  if (gene) {
    const shown = showing(gene);
    const groupOf = (stored: number): Group => (gene.kind === 'number' ? stored : String(shown(stored)));
    return new Copies(world, gene).stores.flatMap(({ value }) => living.map((entity) => groupOf(value[entity])));
  }
  const reader = readerOf(world, species.name, by);
  return reader ? living.map((entity) => reader.labels?.[reader.read(entity)] ?? reader.read(entity)) : [];
}

export function censusOf(world: World, speciesName: string, by: string): Census {
  const species = world.species.find(({ name }) => name === speciesName);
  const members = species ? membersOf(world, species, by) : [];
  const counts = new Map<Group, number>();
  for (const group of members) counts.set(group, (counts.get(group) ?? 0) + 1);
  return { total: members.length, counts: counts.size > MOST_GROUPS ? new Map(largest(counts, MOST_GROUPS)) : counts };
}

function largest(sizes: ReadonlyMap<Group, number>, most: number): [Group, number][] {
  return [...sizes].sort(([, a], [, b]) => b - a).slice(0, most);
}

export function mullerOf(world: World, species: string, by: string, samples: readonly Sample<Census>[]): Muller {
  const reader = by === LINEAGE ? undefined : readerOf(world, species, by);
  const areas = new Map<Group, number>();
  for (const { value } of samples)
    for (const [group, count] of value.counts) areas.set(group, (areas.get(group) ?? 0) + count / value.total);
  const groups =
    reader?.labels ??
    largest(areas, MOST_BANDS)
      .map(([group]) => group)
      .sort((a, b) => Number(a) - Number(b));
  return {
    of: by === LINEAGE ? 'lineage' : geneOf(reader?.species, by) ? 'allele' : 'choice',
    ticks: samples.map(({ tick }) => tick),
    totals: samples.map(({ value }) => value.total),
    bands: groups.map((group) => ({ group, counts: samples.map(({ value }) => value.counts.get(group) ?? 0) })),
  };
}
