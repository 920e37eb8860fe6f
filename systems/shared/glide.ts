import type { Velocity } from '../../components/motion/velocity.ts';
import { NOBODY } from '../../engine/define/core.ts';
import type { Store } from '../../engine/ecs/columns.ts';
import type { Species } from '../../engine/ecs/species.ts';
import type { World } from '../../engine/ecs/world.ts';
import { standingSpot } from '../../engine/run/placer.ts';
import { relocate } from '../../engine/space/lookup.ts';
import type { Space } from '../../engine/space/space.ts';
import { Passage } from './passage.ts';

/** Enough to cross the largest world, so an absurd velocity cannot make a tick last for ever. */
export const MOST_STRIDES = 8192;

interface Flight {
  x: number;
  y: number;
  vx: number;
  vy: number;
}

function strideAcrossThenDown(passage: Passage, self: number, flight: Flight, strides: number): void {
  if (!passage.allowsMove(self, flight.x, flight.y, flight.x + flight.vx / strides, flight.y)) flight.vx = 0;
  flight.x += flight.vx / strides;
  if (!passage.allowsMove(self, flight.x, flight.y, flight.x, flight.y + flight.vy / strides)) flight.vy = 0;
  flight.y += flight.vy / strides;
}

/** Blocked, it slides along whichever axis is free, or if both are, along the one that it was going faster on. */
function strideStraight(space: Space, passage: Passage, self: number, flight: Flight, strides: number): void {
  const { x, y } = flight;
  const [dx, dy] = [flight.vx / strides, flight.vy / strides];
  if (!passage.allowsMove(self, x, y, x + dx, y + dy)) {
    const across = passage.allowsMove(self, x, y, x + dx, y) ? Math.abs(dx) : 0;
    const down = passage.allowsMove(self, x, y, x, y + dy) ? Math.abs(dy) : 0;
    if (across <= down) flight.vx = 0;
    if (down <= across) flight.vy = 0;
  }
  flight.x = space.keepX(x + flight.vx / strides);
  flight.y = space.keepY(y + flight.vy / strides);
}

/** No stride is longer than a tile. The part of the velocity that meets an obstacle is lost. */
function travel({ space }: World, passage: Passage, self: number, flight: Flight): Flight {
  const farthest = Math.max(Math.abs(flight.vx), Math.abs(flight.vy));
  const strides = space.walls || !passage.plain || self === NOBODY ? Math.ceil(farthest / space.tileSize) : 1;
  for (let stride = 0; stride < Math.min(strides, MOST_STRIDES); stride++) {
    if (passage.holds) strideStraight(space, passage, self, flight, strides);
    else strideAcrossThenDown(passage, self, flight, strides);
  }
  return flight;
}

/** Where a move by an offset would end. It may lie outside the world. */
export function endOfMove(world: World, passage: Passage, entity: number, vx: number, vy: number): Flight {
  return travel(world, passage, entity, { x: world.body.x[entity], y: world.body.y[entity], vx, vy });
}

/** Moves an entity by its velocity, as far as its centre can go. */
export function glide(
  world: World,
  passage: Passage,
  entity: number,
  { vx, vy }: Store<typeof Velocity.columns>,
): void {
  const { space, body } = world;
  let x = body.x[entity] + vx[entity];
  let y = body.y[entity] + vy[entity];
  if (passage.clear === false) {
    const flight = endOfMove(world, passage, entity, vx[entity], vy[entity]);
    ({ x, y } = flight);
    vx[entity] = flight.vx;
    vy[entity] = flight.vy;
  }
  if (passage.blocksItself) relocate(world, entity, space.keepX(x), space.keepY(y));
  else {
    body.x[entity] = space.keepX(x);
    body.y[entity] = space.keepY(y);
  }
}

/** Where a newborn lands that is meant for an offset from a point. It cannot be thrown over what it could not cross,
 * but for the core of its `maker`. */
export function spotNear(
  world: World,
  species: Species,
  x: number,
  y: number,
  dx: number,
  dy: number,
  maker = NOBODY,
): [x: number, y: number] {
  const passage = new Passage(world, species);
  const end = passage.clear
    ? { x: x + dx, y: y + dy }
    : travel(world, passage, passage.holds ? maker : NOBODY, { x, y, vx: dx, vy: dy });
  return standingSpot(world, species, end.x, end.y);
}
