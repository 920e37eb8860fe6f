import { Reserve } from '../../engine/define/core.ts';
import { flag, quantity, type ValuesOf } from '../../engine/define/params.ts';
import { defineTrait } from '../../engine/define/trait.ts';
import type { World } from '../../engine/ecs/world.ts';

const params = {
  radius: quantity({ length: 1, default: 5, min: 0, max: 10_000, about: 'In world units' }),
  growsWithEnergy: flag({ default: false, about: 'Multiplies the radius by the square root of its energy' }),
};

export function resize({ body }: World, entity: number, { radius, growsWithEnergy }: ValuesOf<typeof params>): void {
  body.radius[entity] = growsWithEnergy ? radius * Math.sqrt(Math.max(0, body.energy[entity])) : radius;
}

export const Size = defineTrait({
  name: 'size',
  about: 'How big its body is. Without this trait it is as wide as a tile.',
  params,
  unused: (_params, makeup) => ({ growsWithEnergy: !makeup.has(Reserve) && 'it has no energy' }),
  born(world, entity, { makeup }): void {
    resize(world, entity, makeup.params(Size));
  },
  retuneOne: resize,
  retune(world, species, before, after): void {
    for (const entity of species.roster()) {
      // One that was placed with a radius of its own keeps it.
      if (before.growsWithEnergy || world.body.radius[entity] === before.radius) resize(world, entity, after);
    }
  },
});
