import { Graze } from '../../components/feeding/graze.ts';
import { GONE, NOBODY } from '../../engine/define/core.ts';
import { isAlive, kill } from '../../engine/ecs/births-and-deaths.ts';
import { exchangeRate, Inflow, Outflow, settleAt, supplyToPassOn, transferAsFood } from '../../engine/ecs/ledger.ts';
import type { World } from '../../engine/ecs/world.ts';
import { defineJointSystem } from '../../engine/run/define-system.ts';
import { type Claims, claimsOf, type Grazers } from './claims.ts';
import { ServingOrder } from './serving-order.ts';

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
function serve(world: World, claims: Claims, claim: number, lastMeal: Float64Array): void {
  const { group, lasts } = claims.demandOf(claim);
  const { eaters, starts, ends } = claims.queues;
  const food = claims.food[claim];
  const queue = claims.queue[claim];
  const front = starts[queue];
  let anyLeft = world.identity.state[food] !== GONE && !(lasts && world.body.energy[food] <= 0);
  for (let place = ends[queue] - 1; place >= front && anyLeft; place--) {
    if (place > front && group.params.priority === 'random') {
      const ahead = place - front;
      const drawn = front + Math.floor(world.lot(world.keyOf(food), group.species.key ^ ahead) * (ahead + 1));
      [eaters[drawn], eaters[place]] = [eaters[place], eaters[drawn]];
    }
    const eater = eaters[place];
    const { oneATick } = group.own.of(eater);
    if (!isAlive(world, eater) || (oneATick && lastMeal[eater] === world.tick)) {
      if (place === ends[queue] - 1) ends[queue]--;
    } else if (eater !== food) {
      anyLeft = eat(world, eater, food, group, lasts);
      lastMeal[eater] = world.tick;
      if (oneATick && place === ends[queue] - 1) ends[queue]--;
    }
  }
}

export const graze = defineJointSystem({
  name: 'graze',
  phase: 'eating',
  about: 'Grazers claim the food within reach, and eat in order of priority.',
  trait: Graze,
  perCreature: true,
  runsJobs: true,
  only: ({ eats, scavenges }) => eats.length + scavenges.length > 0,
  run(world, groups): void {
    const claims = claimsOf(world, groups);
    if (claims.count === 0) return;
    const anyFairTies = groups.some(({ species }) => species.makeup.fairTies);
    const order = world.scratch(ServingOrder).of(world, claims, anyFairTies);
    const { lastMeal } = world.columns(Graze);
    for (let i = 0; i < claims.count; i++) serve(world, claims, order[i], lastMeal);
  },
});
