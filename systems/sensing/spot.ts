import { SPOTTING, Spotting } from '../../components/senses/spotting.ts';
import { forAlike } from '../../engine/ecs/own-params.ts';
import { bearing, clamp, HALF_PI, length, wrapAngle } from '../../engine/math/exact.ts';
import { defineSystem } from '../../engine/run/define-system.ts';
import { Perceiver, type Seen, Surroundings, visionOf } from '../shared/perception.ts';

const gapTo = ({ x, y, radius }: Seen): number => length(x, y) - radius;

function nearestOf(seen: readonly Seen[], kind: string): Seen | undefined {
  let nearest: Seen | undefined;
  for (const one of seen) if (one.is(kind) && !one.corpse && (!nearest || gapTo(one) < gapTo(nearest))) nearest = one;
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
        const { sensed, rotation } = new Perceiver(surroundings, entity, vision);
        for (let i = 0, at = world.identity.row[entity] * block.length; i < kinds.length; i++, at += 2) {
          const other = nearestOf(sensed, kinds[i]);
          block.values[at] = other ? clamp(1 - gapTo(other) / (vision.range || 1), 0, 1) : 0;
          block.values[at + 1] = other
            ? clamp(wrapAngle(bearing(other.x, other.y) - rotation) / HALF_PI, -1, 1) + 0
            : 0;
        }
      }
    });
  },
});
