import { Intent, limitsOf, Mind, Motion } from '../../components/seams/steering.ts';
import { NOBODY } from '../../engine/define/core.ts';
import { isDue, type System } from '../../engine/define/system.ts';
import type { Helm, World } from '../../engine/ecs/world.ts';
import { turnTowards, wrapAngle } from '../../engine/math/exact.ts';
import { byUid } from '../../engine/space/lookup.ts';

function obey(world: World, helm: Helm): void {
  const entity = byUid(world, helm.uid);
  if (entity === NOBODY) return;
  const species = world.speciesOf(entity);
  if (!species.makeup.has(Motion) || !isDue(world, species)) return;
  const { target, targetAngle, thrust } = world.columns(Intent);
  const { heading } = world.body;
  const { maxThrust, maxTurn } = limitsOf(species);
  target[entity] = wrapAngle(helm.heading ?? heading[entity]);
  targetAngle[entity] = 0;
  thrust[entity] = helm.thrust * maxThrust;
  // No turning system runs for a species without a mind.
  if (!species.makeup.has(Mind)) heading[entity] = turnTowards(heading[entity], target[entity], maxTurn);
}

export const drive: System = {
  name: 'drive',
  phase: 'deciding',
  about: "The keyboard's heading and thrust take the place of one creature's own.",
  bind(world) {
    if (!world.helm) return undefined;
    return () => {
      if (world.helm) obey(world, world.helm);
    };
  },
};
