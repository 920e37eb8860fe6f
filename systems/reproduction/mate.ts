import { Mating } from '../../components/breeding/mating.ts';
import { Genes } from '../../components/seams/genes.ts';
import { Footing, NOBODY } from '../../engine/define/core.ts';
import { bear, hasRoom, isAlive } from '../../engine/ecs/births-and-deaths.ts';
import { transfer } from '../../engine/ecs/ledger.ts';
import { carries } from '../../engine/ecs/queries.ts';
import type { Species } from '../../engine/ecs/species.ts';
import type { World } from '../../engine/ecs/world.ts';
import type { Group } from '../../engine/run/define-system.ts';
import { defineSystem } from '../../engine/run/define-system.ts';
import { byTile } from '../../engine/space/lookup.ts';
import { Vicinity } from '../../engine/space/vicinity.ts';
import { BirthSpot } from '../shared/birth-spot.ts';
import { reachOf } from '../shared/reach.ts';
import { lotOf, oldestFirst } from '../shared/ties.ts';
import { cross } from './crossover.ts';

type Couple = readonly [mother: number, father: number];

/** Whether one is to be chosen before another. A tie goes by lot if ties are fair, and otherwise to the older. */
function isStronger(world: World, { makeup }: Species, one: number, other: number): boolean {
  const { body, identity } = world;
  if (other === NOBODY || body.energy[one] !== body.energy[other])
    return other === NOBODY || body.energy[one] > body.energy[other];
  return makeup.fairTies ? lotOf(world, one) < lotOf(world, other) : identity.uid[one] < identity.uid[other];
}

/** On each tile, the two strongest of those that are ready. */
function couplesOnTiles(world: World, { species }: Group, isReady: (entity: number) => boolean): Couple[] {
  const { body, space } = world;
  const { first, next, previous } = byTile(world, species);
  const couples: Couple[] = [];
  for (const oldest of species.members) {
    if (previous[oldest] === NOBODY) continue;
    // Each tile is taken once, at its oldest living animal. Its list runs from young to old.
    let older = next[oldest];
    while (older !== NOBODY && !isAlive(world, older)) older = next[older];
    if (older !== NOBODY) continue;
    let mother = NOBODY;
    let father = NOBODY;
    for (let one = first[space.tileAt(body.x[oldest], body.y[oldest])]; one !== NOBODY; one = next[one]) {
      if (!isReady(one)) continue;
      if (isStronger(world, species, one, mother)) [mother, father] = [one, mother];
      else if (isStronger(world, species, one, father)) father = one;
    }
    if (father !== NOBODY) couples.push([mother, father]);
  }
  return couples;
}

/** Oldest first, each takes the strongest in reach that is still free: one that it overlaps, or on the next tile. */
function couplesThatTouch(world: World, { species, members }: Group, isReady: (entity: number) => boolean): Couple[] {
  const { x, y, radius } = world.body;
  const [vicinity, reach] = [new Vicinity(world), reachOf(world, species)];
  const nextTile = species.makeup.has(Footing) ? 1.5 * world.space.tileSize : undefined;
  const taken = new Set<number>();
  const couples: Couple[] = [];
  for (const mother of oldestFirst(world, species, members)) {
    if (!isReady(mother) || taken.has(mother)) continue;
    const found = vicinity.find(
      mother,
      x[mother],
      y[mother],
      [species],
      nextTile ?? radius[mother],
      nextTile ? 0 : 1,
      Number.POSITIVE_INFINITY,
    );
    let father = NOBODY;
    for (const one of found.sortedBy(world.identity.uid)) {
      if (isReady(one) && !taken.has(one) && isStronger(world, species, one, father) && (reach?.(mother, one) ?? true))
        father = one;
    }
    if (father === NOBODY) continue;
    taken.add(mother).add(father);
    couples.push([mother, father]);
  }
  return couples;
}

export const mate = defineSystem({
  name: 'mate',
  phase: 'reproduction',
  about: 'Each couple that has met has one child, if both are above the bar.',
  trait: Mating,
  perCreature: true,
  run(world, group): void {
    const { species, own, random } = group;
    const { body, lineage } = world;
    const barFor = (one: number): number => {
      const { bar, roundDown } = own.of(one);
      return roundDown ? Math.floor(bar * species.startEnergyOf(one)) : bar * species.startEnergyOf(one);
    };
    const isReady = (one: number): boolean =>
      body.energy[one] > barFor(one) &&
      isAlive(world, one) &&
      world.ageOf(one) > 0 &&
      carries(world, species, one, Mating);
    const footing = species.makeup.one(Footing);
    const spot = new BirthSpot(world, species);
    for (const couple of (footing && !footing.isKeptOff ? couplesOnTiles : couplesThatTouch)(world, group, isReady)) {
      if (!hasRoom(world, species)) return;
      // All that is not in the genes comes from the mother.
      const [mother, father] = species.makeup.fairHeredity && random.chance(0.5) ? couple.toReversed() : couple;
      if (!spot.find(body.x[mother], body.y[mother])) continue;
      const child = bear(world, mother, spot.x, spot.y, species, father);
      lineage.otherParent[child] = world.identity.uid[father];
      lineage.children[father]++;
      for (const parent of [mother, father]) transfer(world, parent, child, own.of(parent).gift * body.energy[parent]);
      for (const block of species.makeup.all(Genes)) cross(world, child, mother, father, block);
    }
  },
});
