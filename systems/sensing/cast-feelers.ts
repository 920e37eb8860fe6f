import { FEELERS, Feelers } from '../../components/feelers.ts';
import { dietOf } from '../../components/graze.ts';
import type { Grid } from '../../engine/grid.ts';
import { byDistance } from '../../engine/lookup.ts';
import { cos, sin, TAU } from '../../engine/math.ts';
import { defineSystem } from '../../engine/system.ts';
import type { World } from '../../engine/world.ts';

interface Rays {
  readonly range: number;
  /** The unit vector along each. */
  readonly x: Float64Array;
  readonly y: Float64Array;
}

/** Sets `nearest` to how far each ray goes before it enters a body from these grids, or to the range. */
function cast(world: World, from: number, grids: readonly Grid[], rays: Rays, nearest: Float64Array): void {
  const { x, y, radius } = world.body;
  const { range, x: rayX, y: rayY } = rays;
  const found = world.found.clear();
  for (const grid of grids) grid.search(x[from], y[from], range, found);
  nearest.fill(range);
  for (let n = 0; n < found.count; n++) {
    const dx = found.dx[n];
    const dy = found.dy[n];
    const size = radius[found.entity[n]];
    if (found.entity[n] === from || dx * dx + dy * dy >= range * range) continue;
    for (let i = 0; i < nearest.length; i++) {
      const aside = dx * rayY[i] - dy * rayX[i];
      if (Math.abs(aside) >= size) continue;
      const along = dx * rayX[i] + dy * rayY[i];
      if (along > 0) nearest[i] = Math.min(nearest[i], Math.max(0, along - Math.sqrt(size * size - aside * aside)));
    }
  }
}

export const castFeelers = defineSystem({
  name: 'castFeelers',
  phase: 'sensing',
  about: 'Each feeler reads the nearest food or creature along it.',
  trait: Feelers,
  run(world, { species, members, params }): void {
    const { count, range } = params;
    const gridsOf = (names: readonly string[]): Grid[] =>
      names.map((name) => byDistance(world, world.speciesNamed(name), range));
    const [food, creatures] = [gridsOf(params.food ?? dietOf(species.makeup)), gridsOf(params.creatures)];
    const rays = { range, x: new Float64Array(count), y: new Float64Array(count) };
    const [toFood, toCreature] = [new Float64Array(count), new Float64Array(count)];
    const [stepSine, stepCosine] = [sin(TAU / count), cos(TAU / count)];
    const readings = species.block(FEELERS).values;
    for (const entity of members) {
      rays.x[0] = sin(world.body.heading[entity]);
      rays.y[0] = -cos(world.body.heading[entity]);
      for (let i = 1; i < count; i++) {
        rays.x[i] = rays.x[i - 1] * stepCosine - rays.y[i - 1] * stepSine;
        rays.y[i] = rays.x[i - 1] * stepSine + rays.y[i - 1] * stepCosine;
      }
      cast(world, entity, food, rays, toFood);
      cast(world, entity, creatures, rays, toCreature);
      const first = world.identity.row[entity] * count;
      for (let i = 0; i < count; i++)
        readings[first + i] = (toCreature[i] < toFood[i] ? toCreature[i] - range : toFood[i]) / range;
    }
  },
});
