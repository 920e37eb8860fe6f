import { Footing, TileUse } from '../engine/core.ts';
import { PI } from '../engine/math.ts';
import { quantity } from '../engine/params.ts';
import { OCTANT_HEADING } from '../engine/space.ts';
import { defineTrait } from '../engine/trait.ts';
import { Energy } from './energy.ts';
import { Intent, Motion } from './steering.ts';

export const Walk = defineTrait({
  name: 'walk',
  about: 'Steps each tick to the neighbouring tile nearest to its heading. Blocked by a wall, it stays and still pays.',
  params: {
    cost: quantity({ default: 1, min: 0, unit: 'energy', about: 'Paid for a step, straight or diagonal' }),
  },
  uses: [Intent],
  needs: [Energy],
  fills: [Motion, Footing, TileUse],
  offers: () => [Motion.with({ maxTurn: PI, maxThrust: 0 }), Footing.with({ alone: false })],
  born(world, entity, { random }): void {
    world.body.heading[entity] = OCTANT_HEADING[random.below(8)];
  },
});
