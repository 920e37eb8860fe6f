/** Passing declared genes on to a child, whatever its species' way of breeding. */

import { NOBODY } from '../define/core.ts';
import { Copies, type Heredity } from '../define/gene.ts';
import { codeOf, storable, type Variable } from '../define/variable.ts';
import type { Species } from '../ecs/species.ts';
import type { World } from '../ecs/world.ts';
import { Runner } from '../language/run/runner.ts';
import { clamp } from '../math/exact.ts';

const LARGEST_SPREAD = 1e12;

/** Sets one gene of a child. The partner is NOBODY if it has only one parent. */
export type Inherit = (child: number, parent: number, partner: number) => void;

export function inheritanceOf(world: World, species: Species, gene: Variable): Inherit {
  const heredity = gene.heredity as Heredity;
  const label = `the gene ${species.name}.${gene.name}`;
  const [copies, random, alleles] = [new Copies(world, gene), world.stream(label), gene.choices?.map(codeOf)];
  const rate = (key: 'chance' | 'spread', most: number): ((donor: number) => number) => {
    const given = heredity[key];
    if (typeof given === 'number') return () => given;
    const runner = new Runner(world, given, { label: `the ${key} of ${label}`, random });
    return (donor) => runner.begin().value(donor, (value) => clamp(value, 0, most)) ?? 0;
  };
  const [chance, spread] = [rate('chance', 1), rate('spread', LARGEST_SPREAD)];
  const mutated = (value: number, donor: number): number => {
    if (alleles) return alleles[(alleles.indexOf(value) + 1 + random.below(alleles.length - 1)) % alleles.length];
    return gene.kind === 'switch' ? 1 - value : storable(gene, value + spread(donor) * random.normal());
  };
  const { stores } = copies;
  return (child, parent, partner) => {
    for (let nth = 0; nth < stores.length; nth++) {
      const toss = partner === NOBODY ? undefined : random.below(2);
      // A coin chooses the parent of a single copy, and for two copies which of each parent's is passed on.
      const donor = toss !== undefined && (gene.diploid ? nth : toss) === 1 ? partner : parent;
      const value = stores[gene.diploid ? (toss ?? nth) : 0].value[donor];
      stores[nth].value[child] = random.chance(chance(donor)) ? mutated(value, donor) : value;
    }
    copies.express(child);
  };
}
