import { Graze } from '../../components/feeding/graze.ts';
import { GONE, NOBODY } from '../../engine/define/core.ts';
import { isAlive, kill } from '../../engine/ecs/births-and-deaths.ts';
import { exchangeRate, Inflow, Outflow, settleAt, supplyToPassOn, transferAsFood } from '../../engine/ecs/ledger.ts';
import type { World } from '../../engine/ecs/world.ts';
import { defineJointSystem } from '../../engine/run/define-system.ts';
import { lotOf } from '../shared/ties.ts';
import { type Claim, claimsOf, type Grazers } from './claims.ts';

/** Orders claims food by food, and between species by lot. */
function compareClaims(world: World, a: Claim, b: Claim): number {
  if (a.food !== b.food) return a.order - b.order || world.identity.uid[a.food] - world.identity.uid[b.food];
  const prize = world.keyOf(a.food);
  return world.lot(a.group.species.key, prize) - world.lot(b.group.species.key, prize);
}

/** One that cannot eat all it reaches takes the oldest first, or with fair ties any. */
function drawOrder(world: World, claims: readonly Claim[]): void {
  const drawn = new Set(claims.filter(({ group }) => group.species.makeup.fairTies).map(({ food }) => food));
  for (const claim of claims) if (drawn.has(claim.food)) claim.order = lotOf(world, claim.food);
}

/** Says whether there is any of the food left. */
function eat(world: World, eater: number, food: number, { species, own }: Grazers, lasts: boolean): boolean {
  const params = own.of(eater);
  const { energy } = world.body;
  const kind = world.speciesOf(food);
  const rate = exchangeRate(kind, species);
  if (params.gain !== undefined) settleAt(world, food, params.gain / rate, Inflow.generated, Outflow.death);
  const appetite = Math.min(species.maxEnergyOf(eater) - energy[eater], params.mouthful ?? Number.POSITIVE_INFINITY);
  const taken = Math.max(0, Math.min(energy[food], appetite / rate));
  if (kind.isEndless(food)) supplyToPassOn(world, food, taken);
  transferAsFood(world, food, eater, taken);
  if (energy[food] > 0) return true;
  if (!lasts) kill(world, food, NOBODY, 'eaten');
  return false;
}

/** The eaters take turns, from the back of the queue, until the food runs out. Those that can eat no more in this tick
 * leave the queue, so that a crowd is not gone through again for every item on its tile. */
function serve(world: World, { food, lasts, group, queue }: Claim, lastMeal: Float64Array): void {
  const { priority } = group.params;
  let anyLeft = world.identity.state[food] !== GONE && !(lasts && world.body.energy[food] <= 0);
  for (let place = queue.length - 1; place >= 0 && anyLeft; place--) {
    if (priority === 'random' && place > 0) {
      const drawn = Math.floor(world.lot(world.keyOf(food), group.species.key ^ place) * (place + 1));
      [queue[drawn], queue[place]] = [queue[place], queue[drawn]];
    }
    const eater = queue[place];
    const { oneATick } = group.own.of(eater);
    if (!isAlive(world, eater) || (oneATick && lastMeal[eater] === world.tick)) {
      if (place === queue.length - 1) queue.pop();
    } else if (eater !== food) {
      anyLeft = eat(world, eater, food, group, lasts);
      lastMeal[eater] = world.tick;
      if (oneATick && place === queue.length - 1) queue.pop();
    }
  }
}

export const graze = defineJointSystem({
  name: 'graze',
  phase: 'eating',
  about: 'Grazers claim the food within reach, and eat in order of priority.',
  trait: Graze,
  perCreature: true,
  only: ({ eats, scavenges }) => eats.length + scavenges.length > 0,
  run(world, groups): void {
    const claims = claimsOf(world, groups);
    if (groups.some(({ species }) => species.makeup.fairTies)) drawOrder(world, claims);
    if (claims.length > 1) claims.sort((a, b) => compareClaims(world, a, b));
    const { lastMeal } = world.columns(Graze);
    for (const claim of claims) serve(world, claim, lastMeal);
  },
});
