import { Graze } from '../../components/graze.ts';
import { NOBODY } from '../../engine/core.ts';
import { exchangeRate, transfer } from '../../engine/ledger.ts';
import { isAlive, kill } from '../../engine/life.ts';
import { byTile } from '../../engine/lookup.ts';
import { defineJointSystem, type Group } from '../../engine/system.ts';
import type { World } from '../../engine/world.ts';

type Grazers = Group<typeof Graze.params>;

interface Claim {
  readonly eater: number;
  readonly food: number;
  readonly group: Grazers;
}

function stakeClaims(world: World, group: Grazers, claims: Claim[]): void {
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
  const room = (group.species.maxEnergy - energy[eater]) / exchangeRate(world.speciesOf(food), group.species);
  transfer(world, food, eater, Math.max(0, Math.min(energy[food], room)));
  if (energy[food] <= 0) kill(world, food);
}

export const graze = defineJointSystem({
  name: 'graze',
  phase: 'eating',
  about: 'Grazers claim the food within reach, and eat in order of priority.',
  trait: Graze,
  run(world, groups): void {
    const claims: Claim[] = [];
    for (const group of groups) stakeClaims(world, group, claims);
    if (claims.length > 1) claims.sort((a, b) => compareClaims(world, a, b));
    for (const claim of claims) if (isAlive(world, claim.food) && isAlive(world, claim.eater)) eat(world, claim);
  },
});
