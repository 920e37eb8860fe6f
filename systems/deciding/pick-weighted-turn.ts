import { TURNS, TurnGenes } from '../../components/minds/turn-genes.ts';
import { Intent, ownLimits } from '../../components/seams/steering.ts';
import type { Job } from '../../engine/kernels/job.ts';
import { wrapAngle } from '../../engine/math/exact.ts';
import { defineSystem } from '../../engine/run/define-system.ts';
import { OCTANT_HEADING } from '../../engine/space/space.ts';

/** Lays the eight genes end to end, and counts those that end before a point drawn along them. */
function pickTurn(genes: Float64Array, first: number, draw: number): number {
  let total = 0;
  for (let turn = 0; turn < 8; turn++) total += genes[first + turn];
  let passed = 0;
  for (let turn = 0, end = 0; turn < 7; turn++) {
    end += genes[first + turn];
    passed += +(end <= draw * total);
  }
  return passed;
}

export const pickWeightedTurn = defineSystem({
  name: 'pickWeightedTurn',
  phase: 'deciding',
  about: 'Picks one of eight turns, each as likely as its gene is heavy.',
  trait: TurnGenes,
  run(world, { species, members, random }): void {
    const { heading } = world.body;
    const { row } = world.identity;
    const { target, thrust } = world.columns(Intent);
    const genes = species.block(TURNS).values;
    const limits = ownLimits(world, species);
    for (let i = 0; i < members.length; i++) {
      const entity = members[i];
      const turn = pickTurn(genes, row[entity] * 8, random.fraction());
      target[entity] = wrapAngle(heading[entity] + OCTANT_HEADING[turn]);
      thrust[entity] = limits.of(entity).maxThrust;
    }
  },
  jobs(world, { species, members, random }): Job[] {
    const { target, thrust } = world.columns(Intent);
    const values = {
      members,
      draws: random,
      rows: world.identity.row,
      genes: species.block(TURNS).values,
      heading: world.body.heading,
      maxThrust: ownLimits(world, species).list(members, 'maxThrust'),
      target,
      thrust,
    };
    return [{ kernel: 'pickWeightedTurn', count: members.length, cost: 5, values }];
  },
});
