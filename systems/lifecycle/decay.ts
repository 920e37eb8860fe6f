import { Corpse } from '../../components/body/corpse.ts';
import { Thrust } from '../../components/motion/thrust.ts';
import { Velocity } from '../../components/motion/velocity.ts';
import type { System } from '../../engine/define/system.ts';
import { kill } from '../../engine/ecs/births-and-deaths.ts';
import { paramsFor } from '../../engine/ecs/own-params.ts';
import { matching } from '../../engine/ecs/queries.ts';
import { isDue } from '../../engine/run/define-system.ts';

export const decay: System = {
  name: 'decay',
  phase: 'lifecycle',
  reads: ['corpse.lasts'],
  about: 'Corpses come to rest, and in time are removed.',
  bind(world) {
    const mortal = world.species.filter(({ makeup }) => makeup.has(Corpse));
    if (mortal.length === 0) return undefined;
    const [corpse, velocity, thrust] = [world.columns(Corpse), world.columns(Velocity), world.columns(Thrust)];
    return () => {
      for (const species of mortal) {
        if (species.corpseCount === 0 || !isDue(world, species)) continue;
        species.tidy();
        for (const entity of matching(world, species, species.corpses, [Corpse])) {
          velocity.vx[entity] = 0;
          velocity.vy[entity] = 0;
          thrust.justCollided[entity] = 0;
          if (++corpse.ticksDead[entity] >= paramsFor(world, entity, Corpse).lasts) kill(world, entity);
        }
      }
    };
  },
};
