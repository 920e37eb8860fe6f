import { Intent, limitsOf } from '../../components/steering.ts';
import { TURNS, TurnGenes } from '../../components/turn-genes.ts';
import { wrapAngle } from '../../engine/math.ts';
import { OCTANT_HEADING } from '../../engine/space.ts';
import { defineSystem } from '../../engine/system.ts';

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
    const { maxThrust } = limitsOf(species);
    for (const entity of members) {
      const first = row[entity] * 8;
      let total = 0;
      for (let k = 0; k < 8; k++) total += genes[first + k];
      let left = random.fraction() * total;
      let turn = 0;
      // Counting the genes passed, with no early exit, spares the processor a branch that it cannot predict.
      for (let k = 0; k < 7; k++) {
        left -= genes[first + k];
        turn += +(left >= 0);
      }
      target[entity] = wrapAngle(heading[entity] + OCTANT_HEADING[turn]);
      thrust[entity] = maxThrust;
    }
  },
});
