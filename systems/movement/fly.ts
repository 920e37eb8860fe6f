import { Fly } from '../../components/fly.ts';
import { Velocity } from '../../components/velocity.ts';
import { Direction } from '../../engine/math.ts';
import { defineSystem } from '../../engine/system.ts';
import { glide } from './glide.ts';
import { Passage } from './passage.ts';

export const fly = defineSystem({
  name: 'fly',
  phase: 'movement',
  about: 'Moves along the heading at its speed.',
  trait: Fly,
  run(world, { species, members, params: { speed } }): void {
    const velocity = world.columns(Velocity);
    const passage = new Passage(world, species);
    const forward = new Direction();
    for (const flier of members) {
      forward.aim(world.body.heading[flier]);
      velocity.vx[flier] = speed * forward.x;
      velocity.vy[flier] = speed * forward.y;
      glide(world, passage, flier, velocity);
    }
  },
});
