import { Fly } from '../../components/motion/fly.ts';
import { Velocity } from '../../components/motion/velocity.ts';
import { Direction } from '../../engine/math/exact.ts';
import { defineSystem } from '../../engine/run/define-system.ts';
import { glide } from '../shared/glide.ts';
import { Passage } from '../shared/passage.ts';

export const fly = defineSystem({
  name: 'fly',
  phase: 'movement',
  about: 'Moves along the heading at its speed.',
  trait: Fly,
  perCreature: true,
  run(world, { species, members, own }): void {
    const velocity = world.columns(Velocity);
    const passage = new Passage(world, species);
    const forward = new Direction();
    const fliers = passage.inTurn(members);
    for (let i = 0; i < fliers.length; i++) {
      const flier = fliers[i];
      const { speed } = own.of(flier);
      forward.aim(world.body.heading[flier]);
      velocity.vx[flier] = speed * forward.x;
      velocity.vy[flier] = speed * forward.y;
      glide(world, passage, flier, velocity);
    }
  },
});
