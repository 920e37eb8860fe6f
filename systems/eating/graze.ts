import { Graze } from '../../components/graze.ts';
import { Regrow } from '../../components/regrow.ts';
import { CORPSE, Footing, GONE, NOBODY, Reserve } from '../../engine/core.ts';
import { exchangeRate, Inflow, Outflow, settleAt, supply, transfer } from '../../engine/ledger.ts';
import { isAlive, kill } from '../../engine/life.ts';
import { byDistance, byTile } from '../../engine/lookup.ts';
import type { Species } from '../../engine/species.ts';
import { defineJointSystem, type Group } from '../../engine/system.ts';
import type { World } from '../../engine/world.ts';

type Grazers = Group<typeof Graze.params>;

interface Claim {
  readonly eater: number;
  readonly food: number;
  readonly group: Grazers;
}

/** Calls `reach` for everything of a species that is within an eater's reach. */
function eachInReach(world: World, group: Grazers, kind: Species, reach: (eater: number, food: number) => void): void {
  const { space } = world;
  const { x, y, radius } = world.body;
  if (group.species.makeup.has(Footing)) {
    const { first, next } = byTile(world, kind);
    for (const eater of group.members) {
      for (let food = first[space.tileAt(x[eater], y[eater])]; food !== NOBODY; food = next[food]) reach(eater, food);
    }
    return;
  }
  const grid = byDistance(world, kind, 4 * radius[group.members[0]]);
  for (const eater of group.members) {
    const found = world.found.clear();
    grid.search(x[eater], y[eater], radius[eater], found);
    for (let i = 0; i < found.count; i++) reach(eater, found.entity[i]);
  }
}

function stakeClaims(world: World, group: Grazers, claims: Claim[]): void {
  const claimAll = (name: string, dead: boolean): void => {
    const kind = world.speciesNamed(name);
    if ((dead ? kind.corpseCount : kind.count) === 0) return;
    const mayBeBare = dead || kind.makeup.has(Regrow);
    eachInReach(world, group, kind, (eater, food) => {
      const wanted = (world.identity.state[food] === CORPSE) === dead && !(mayBeBare && world.body.energy[food] <= 0);
      if (wanted && food !== eater) claims.push({ eater, food, group });
    });
  };
  for (const name of group.params.eats) claimAll(name, false);
  for (const name of group.params.scavenges) claimAll(name, true);
}

/** Orders claims food by food: between species by lot, and within one by its priority. */
function compareClaims(world: World, a: Claim, b: Claim): number {
  const { uid } = world.identity;
  if (a.food !== b.food) return uid[a.food] - uid[b.food];
  const prize = world.keyOf(a.food);
  if (a.group !== b.group) return world.lot(a.group.species.key, prize) - world.lot(b.group.species.key, prize);
  const { priority } = a.group.params;
  const olderFirst = uid[a.eater] - uid[b.eater];
  if (priority === 'random') return world.lot(world.keyOf(a.eater), prize) - world.lot(world.keyOf(b.eater), prize);
  if (priority === 'strongest') return world.body.energy[b.eater] - world.body.energy[a.eater] || olderFirst;
  return priority === 'oldest' ? olderFirst : -olderFirst;
}

function eat(world: World, { eater, food, group: { species, params } }: Claim): void {
  const { energy } = world.body;
  const { lastMeal } = world.columns(Graze);
  const kind = world.speciesOf(food);
  const regrows = kind.makeup.has(Regrow);
  if ((params.oneATick && lastMeal[eater] === world.tick) || (regrows && energy[food] <= 0)) return;
  const rate = exchangeRate(kind, species);
  if (params.gain !== undefined) settleAt(world, food, params.gain / rate, Inflow.generated, Outflow.death);
  const appetite = Math.min(species.maxEnergy - energy[eater], params.mouthful ?? Number.POSITIVE_INFINITY);
  const taken = Math.max(0, Math.min(energy[food], appetite / rate));
  if (kind.makeup.one(Reserve)?.endless) supply(world, food, taken, Inflow.generated);
  transfer(world, food, eater, taken);
  lastMeal[eater] = world.tick;
  if (energy[food] <= 0 && !regrows) kill(world, food);
}

export const graze = defineJointSystem({
  name: 'graze',
  phase: 'eating',
  about: 'Grazers claim the food within reach, and eat in order of priority.',
  trait: Graze,
  only: ({ eats, scavenges }) => eats.length + scavenges.length > 0,
  run(world, groups): void {
    const claims: Claim[] = [];
    for (const group of groups) stakeClaims(world, group, claims);
    if (claims.length > 1) claims.sort((a, b) => compareClaims(world, a, b));
    for (const claim of claims) {
      if (world.identity.state[claim.food] !== GONE && isAlive(world, claim.eater)) eat(world, claim);
    }
  },
});
