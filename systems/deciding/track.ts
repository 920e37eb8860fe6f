import { Tracking } from '../../components/minds/tracking.ts';
import { Intent, Mind, ownLimits } from '../../components/seams/steering.ts';
import { ANTENNAE, Antennae, Channel, SPOTS, Spot } from '../../components/senses/antennae.ts';
import { defineSystem } from '../../engine/run/define-system.ts';
import { OCTANT_HEADING } from '../../engine/space/space.ts';
import { facing, Tie, winsToss } from '../shared/ties.ts';

export const track = defineSystem({
  name: 'track',
  phase: 'deciding',
  about:
    'A tracker that smells its scent heads for the strongest of the three tiles in front, whatever its mind wanted.',
  trait: Tracking,
  also: [Mind],
  run(world, { species, members, params: { scent, from } }): void {
    const { target, thrust } = world.columns(Intent);
    const { values: readings, length } = species.block(ANTENNAE);
    const channel = Channel.firstScent + species.makeup.params(Antennae).scents.indexOf(scent);
    const limits = ownLimits(world, species);
    const { fairTies } = species.makeup;
    for (const entity of members) {
      const first = world.identity.row[entity] * length + channel * SPOTS;
      let best: number = Spot.ahead;
      if (readings[first + Spot.left] > readings[first + best]) best = Spot.left;
      if (readings[first + Spot.right] > readings[first + best]) best = Spot.right;
      const tied = best === Spot.left && readings[first + Spot.right] === readings[first + best];
      if (tied && fairTies && winsToss(world, entity, Tie.side)) best = Spot.right;
      if (readings[first + best] * 256 < from) continue;
      target[entity] = OCTANT_HEADING[(facing(world, entity, fairTies) + best - Spot.ahead) & 7];
      // It slows down, so as not to overshoot a bend in the trail.
      thrust[entity] = limits.of(entity).maxThrust / 8;
    }
  },
});
