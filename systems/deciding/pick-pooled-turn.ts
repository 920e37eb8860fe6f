import { GenePool, POOL } from '../../components/minds/gene-pool.ts';
import { Intent, ownLimits } from '../../components/seams/steering.ts';
import { wrapAngle } from '../../engine/math/exact.ts';
import { defineSystem } from '../../engine/run/define-system.ts';
import { OCTANT_HEADING } from '../../engine/space/space.ts';

export const pickPooledTurn = defineSystem({
  name: 'pickPooledTurn',
  phase: 'deciding',
  about: 'Draws one gene from the pool, and turns by it.',
  trait: GenePool,
  run(world, { species, members, random }): void {
    const { target, thrust } = world.columns(Intent);
    const limits = ownLimits(world, species);
    const { values: genes, length: size } = species.block(POOL);
    const { heading } = world.body;
    const { row } = world.identity;
    for (let i = 0; i < members.length; i++) {
      const entity = members[i];
      const turn = genes[row[entity] * size + random.below(size)];
      target[entity] = wrapAngle(heading[entity] + OCTANT_HEADING[turn & 7]);
      thrust[entity] = limits.of(entity).maxThrust;
    }
  },
});
