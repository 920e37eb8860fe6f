import { Copies } from '../../engine/define/gene.ts';
import type { Measure } from '../../engine/define/trait.ts';
import { codeOf, type Variable, variableComponent } from '../../engine/define/variable.ts';
import type { World } from '../../engine/ecs/world.ts';

/** Each allele's share of all the copies, so that a hidden one counts too. */
function frequencies(world: World, gene: Variable, living: readonly number[]): [string, Measure][] {
  const { stores } = new Copies(world, gene);
  return (gene.choices ?? []).map((allele) => {
    const code = codeOf(allele);
    let count = 0;
    for (const { value } of stores) for (const entity of living) count += +(value[entity] === code);
    return [`share:${gene.name}:${allele}`, count / (stores.length * living.length)];
  });
}

/** Of the values that the creatures read as. A switch counts as 0 or 1. */
function meanAndSpread(world: World, gene: Variable, living: readonly number[]): [string, Measure][] {
  const { value } = world.columns(variableComponent(gene.name));
  // Summing the differences from one of them makes a gene that all share come out exactly.
  const first = value[living[0]];
  const mean = first + living.reduce((sum, entity) => sum + (value[entity] - first), 0) / living.length;
  const squares = living.reduce((sum, entity) => sum + (value[entity] - mean) * (value[entity] - mean), 0);
  return [
    [`mean:${gene.name}`, mean],
    [`sd:${gene.name}`, Math.sqrt(squares / living.length)],
  ];
}

/** Such as mean:speed, sd:speed and share:coat:dark. They are null while nobody is alive. */
export function geneMeasures(
  world: World,
  genes: readonly Variable[],
  living: readonly number[],
): Record<string, Measure> {
  return Object.fromEntries(
    genes.flatMap((gene) =>
      (gene.choices ? frequencies : meanAndSpread)(world, gene, living).map(([name, value]) => [
        name,
        living.length === 0 ? null : value,
      ]),
    ),
  );
}
