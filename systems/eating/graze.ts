import { Graze } from '../../components/graze.ts';
import { Footing, NOBODY, Reserve } from '../../engine/core.ts';
import { exchangeRate, Inflow, supply, transfer } from '../../engine/ledger.ts';
import { isAlive, kill } from '../../engine/life.ts';
import { byDistance, byTile } from '../../engine/lookup.ts';
import { defineJointSystem, type Group } from '../../engine/system.ts';
import type { World } from '../../engine/world.ts';

type Grazers = Group<typeof Graze.params>;

interface Claim {
  readonly eater: number;
  readonly food: number;
  readonly group: Grazers;
}

function claimOnTile(world: World, group: Grazers, claims: Claim[]): void {
  const { space } = world;
  const { x, y } = world.body;
  for (const name of group.params.eats) {
    const { first, next } = byTile(world, world.speciesNamed(name));
    for (const eater of group.members) {
      for (let food = first[space.tileAt(x[eater], y[eater])]; food !== NOBODY; food = next[food]) {
        if (food !== eater) claims.push({ eater, food, group });
      }
    }
  }
}

function claimInBody(world: World, group: Grazers, claims: Claim[]): void {
  const { x, y, radius } = world.body;
  for (const name of group.params.eats) {
    const grid = byDistance(world, world.speciesNamed(name), 4 * radius[group.members[0]]);
    for (const eater of group.members) {
      const found = world.found.clear();
      grid.search(x[eater], y[eater], radius[eater], found);
      for (let i = 0; i < found.count; i++)
        if (found.entity[i] !== eater) claims.push({ eater, food: found.entity[i], group });
    }
  }
}

/** Orders claims food by food: between species by lot, and within one by its priority. */
function compareClaims(world: World, a: Claim, b: Claim): number {
  const { uid } = world.identity;
  if (a.food !== b.food) return uid[a.food] - uid[b.food];
  if (a.group !== b.group) {
    const prize = world.keyOf(a.food);
    return world.lot(a.group.species.key, prize) - world.lot(b.group.species.key, prize);
  }
  const { priority } = a.group.params;
  const olderFirst = uid[a.eater] - uid[b.eater];
  if (priority === 'strongest') return world.body.energy[b.eater] - world.body.energy[a.eater] || olderFirst;
  return priority === 'oldest' ? olderFirst : -olderFirst;
}

function eat(world: World, { eater, food, group }: Claim): void {
  const { energy } = world.body;
  const { species, params } = group;
  const kind = world.speciesOf(food);
  const appetite = Math.min(species.maxEnergy - energy[eater], params.mouthful ?? Number.POSITIVE_INFINITY);
  const taken = Math.max(0, Math.min(energy[food], appetite / exchangeRate(kind, species)));
  if (kind.makeup.one(Reserve)?.endless) supply(world, food, taken, Inflow.generated);
  transfer(world, food, eater, taken);
  world.columns(Graze).lastMeal[eater] = world.tick;
  if (energy[food] <= 0) kill(world, food);
}

export const graze = defineJointSystem({
  name: 'graze',
  phase: 'eating',
  about: 'Grazers claim the food within reach, and eat in order of priority.',
  trait: Graze,
  run(world, groups): void {
    const claims: Claim[] = [];
    for (const group of groups) (group.species.makeup.has(Footing) ? claimOnTile : claimInBody)(world, group, claims);
    if (claims.length > 1) claims.sort((a, b) => compareClaims(world, a, b));
    for (const claim of claims) if (isAlive(world, claim.food) && isAlive(world, claim.eater)) eat(world, claim);
  },
});
