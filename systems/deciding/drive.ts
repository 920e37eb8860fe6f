import { Intent, Mind, Motion, ownLimits } from '../../components/seams/steering.ts';
import { NOBODY } from '../../engine/define/core.ts';
import type { System } from '../../engine/define/system.ts';
import { hasTrait } from '../../engine/ecs/queries.ts';
import type { Helm, World } from '../../engine/ecs/world.ts';
import { turnTowards, wrapAngle } from '../../engine/math/exact.ts';
import { isDue } from '../../engine/run/define-system.ts';
import { byUid } from '../../engine/space/lookup.ts';

function obey(world: World, helm: Helm): void {
  const entity = byUid(world, helm.uid);
  if (entity === NOBODY) return;
  const species = world.speciesOf(entity);
  if (!hasTrait(world, entity, Motion) || !isDue(world, species)) return;
  const { target, targetAngle, thrust } = world.columns(Intent);
  const { heading } = world.body;
  const { maxThrust, maxTurn } = ownLimits(world, species).of(entity);
  target[entity] = wrapAngle(helm.heading ?? heading[entity]);
  targetAngle[entity] = 0;
  thrust[entity] = helm.thrust * maxThrust;
  // No turning system runs for a creature without a mind.
  if (!hasTrait(world, entity, Mind)) heading[entity] = turnTowards(heading[entity], target[entity], maxTurn);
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
