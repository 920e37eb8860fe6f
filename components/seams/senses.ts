import type { Makeup } from '../../engine/define/makeup.ts';
import { defineSeam } from '../../engine/define/seam.ts';
import { defineComponent } from '../../engine/define/trait.ts';
import type { BlockSpec } from '../../engine/ecs/block.ts';

export interface SenseBlock extends BlockSpec {
  /** A name for each reading, as an evolved program's text has it. */
  readonly labels?: readonly string[];
}

/** A sense writes a block of readings, each from -1 to 1, which any mind can take in without knowing the sense. */
export const Sense = defineSeam<SenseBlock>('a sense', { single: false });

export function readingCount(makeup: Makeup): number {
  return makeup.all(Sense).reduce((sum, { length }) => sum + length, 0);
}

export const Readings = defineComponent({
  name: 'readings',
  columns: {},
  blocks: (makeup) => makeup.all(Sense),
  switchedOff(world, entity, trait): void {
    const species = world.speciesOf(entity);
    for (const { name } of species.makeup.offeredBy(trait, Sense))
      species.block(name).reset(world.identity.row[entity]);
  },
  report: (world, entity, species) => ({
    readings: Object.fromEntries(
      species.makeup.all(Sense).map(({ name }) => [name, [...species.block(name).row(world.identity.row[entity])]]),
    ),
  }),
});
