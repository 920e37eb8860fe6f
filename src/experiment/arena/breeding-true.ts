import { Copies } from '../../../engine/define/gene.ts';
import type { Species } from '../../../engine/ecs/species.ts';
import type { World } from '../../../engine/ecs/world.ts';
import { NamedValues } from '../../../engine/state/named-values.ts';
import { heredityIn, placementOf } from '../../sandbox/commands/creature-export.ts';

/**
 * Gives a function that writes a creature's heredity, as it is now, over a newborn's. That undoes mutation and
 * crossing however they came about, in a system, a behaviour or a plugin.
 */
export function heredityWriter(world: World, species: Species, model: number): (child: number) => void {
  const heredity = heredityIn(placementOf(new NamedValues(world, species).fields(model)));
  const overrides = species.components
    .flatMap((component) => Object.entries(component.overrides ?? {}))
    .filter(([field]) => field in heredity);
  const genes = species.makeup.vars
    .filter(({ isGene }) => isGene)
    .map((gene) => new Copies(world, gene))
    .map((copies) => ({ copies, values: copies.stores.map(({ value }) => value[model]) }));
  return (child) => {
    for (const [field, override] of overrides) override.apply(world, child, heredity[field]);
    for (const { copies, values } of genes) {
      copies.stores.forEach(({ value }, nth) => {
        value[child] = values[nth];
      });
      copies.express(child);
    }
  };
}
