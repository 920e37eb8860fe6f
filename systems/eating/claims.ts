/** Who can reach which food. It is all settled before anyone eats. */

import type { Graze } from '../../components/feeding/graze.ts';
import { Food, OutlastsEating } from '../../components/seams/diet.ts';
import { CORPSE, Footing, NOBODY } from '../../engine/define/core.ts';
import { carries } from '../../engine/ecs/queries.ts';
import type { Species } from '../../engine/ecs/species.ts';
import type { World } from '../../engine/ecs/world.ts';
import type { Group } from '../../engine/run/define-system.ts';
import { byDistance, byTile } from '../../engine/space/lookup.ts';
import { NO_TILE } from '../../engine/space/space.ts';
import type { TileGrid } from '../../engine/space/tile-grid.ts';
import { reachOf } from '../shared/reach.ts';
import { byLot } from '../shared/ties.ts';
import { Queues } from './queues.ts';

export type Grazers = Group<typeof Graze.params>;

/** Claims of one species on one kind of food. */
export interface Demand {
  readonly group: Grazers;
  /** The food stays in the world when it has been eaten bare. */
  readonly lasts: boolean;
}

/** This tick's claims. Each is one species' on one item, and is known by its place in these arrays. */
export class Claims {
  count = 0;
  readonly food: number[] = [];
  /** Those in reach of it. The items on a tile share one queue. */
  readonly queue: number[] = [];
  readonly queues = new Queues();
  private readonly demands: Demand[] = [];

  clear({ storage }: World): this {
    this.count = 0;
    this.queues.clear(storage.capacity);
    return this;
  }

  add(food: number, queue: number, demand: Demand): void {
    this.food[this.count] = food;
    this.queue[this.count] = queue;
    this.demands[this.count++] = demand;
  }

  demandOf(claim: number): Demand {
    return this.demands[claim];
  }
}

/** A tile's first item stands for all that are on it. */
function queueOnTiles(world: World, eaters: readonly number[], tiles: TileGrid, queues: Queues): void {
  const { space, kernels } = world;
  const { x, y } = world.body;
  const count = eaters.length;
  const found = kernels.spareArray(0, count);
  const values = { entities: eaters, space: space.describe(), x, y, occupied: tiles.occupied, found };
  if (!kernels.run({ kernel: 'findOccupied', count, cost: 2, values }))
    for (let i = 0; i < count; i++) {
      const tile = space.tileAt(x[eaters[i]], y[eaters[i]]);
      found[i] = tiles.holds(tile) === 1 ? tile : NO_TILE;
    }
  for (let i = nextFound(found, 0, count); i < count; i = nextFound(found, i + 1, count))
    queues.join(tiles.first[found[i] | 0], eaters[i]);
}

function nextFound(found: Float64Array, from: number, count: number): number {
  let i = from;
  while (i < count && found[i] < 0) i++;
  return i;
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
function rank(
  world: World,
  { eaters, starts, ends }: Queues,
  nth: number,
  { species, params: { priority } }: Grazers,
): void {
  const { body, identity } = world;
  if (priority === 'random' || (priority === 'youngest' && !species.makeup.fairTies)) return;
  let queue = eaters.slice(starts[nth], ends[nth]);
  if (species.makeup.fairTies) {
    const [column, sign] =
      priority === 'strongest' ? [body.energy, 1] : [identity.born, priority === 'oldest' ? -1 : 1];
    queue = byLot(world, queue, (eater) => sign * column[eater]);
  } else if (priority === 'strongest') queue.reverse().sort((a, b) => body.energy[a] - body.energy[b]);
  else queue.reverse();
  for (let i = 0; i < queue.length; i++) eaters[starts[nth] + i] = queue[i];
}

function claimKind(world: World, group: Grazers, kind: Species, dead: boolean, claims: Claims): void {
  if ((dead ? kind.corpseCount : kind.count) === 0) return;
  const { queues } = claims;
  const tiles = group.species.makeup.has(Footing) ? byTile(world, kind) : undefined;
  if (tiles) queueOnTiles(world, group.members, tiles, queues);
  else queueInBodies(world, group, kind, queues);
  const first = queues.lineUp();
  if (first === queues.count) return;
  const lasts = kind.makeup.all(OutlastsEating).length > 0;
  const mayBeBare = dead || lasts;
  const isFood = kind.makeup.has(Food);
  const demand = { group, lasts };
  for (let queue = first; queue < queues.count; queue++) {
    const before = claims.count;
    for (let food = queues.heads[queue]; food !== NOBODY; food = tiles ? tiles.next[food] : NOBODY) {
      const wanted = (world.identity.state[food] === CORPSE) === dead && !(mayBeBare && world.body.energy[food] <= 0);
      if (wanted && (!isFood || carries(world, kind, food, Food))) claims.add(food, queue, demand);
    }
    if (claims.count > before && queues.ends[queue] > queues.starts[queue] + 1) rank(world, queues, queue, group);
  }
}

/** They hold until the next call. */
export function claimsOf(world: World, groups: readonly Grazers[]): Claims {
  const claims = world.scratch(Claims).clear(world);
  for (const group of groups) {
    for (const name of group.params.eats) claimKind(world, group, world.speciesNamed(name), false, claims);
    for (const name of group.params.scavenges) claimKind(world, group, world.speciesNamed(name), true, claims);
  }
  return claims;
}
