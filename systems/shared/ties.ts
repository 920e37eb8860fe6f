/** Settling ties by lot. Lots follow from the seed, the tick and the creature, so they draw on no stream. */
import type { Species } from '../../engine/ecs/species.ts';
import type { World } from '../../engine/ecs/world.ts';
import { PI, wrapAngle } from '../../engine/math/exact.ts';
import { octantOf } from '../../engine/space/space.ts';

/** Each kind of tie has lots of its own. */
export const Tie = { order: 1, octant: 2, side: 3, halfTurn: 4, diagonal: 5 } as const;
/** Angles nearer than this are taken to be equal, since working them out rounds them. */
const HAIR = 1e-9;

export function lotOf(world: World, entity: number, tie: number = Tie.order): number {
  return world.lot(world.keyOf(entity), tie);
}

export function winsToss(world: World, entity: number, tie: number): boolean {
  return lotOf(world, entity, tie) < 0.5;
}

/** A copy in rising order of `rank`, and by lot where that is equal. */
export function byLot(world: World, entities: readonly number[], rank: (entity: number) => number = () => 0): number[] {
  return entities
    .map((entity) => ({ entity, rank: rank(entity), lot: lotOf(world, entity) }))
    .sort((a, b) => a.rank - b.rank || a.lot - b.lot)
    .map(({ entity }) => entity);
}

/** Takes some members in birth order. With fair ties, those born in one tick go by lot. */
export function oldestFirst(world: World, { makeup }: Species, members: readonly number[]): readonly number[] {
  return makeup.fairTies ? byLot(world, members, (entity) => world.identity.born[entity]) : members;
}

/** The octant nearest to a creature's heading. */
export function facing(world: World, entity: number, fairTies: boolean): number {
  return fairTies ? facingByLot(world, entity) : octantOf(world.body.heading[entity]);
}

/** For `facing` in kernels/assembly/ties.ts. */
export function describeFacing({ seed, tick, identity }: World, { makeup, key }: Species): number[] {
  return makeup.fairTies ? [seed, tick, key, identity.serial.byteOffset, Tie.octant] : [];
}

function facingByLot(world: World, entity: number): number {
  const heading = world.body.heading[entity];
  const [before, after] = [octantOf(heading - HAIR), octantOf(heading + HAIR)];
  return before === after || winsToss(world, entity, Tie.octant) ? before : after;
}

/** The angle to turn towards in place of a target. One that is straight behind is moved a hair to one side. */
export function leaning(world: World, entity: number, angle: number, target: number): number {
  if (Math.abs(wrapAngle(target - angle)) < PI - HAIR) return target;
  return wrapAngle(angle + (winsToss(world, entity, Tie.halfTurn) ? PI - HAIR : HAIR - PI));
}
