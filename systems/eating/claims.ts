/** Who can reach which food. It is all settled before anyone eats. */

import type { Graze } from '../../components/feeding/graze.ts';
import { Food, OutlastsEating } from '../../components/seams/diet.ts';
import { CORPSE, Footing, NOBODY } from '../../engine/define/core.ts';
import { carries } from '../../engine/ecs/queries.ts';
import type { Species } from '../../engine/ecs/species.ts';
import type { World } from '../../engine/ecs/world.ts';
import type { Group } from '../../engine/run/define-system.ts';
import { byDistance, byTile } from '../../engine/space/lookup.ts';
import type { TileGrid } from '../../engine/space/tile-grid.ts';
import { reachOf } from '../shared/reach.ts';
import { byLot } from '../shared/ties.ts';

export type Grazers = Group<typeof Graze.params>;

/** One species' claim on one item. */
export interface Claim {
  food: number;
  /** Food is eaten in rising order of this. */
  order: number;
  /** The food stays in the world when it has been eaten bare. */
  lasts: boolean;
  group: Grazers;
  /** Those in reach of it, with the first to eat at the back. The items on a tile share one queue. */
  queue: number[];
}

/** Gathers eaters by the entity that they have reached. Its queues and claims are used again in every tick, since in a
 * large world new ones would outlive the young generation and pile up. */
class Queues {
  private readonly heads: number[] = [];
  private readonly queues: number[][] = [];
  private readonly claims: Claim[] = [];
  /** The queues before this one belong to the claims that have been made. */
  private first = 0;
  /** By entity: its place in `heads`, if it has one. */
  private places = new Int32Array(0);

  open({ storage }: World): this {
    if (this.places.length < storage.capacity) this.places = new Int32Array(storage.capacity);
    this.first = 0;
    return this;
  }

  join(head: number, eater: number): void {
    const { heads, queues, first } = this;
    const place = this.places[head];
    if (place < heads.length && heads[place] === head) {
      queues[first + place].push(eater);
      return;
    }
    const queue = queues[first + heads.length];
    this.places[head] = heads.push(head) - 1;
    if (!queue) queues.push([eater]);
    else {
      while (queue.length > 1) queue.pop();
      queue[0] = eater;
    }
  }

  drain(take: (head: number, queue: number[]) => void): void {
    const { heads, queues, first } = this;
    this.first += heads.length;
    while (heads.length > 0) take(heads.pop() as number, queues[first + heads.length]);
  }

  claim(nth: number, food: number, order: number, lasts: boolean, group: Grazers, queue: number[]): Claim {
    if (nth === this.claims.length) this.claims.push({ food, order, lasts, group, queue });
    const claim = this.claims[nth];
    claim.food = food;
    claim.order = order;
    claim.lasts = lasts;
    claim.group = group;
    claim.queue = queue;
    return claim;
  }
}

/** A tile's first item stands for all that are on it. */
function queueOnTiles(
  { space, body: { x, y } }: World,
  eaters: readonly number[],
  tiles: TileGrid,
  queues: Queues,
): void {
  for (let i = 0; i < eaters.length; i++) {
    const eater = eaters[i];
    const tile = space.tileAt(x[eater], y[eater]);
    if (tiles.holds(tile) === 1) queues.join(tiles.first[tile], eater);
  }
}

function queueInBodies(world: World, { species, members: eaters }: Grazers, kind: Species, queues: Queues): void {
  const { x, y, radius } = world.body;
  const grid = byDistance(world, kind, 4 * radius[eaters[0]]);
  const reach = reachOf(world, species);
  for (const eater of eaters) {
    const found = world.found.clear();
    grid.search(x[eater], y[eater], radius[eater], found);
    if (!reach) for (let i = 0; i < found.count; i++) queues.join(found.entity[i], eater);
    else for (const food of found.sortedBy(world.identity.uid)) if (reach(eater, food)) queues.join(food, eater);
  }
}

/** Takes a queue in birth order. For a random priority, lots are drawn as they eat. */
function rank(world: World, queue: number[], { species, params: { priority } }: Grazers): void {
  const { body, identity } = world;
  if (species.makeup.fairTies && priority !== 'random') {
    const [column, sign] =
      priority === 'strongest' ? [body.energy, 1] : [identity.born, priority === 'oldest' ? -1 : 1];
    byLot(world, queue, (eater) => sign * column[eater]).forEach((eater, i) => {
      queue[i] = eater;
    });
    return;
  }
  if (priority === 'oldest' || priority === 'strongest') queue.reverse();
  if (priority === 'strongest') queue.sort((a, b) => body.energy[a] - body.energy[b]);
}

function claimKind(world: World, group: Grazers, kind: Species, dead: boolean, claims: Claim[]): void {
  if ((dead ? kind.corpseCount : kind.count) === 0) return;
  const queues = world.scratch(Queues);
  const tiles = group.species.makeup.has(Footing) ? byTile(world, kind) : undefined;
  if (tiles) queueOnTiles(world, group.members, tiles, queues);
  else queueInBodies(world, group, kind, queues);
  const lasts = kind.makeup.all(OutlastsEating).length > 0;
  const mayBeBare = dead || lasts;
  const isFood = kind.makeup.has(Food);
  queues.drain((head, queue) => {
    if (queue.length > 1) rank(world, queue, group);
    for (let food = head; food !== NOBODY; food = tiles ? tiles.next[food] : NOBODY) {
      const wanted = (world.identity.state[food] === CORPSE) === dead && !(mayBeBare && world.body.energy[food] <= 0);
      if (wanted && (!isFood || carries(world, kind, food, Food)))
        claims.push(queues.claim(claims.length, food, world.identity.uid[food], lasts, group, queue));
    }
  });
}

/** They hold until the next call. */
export function claimsOf(world: World, groups: readonly Grazers[]): Claim[] {
  const claims: Claim[] = [];
  world.scratch(Queues).open(world);
  for (const group of groups) {
    for (const name of group.params.eats) claimKind(world, group, world.speciesNamed(name), false, claims);
    for (const name of group.params.scavenges) claimKind(world, group, world.speciesNamed(name), true, claims);
  }
  return claims;
}
