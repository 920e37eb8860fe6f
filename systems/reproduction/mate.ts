import { startWait } from '../../components/breeding/fertility.ts';
import { MateChoice } from '../../components/breeding/mate-choice.ts';
import { Mating } from '../../components/breeding/mating.ts';
import { isFemale, Sexes } from '../../components/breeding/sexes.ts';
import { Genes } from '../../components/seams/genes.ts';
import { BreedingLimit, NOBODY } from '../../engine/define/core.ts';
import { bear, hasRoom, isAlive } from '../../engine/ecs/births-and-deaths.ts';
import { transfer } from '../../engine/ecs/ledger.ts';
import { carries } from '../../engine/ecs/queries.ts';
import type { Species } from '../../engine/ecs/species.ts';
import type { World } from '../../engine/ecs/world.ts';
import type { Group } from '../../engine/run/define-system.ts';
import { defineSystem } from '../../engine/run/define-system.ts';
import { byTile } from '../../engine/space/lookup.ts';
import { BirthSpot } from '../shared/birth-spot.ts';
import { lotOf, oldestFirst } from '../shared/ties.ts';
import { chosenCouples } from './choose-mates.ts';
import { cross } from './crossover.ts';
import { type Couple, Meetings, sharesTiles } from './meetings.ts';

/** Whether one is to be chosen before another. A tie goes by lot if ties are fair, and otherwise to the older. */
function isStronger(world: World, { makeup }: Species, one: number, other: number): boolean {
  const { body, identity } = world;
  if (other === NOBODY || body.energy[one] !== body.energy[other])
    return other === NOBODY || body.energy[one] > body.energy[other];
  return makeup.fairTies ? lotOf(world, one) < lotOf(world, other) : identity.uid[one] < identity.uid[other];
}

/** On each tile, the two strongest of those that are ready, or the strongest of each sex. */
function couplesOnTiles(world: World, { species }: Group, isReady: (entity: number) => boolean): Couple[] {
  const { body, space } = world;
  const { first, next, previous } = byTile(world, species);
  const hasSexes = species.makeup.has(Sexes);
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
      if ((!hasSexes || isFemale(world, one)) && isStronger(world, species, one, mother))
        [mother, father] = [one, hasSexes ? father : mother];
      else if (!(hasSexes && isFemale(world, one)) && isStronger(world, species, one, father)) father = one;
    }
    if (mother !== NOBODY && father !== NOBODY) couples.push([mother, father]);
  }
  return couples;
}

/** Oldest first, each takes the strongest in reach that is still free: one that it overlaps, or on the next tile. */
function couplesThatTouch(world: World, { species, members }: Group, isReady: (entity: number) => boolean): Couple[] {
  const meetings = new Meetings(world, species);
  const hasSexes = species.makeup.has(Sexes);
  const taken = new Set<number>();
  const couples: Couple[] = [];
  for (const mother of oldestFirst(world, species, members)) {
    if (!isReady(mother) || taken.has(mother) || (hasSexes && !isFemale(world, mother))) continue;
    let father = NOBODY;
    for (const one of meetings.of(mother)) {
      if (!isReady(one) || taken.has(one) || (hasSexes && isFemale(world, one))) continue;
      if (isStronger(world, species, one, father) && meetings.canReach(mother, one)) father = one;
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
  reads: ['mating', 'mateChoice', 'fertility'],
  about: 'Each couple that has met has one child, if both are above the bar.',
  trait: Mating,
  perCreature: true,
  run(world, group): void {
    const { species, own, random } = group;
    const { body } = world;
    const barFor = (one: number): number => {
      const { bar, roundDown } = own.of(one);
      return roundDown ? Math.floor(bar * species.startEnergyOf(one)) : bar * species.startEnergyOf(one);
    };
    const mayBreed = species.makeup.one(BreedingLimit)?.(world, species);
    const isReady = (one: number): boolean =>
      body.energy[one] > barFor(one) &&
      isAlive(world, one) &&
      world.ageOf(one) > 0 &&
      carries(world, species, one, Mating) &&
      (mayBreed?.(one) ?? true);
    const pair = species.makeup.has(MateChoice)
      ? chosenCouples
      : sharesTiles(species)
        ? couplesOnTiles
        : couplesThatTouch;
    const isMotherByToss = species.makeup.fairHeredity && !species.makeup.has(Sexes);
    const spot = new BirthSpot(world, species);
    for (const couple of pair(world, group, isReady)) {
      if (!hasRoom(world, species)) return;
      // All that is not in the genes comes from the mother.
      const [mother, father] = isMotherByToss && random.chance(0.5) ? couple.toReversed() : couple;
      if (!spot.find(body.x[mother], body.y[mother])) continue;
      const child = bear(world, mother, spot.x, spot.y, species, father);
      startWait(world, father);
      for (const parent of [mother, father]) transfer(world, parent, child, own.of(parent).gift * body.energy[parent]);
      for (const block of species.makeup.all(Genes)) cross(world, child, mother, father, block);
    }
  },
});
