import { bondsOf } from '../../components/body/belongings.ts';
import { blockersOf, isSolid } from '../../components/body/solid.ts';
import { Thrust } from '../../components/motion/thrust.ts';
import { Velocity } from '../../components/motion/velocity.ts';
import { Intent } from '../../components/seams/steering.ts';
import { Outflow, spend } from '../../engine/ecs/ledger.ts';
import type { World } from '../../engine/ecs/world.ts';
import { Direction, length } from '../../engine/math/exact.ts';
import type { Group } from '../../engine/run/define-system.ts';
import { defineJointSystem } from '../../engine/run/define-system.ts';
import type { Survey } from '../../engine/space/survey.ts';
import { Vicinity } from '../../engine/space/vicinity.ts';

/** What a vector must be multiplied by to be no longer than a limit. */
function capping(x: number, y: number, limit: number): number {
  const size = length(x, y);
  return size > limit ? limit / size : 1;
}

function workOutVelocities(
  world: World,
  vicinity: Vicinity,
  { species, members, own }: Group<typeof Thrust.params>,
): void {
  const { heading, radius } = world.body;
  const { vx, vy } = world.columns(Velocity);
  const { thrust } = world.columns(Intent);
  const { thrustAngle, justCollided, nextVx, nextVy } = world.columns(Thrust);
  const among = blockersOf(world, species);
  const survey = (pucks: readonly number[], limit: number): Survey =>
    vicinity.survey(pucks, {
      among,
      range: 0,
      ownShare: 0.5,
      share: 0.5,
      limit,
      aheadOnly: false,
      stopsAtWalls: false,
    });
  const forAll = own.column('neighbourhood') ? undefined : survey(members, own.values.neighbourhood);
  const direction = new Direction();
  for (const puck of members) {
    const params = own.of(puck);
    const found = (forAll ?? survey([], params.neighbourhood)).of(puck);
    let hits = 0;
    let offsetX = 0;
    let offsetY = 0;
    let jointVx = vx[puck];
    let jointVy = vy[puck];
    let hitStranger = false;
    for (let i = 0; i < found.count; i++) {
      const other = found.entity(i);
      if (length(found.dx(i), found.dy(i)) >= (radius[puck] + radius[other]) / 2 || !isSolid(world, other)) continue;
      hits++;
      offsetX += found.dx(i);
      offsetY += found.dy(i);
      jointVx += vx[other];
      jointVy += vy[other];
      hitStranger ||= !bondsOf(world, puck).includes(world.identity.uid[other]);
    }
    const push = hits === 0 ? 0 : -params.push / hits;
    const collided = hitStranger && (push * offsetX !== 0 || push * offsetY !== 0);
    direction.aim(heading[puck] + thrustAngle[puck]);
    const ax = thrust[puck] * direction.x + push * offsetX;
    const ay = thrust[puck] * direction.y + push * offsetY;
    const allowed = capping(ax, ay, (collided ? 10 : 1) * params.maxAcceleration);
    const top = params.maxVelocity / Math.max(radius[puck], 0.001);
    const limit = collided ? Math.max(params.leastRebound, Math.min(top, length(jointVx, jointVy))) : top;
    const freeVx = vx[puck] + ax * allowed;
    const freeVy = vy[puck] + ay * allowed;
    const kept = capping(freeVx, freeVy, limit);
    nextVx[puck] = freeVx * kept;
    nextVy[puck] = freeVy * kept;
    justCollided[puck] = +collided;
    if (collided) spend(world, puck, params.collisionCost, Outflow.collision);
  }
}

export const accelerate = defineJointSystem({
  name: 'accelerate',
  phase: 'turning',
  reads: [
    'thrust.maxVelocity',
    'thrust.maxAcceleration',
    'thrust.push',
    'thrust.leastRebound',
    'thrust.collisionCost',
    'thrust.neighbourhood',
  ],
  about: 'Before it turns, a thruster gets its new velocity from its thrust and from the cores that it is in.',
  trait: Thrust,
  perCreature: true,
  runsJobs: true,
  run(world, groups): void {
    const vicinity = new Vicinity(world);
    for (const group of groups) workOutVelocities(world, vicinity, group);
    const { vx, vy } = world.columns(Velocity);
    const { nextVx, nextVy } = world.columns(Thrust);
    for (const { members } of groups) {
      for (const puck of members) {
        vx[puck] = nextVx[puck];
        vy[puck] = nextVy[puck];
      }
    }
  },
});
