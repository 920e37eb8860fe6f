import { Bite } from '../../components/feeding/bite.ts';
import { OutlastsEating } from '../../components/seams/diet.ts';
import { NOBODY } from '../../engine/define/core.ts';
import { isAlive, kill } from '../../engine/ecs/births-and-deaths.ts';
import { exchangeRate, transferAsFood } from '../../engine/ecs/ledger.ts';
import type { Species } from '../../engine/ecs/species.ts';
import type { World } from '../../engine/ecs/world.ts';
import type { Group } from '../../engine/run/define-system.ts';
import { defineJointSystem } from '../../engine/run/define-system.ts';
import { byDistance } from '../../engine/space/lookup.ts';
import { LastBlows } from '../shared/last-blows.ts';
import { reachOf } from '../shared/reach.ts';
import { byLot, lotOf, oldestFirst } from '../shared/ties.ts';

type Biters = Group<typeof Bite.params>;

function isYounger(world: World, { makeup }: Species, one: number, other: number): boolean {
  const { uid, born } = world.identity;
  return makeup.fairTies && born[one] === born[other] ? lotOf(world, one) > lotOf(world, other) : uid[one] > uid[other];
}

function mayAttack(world: World, attacker: number, victim: number, { species, params }: Biters): boolean {
  const { radius } = world.body;
  if (params.victims === 'younger')
    return world.speciesOf(victim) !== species || isYounger(world, species, victim, attacker);
  return params.victims === 'smaller' ? radius[victim] < radius[attacker] : victim !== attacker;
}

function attack(world: World, attacker: number, victim: number, { species, own }: Biters): void {
  const params = own.of(attacker);
  const { energy } = world.body;
  const prey = world.speciesOf(victim);
  const rate = exchangeRate(prey, species);
  const swallows = energy[victim] * rate < params.swallowBelow;
  const wanted = swallows ? energy[victim] : (params.fraction * energy[attacker]) / rate;
  const lasts = prey.makeup.all(OutlastsEating).some(({ bites }) => bites);
  const before = energy[victim];
  // Within a species a bite may leave the victim in debt. Across species it takes only what is there.
  transferAsFood(
    world,
    victim,
    attacker,
    prey === species && !lasts ? wanted : Math.max(0, Math.min(wanted, energy[victim])),
  );
  if (swallows && !lasts) kill(world, victim, NOBODY, 'eaten');
  else world.scratch(LastBlows).note(world, victim, before, 'eaten');
}

function feed(world: World, group: Biters): void {
  const { x, y, radius } = world.body;
  const { uid } = world.identity;
  const grids = group.params.prey.map((name) =>
    byDistance(world, world.speciesNamed(name), 4 * radius[group.members[0]]),
  );
  const reach = reachOf(world, group.species);
  for (const attacker of oldestFirst(world, group.species, group.members)) {
    if (!isAlive(world, attacker)) continue;
    const found = world.found.clear();
    for (const grid of grids) grid.search(x[attacker], y[attacker], radius[attacker], found);
    if (found.count === 0 || (found.count === 1 && found.entity[0] === attacker)) continue;
    const victims = found.sortedBy(uid);
    for (const victim of group.species.makeup.fairTies ? byLot(world, victims) : victims) {
      if (!isAlive(world, victim) || !mayAttack(world, attacker, victim, group)) continue;
      if (reach?.(attacker, victim) ?? true) attack(world, attacker, victim, group);
    }
  }
}

export const bite = defineJointSystem({
  name: 'bite',
  phase: 'eating',
  about: 'Biters attack what is in reach, oldest first. Which species goes first is decided by lot.',
  trait: Bite,
  perCreature: true,
  run(world, groups): void {
    for (const group of groups.toSorted((a, b) => world.lot(a.species.key, 0) - world.lot(b.species.key, 0)))
      feed(world, group);
  },
});
