import type { World } from '../../engine/ecs/world.ts';
import { lotOf } from '../shared/ties.ts';
import type { Claims } from './claims.ts';
import { RadixSort } from './radix-sort.ts';

/** A lot is a whole number of parts of 1 that are this small. */
const LOTS = 4294967296;
/** Up to this many claims are put in order sooner by comparing them. */
const FEW = 24;

/**
 * Orders claims food by food, and between species by lot. The oldest food comes first, which is what one that cannot eat
 * all it reaches takes. But food that a species with fair ties has claimed comes before that, by lot.
 */
export class ServingOrder {
  private keys = new Float64Array(0);
  private readonly few = new Int32Array(FEW);
  private readonly radixSort = new RadixSort();

  /** Only as many places as there are claims mean anything. */
  of(world: World, claims: Claims, anyFairTies: boolean): Int32Array {
    const { count } = claims;
    this.findKeys(world, claims, anyFairTies);
    const order = count > FEW ? this.radixSort.placesOf(this.keys, count) : this.few;
    for (let next = 0; next < count; next++) {
      const claim = count > FEW ? order[next] : next;
      let place = next;
      for (; place > 0 && this.comesBefore(world, claims, claim, order[place - 1]); place--)
        order[place] = order[place - 1];
      order[place] = claim;
    }
    return order;
  }

  private findKeys(world: World, claims: Claims, anyFairTies: boolean): void {
    const { count, food } = claims;
    if (this.keys.length < count) this.keys = new Float64Array(2 * count);
    const { keys } = this;
    const { uid } = world.identity;
    for (let claim = 0; claim < count; claim++) keys[claim] = LOTS + uid[food[claim]];
    if (!anyFairTies) return;
    const drawn = new Set<number>();
    for (let claim = 0; claim < count; claim++)
      if (claims.demandOf(claim).group.species.makeup.fairTies) drawn.add(food[claim]);
    for (let claim = 0; claim < count; claim++)
      if (drawn.has(food[claim])) keys[claim] = LOTS * lotOf(world, food[claim]);
  }

  private comesBefore(world: World, claims: Claims, one: number, other: number): boolean {
    const { keys } = this;
    if (keys[one] !== keys[other]) return keys[one] < keys[other];
    const [food, otherFood] = [claims.food[one], claims.food[other]];
    if (food !== otherFood) return world.identity.uid[food] < world.identity.uid[otherFood];
    const lotFor = (claim: number): number => world.lot(claims.demandOf(claim).group.species.key, world.keyOf(food));
    return lotFor(one) < lotFor(other);
  }
}
