import { Flocking } from '../../components/flocking.ts';
import { Intent, limitsOf } from '../../components/steering.ts';
import { byDistance } from '../../engine/lookup.ts';
import { bearing, cos, sin } from '../../engine/math.ts';
import { defineSystem } from '../../engine/system.ts';

export const flock = defineSystem({
  name: 'flock',
  phase: 'deciding',
  about: 'All at once, each adds to its direction a pull towards its neighbours, along with them, and off the nearest.',
  trait: Flocking,
  run(world, { species, members, params: { sight, cohere, match, separate, tooNear } }): void {
    const { x, y, heading } = world.body;
    const { row } = world.identity;
    const { target, thrust } = world.columns(Intent);
    const { maxThrust } = limitsOf(species);
    const grid = byDistance(world, species, sight);
    // By row. A corpse's stays zero.
    const [forwardX, forwardY] = [new Float64Array(species.rows), new Float64Array(species.rows)];
    for (const bird of members) {
      forwardX[row[bird]] = sin(heading[bird]);
      forwardY[row[bird]] = -cos(heading[bird]);
    }
    for (const bird of members) {
      const found = world.found.clear();
      grid.search(x[bird], y[bird], sight, found);
      let pullX = 0;
      let pullY = 0;
      for (let i = 0; i < found.count; i++) {
        if (found.entity[i] === bird) continue;
        const dx = found.dx[i];
        const dy = found.dy[i];
        const weight = dx * dx + dy * dy < tooNear * tooNear ? cohere - separate : cohere;
        pullX += weight * dx + match * forwardX[row[found.entity[i]]];
        pullY += weight * dy + match * forwardY[row[found.entity[i]]];
      }
      const others = Math.max(1, found.count - 1);
      target[bird] = bearing(forwardX[row[bird]] + pullX / others, forwardY[row[bird]] + pullY / others);
      thrust[bird] = maxThrust;
    }
  },
});
