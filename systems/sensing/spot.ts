import type { Scan } from '../../components/seams/proposal.ts';
import { SPOTTING, Spotting } from '../../components/senses/spotting.ts';
import { forAlike } from '../../engine/ecs/own-params.ts';
import { bearing, clamp, HALF_PI, length, wrapAngle } from '../../engine/math/exact.ts';
import { defineSystem } from '../../engine/run/define-system.ts';
import { Perceiver, Surroundings, visionOf } from '../shared/perception.ts';

/** The gap to the rim of the nearest living one of a kind, and the offset to its centre. */
function nearestOf(other: Scan, kind: string): { gap: number; x: number; y: number } | undefined {
  let nearest: { gap: number; x: number; y: number } | undefined;
  while (other.next()) {
    if (!other.is(kind) || other.corpse) continue;
    const { x, y, radius } = other;
    const gap = length(x, y) - radius;
    if (!nearest || gap < nearest.gap) nearest = { gap, x, y };
  }
  return nearest;
}

export const spot = defineSystem({
  name: 'spot',
  phase: 'sensing',
  reads: ['spotting', 'vision'],
  about: 'Finds the nearest living one of each kind in sight, measured to its rim.',
  trait: Spotting,
  runsJobs: true,
  run(world, { species, members, params: { kinds } }): void {
    const [surroundings, block] = [new Surroundings(world), species.block(SPOTTING)];
    forAlike(species, members, (alike) => {
      const vision = visionOf(surroundings, species, alike);
      for (const entity of alike) {
        const self = new Perceiver(surroundings, entity, vision);
        for (let i = 0, at = world.identity.row[entity] * block.length; i < kinds.length; i++, at += 2) {
          const other = nearestOf(self.scan(), kinds[i]);
          block.values[at] = other ? clamp(1 - other.gap / (vision.range || 1), 0, 1) : 0;
          block.values[at + 1] = other
            ? clamp(wrapAngle(bearing(other.x, other.y) - self.rotation) / HALF_PI, -1, 1) + 0
            : 0;
        }
      }
    });
  },
});
