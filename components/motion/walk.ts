import { Footing, TileUse } from '../../engine/define/core.ts';
import { quantity, wholeNumber } from '../../engine/define/params.ts';
import { defineTrait, type Overlay } from '../../engine/define/trait.ts';
import { PI } from '../../engine/math/exact.ts';
import { OCTANT_HEADING } from '../../engine/space/space.ts';
import { Energy } from '../body/energy.ts';
import { hasCoreOn, Solid } from '../body/solid.ts';
import { Intent, Motion, TurnsAtOnce } from '../seams/steering.ts';

const crowds: Overlay = {
  about: 'How many stand on each shared tile, once zoomed in far enough',
  draw({ space, body }, _species, entities, pen): void {
    if (space.tileSize * pen.scale < 16) return;
    const counts = new Map<number, number>();
    for (const entity of entities) {
      const tile = space.tileAt(body.x[entity], body.y[entity]);
      counts.set(tile, (counts.get(tile) ?? 0) + 1);
    }
    for (const [tile, count] of counts) {
      if (count > 1)
        pen.label(space.centreX(tile % space.columns), space.centreY(Math.floor(tile / space.columns)), String(count));
    }
  },
};

export const Walk = defineTrait({
  name: 'walk',
  about: 'Steps each tick to the neighbouring tile nearest to its heading. Blocked, it stays and still pays.',
  params: {
    cost: quantity({ default: 1, min: 0, unit: 'energy', about: 'Paid for a step, straight or diagonal' }),
    payEvery: wholeNumber({
      default: 1,
      min: 1,
      max: 1000,
      unit: 'steps',
      about: 'It pays only for every nth step of its life',
    }),
  },
  uses: [Intent],
  needs: [Energy],
  fills: [Motion, TurnsAtOnce, Footing, TileUse],
  offers: (_params, makeup) => [
    Motion.with({ maxTurn: PI, maxThrust: 0 }),
    Footing.with({ alone: false, isKeptOff: makeup.barriersHold && makeup.has(Solid) ? hasCoreOn : undefined }),
  ],
  overlays: { crowds },
  born(world, entity, { random }): void {
    world.body.heading[entity] = OCTANT_HEADING[random.below(8)];
  },
});
