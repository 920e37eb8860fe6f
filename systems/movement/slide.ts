import { Thrust } from '../../components/motion/thrust.ts';
import { Velocity } from '../../components/motion/velocity.ts';
import { carries } from '../../engine/ecs/queries.ts';
import type { World } from '../../engine/ecs/world.ts';
import { clamp, length } from '../../engine/math/exact.ts';
import { defineJointSystem } from '../../engine/run/define-system.ts';
import { glide } from '../shared/glide.ts';
import { Passage } from '../shared/passage.ts';
import { PendingActions } from '../shared/pending-actions.ts';

/** A bond is slack up to one radius, and from one and a half it shares the two velocities fully. It never pulls. */
function bondedVelocity(world: World, puck: number, partners: readonly number[]): [x: number, y: number] {
  const { space, body } = world;
  const { vx, vy } = world.columns(Velocity);
  let [x, y] = [0, 0];
  for (const partner of partners) {
    const gap = length(space.offsetX(body.x[puck], body.x[partner]), space.offsetY(body.y[puck], body.y[partner]));
    const taut = clamp((2 * (gap - body.radius[puck])) / Math.max(body.radius[puck], 0.001), 0, 1);
    x += vx[puck] + (taut * (vx[partner] - vx[puck])) / 2;
    y += vy[puck] + (taut * (vy[partner] - vy[puck])) / 2;
  }
  return [x / partners.length, y / partners.length];
}

export const slide = defineJointSystem({
  name: 'slide',
  phase: 'movement',
  reads: [],
  about: 'Bonds even out velocities, and then every thruster moves.',
  trait: Thrust,
  perCreature: true,
  run(world, groups): void {
    const velocity = world.columns(Velocity);
    const moving = (entity: number): boolean =>
      groups.some(({ species }) => species === world.speciesOf(entity) && carries(world, species, entity, Thrust));
    const bonded = [...PendingActions.of(world).bonds].filter(([puck]) => moving(puck));
    const evened = bonded.map(([puck, partners]) => bondedVelocity(world, puck, partners));
    bonded.forEach(([puck], i) => {
      [velocity.vx[puck], velocity.vy[puck]] = evened[i];
    });
    for (const { species, members } of groups) {
      const passage = new Passage(world, species);
      for (const puck of passage.inTurn(members)) glide(world, passage, puck, velocity);
      species.markMoved();
    }
  },
});
