import { Fly } from '../../components/fly.ts';
import { Velocity } from '../../components/velocity.ts';
import { cos, sin } from '../../engine/math.ts';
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
    for (const flier of members) {
      velocity.vx[flier] = speed * sin(world.body.heading[flier]);
      velocity.vy[flier] = -speed * cos(world.body.heading[flier]);
      glide(world, passage, flier, velocity);
    }
  },
});
