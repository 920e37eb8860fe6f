import { Flocking } from '../../components/minds/flocking.ts';
import { Intent, ownLimits } from '../../components/seams/steering.ts';
import { NOBODY } from '../../engine/define/core.ts';
import type { Job } from '../../engine/kernels/job.ts';
import { bearing, Direction } from '../../engine/math/exact.ts';
import { defineSystem } from '../../engine/run/define-system.ts';
import { dropBehindWalls } from '../../engine/space/lines.ts';
import { byDistanceInOrder } from '../../engine/space/lookup.ts';
import { carriersIn } from '../shared/carriers.ts';

export const flock = defineSystem({
  name: 'flock',
  phase: 'deciding',
  about: 'All at once, each adds to its direction a pull towards its neighbours, along with them, and off the nearest.',
  trait: Flocking,
  perCreature: true,
  run(world, { species, members, own }): void {
    const { x, y, heading } = world.body;
    const { target, thrust } = world.columns(Intent);
    const { forwardX, forwardY } = world.columns(Flocking);
    const limits = ownLimits(world, species);
    const grid = byDistanceInOrder(world, species, own.of(members[0] ?? NOBODY).sight);
    const forward = new Direction();
    // Those that do not flock are seen all the same.
    for (const bird of species.members) {
      forwardX[bird] = forward.aim(heading[bird]).x;
      forwardY[bird] = forward.y;
    }
    for (const corpse of species.corpses) forwardX[corpse] = forwardY[corpse] = 0;
    for (const bird of carriersIn(world, species, grid, Flocking)) {
      const { sight, cohere, match, separate, tooNear, stopsAtWalls } = own.of(bird);
      const tooNearSquared = tooNear * tooNear;
      const found = world.found.clear();
      grid.search(x[bird], y[bird], sight, found);
      if (stopsAtWalls) dropBehindWalls(world.space, x[bird], y[bird], found);
      let offsetX = 0;
      let offsetY = 0;
      let nearX = 0;
      let nearY = 0;
      // It finds itself too, at no distance, so its own direction is taken off beforehand.
      let alongX = -forwardX[bird];
      let alongY = -forwardY[bird];
      const { count, entity: others, dx: across, dy: down } = found;
      for (let i = 0; i < count; i++) {
        const other = others[i];
        const dx = across[i];
        const dy = down[i];
        offsetX += dx;
        offsetY += dy;
        alongX += forwardX[other];
        alongY += forwardY[other];
        if (dx * dx + dy * dy >= tooNearSquared) continue;
        nearX += dx;
        nearY += dy;
      }
      const seen = Math.max(1, count - 1);
      const pullX = (cohere * offsetX + match * alongX - separate * nearX) / seen;
      const pullY = (cohere * offsetY + match * alongY - separate * nearY) / seen;
      target[bird] = bearing(forwardX[bird] + pullX, forwardY[bird] + pullY);
      thrust[bird] = limits.of(bird).maxThrust;
    }
  },
  jobs(world, { species, members, own }): Job[] {
    const { x, y, heading } = world.body;
    const { target, thrust } = world.columns(Intent);
    const { forwardX, forwardY } = world.columns(Flocking);
    const grid = byDistanceInOrder(world, species, own.of(members[0] ?? NOBODY).sight);
    const birds = carriersIn(world, species, grid, Flocking);
    for (const corpse of species.corpses) forwardX[corpse] = forwardY[corpse] = 0;
    const values = {
      birds,
      space: world.space.describe(),
      grid: grid.describe(),
      x,
      y,
      forwardX,
      forwardY,
      sight: own.list(birds, 'sight'),
      cohere: own.list(birds, 'cohere'),
      match: own.list(birds, 'match'),
      separate: own.list(birds, 'separate'),
      tooNear: own.list(birds, 'tooNear'),
      stopsAtWalls: own.list(birds, 'stopsAtWalls'),
      maxThrust: ownLimits(world, species).list(birds, 'maxThrust'),
      target,
      thrust,
    };
    const all = species.members;
    return [
      { kernel: 'aimBirds', count: all.length, cost: 20, values: { birds: all, heading, forwardX, forwardY } },
      { kernel: 'flock', count: birds.length, cost: 400, scratchBytes: grid.searchBytes, values },
    ];
  },
});
