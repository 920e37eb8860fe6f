import { TURNS, TurnGenes } from '../../components/minds/turn-genes.ts';
import { Intent, ownLimits } from '../../components/seams/steering.ts';
import { wrapAngle } from '../../engine/math/exact.ts';
import { defineSystem } from '../../engine/run/define-system.ts';
import { OCTANT_HEADING } from '../../engine/space/space.ts';

/** Lays the eight genes end to end, and counts those that end before a point drawn along them. It is written out in
 * full and without a branch, which is several times quicker than a loop that stops at the gene. */
function pickTurn(genes: Float64Array, first: number, draw: number): number {
  const a = genes[first];
  const b = a + genes[first + 1];
  const c = b + genes[first + 2];
  const d = c + genes[first + 3];
  const e = d + genes[first + 4];
  const f = e + genes[first + 5];
  const g = f + genes[first + 6];
  const point = draw * (g + genes[first + 7]);
  return +(a <= point) + +(b <= point) + +(c <= point) + +(d <= point) + +(e <= point) + +(f <= point) + +(g <= point);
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
});
