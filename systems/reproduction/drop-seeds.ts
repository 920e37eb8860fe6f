import { Seeding } from '../../components/breeding/seeding.ts';
import { NOBODY } from '../../engine/define/core.ts';
import { bear, hasRoom } from '../../engine/ecs/births-and-deaths.ts';
import { Inflow, Outflow, spend, transfer } from '../../engine/ecs/ledger.ts';
import type { World } from '../../engine/ecs/world.ts';
import { defineJointSystem, type Group } from '../../engine/run/define-system.ts';
import { supplyFounder } from '../../engine/run/placement-formulas.ts';
import { isTaken, standingSpot } from '../../engine/run/placer.ts';
import { Passage } from '../shared/passage.ts';
import { lotOf } from '../shared/ties.ts';

interface Seed {
  readonly parent: number;
  readonly x: number;
  readonly y: number;
  readonly cost: number | undefined;
  readonly lot: number;
}

/** Those of a species' seeds that land on a free tile. The rest are paid for and lost. */
function landed(world: World, { species, members, own, random }: Group<typeof Seeding.params>): Seed[] {
  const { body, space } = world;
  const passage = new Passage(world, species);
  const seeds: Seed[] = [];
  for (const parent of members) {
    const { chance, range, cost } = own.of(parent);
    if ((cost !== undefined && body.energy[parent] <= cost) || !random.chance(chance)) continue;
    // The square's tiles are counted row by row, passing over the parent's own in the middle.
    const side = 2 * range + 1;
    const drawn = random.below(side * side - 1);
    const place = drawn + +(drawn >= (side * side - 1) / 2);
    const toX = body.x[parent] + ((place % side) - range) * space.tileSize;
    const toY = body.y[parent] + (Math.floor(place / side) - range) * space.tileSize;
    const [x, y] = standingSpot(world, species, toX, toY);
    const isFree = !space.isWallAt(x, y) && !isTaken(world, species, x, y);
    if (isFree && passage.allowsMove(NOBODY, body.x[parent], body.y[parent], toX, toY))
      seeds.push({ parent, x, y, cost, lot: lotOf(world, parent) });
    else if (cost) spend(world, parent, cost, Outflow.breeding);
  }
  return seeds;
}

export const dropSeeds = defineJointSystem({
  name: 'dropSeeds',
  phase: 'reproduction',
  reads: ['seeding', 'fertility'],
  about: 'Seeds fall around their parents. Of those that land on one free tile, of whatever species, one grows by lot.',
  trait: Seeding,
  perCreature: true,
  run(world, groups): void {
    const seeds = groups.flatMap((group) => landed(world, group)).sort((a, b) => a.lot - b.lot);
    for (const { parent, x, y, cost } of seeds) {
      const species = world.speciesOf(parent);
      if (isTaken(world, species, x, y) || !hasRoom(world, species)) {
        if (cost) spend(world, parent, cost, Outflow.breeding);
        continue;
      }
      const child = bear(world, parent, x, y);
      if (cost === undefined) supplyFounder(world, child, species.random, Inflow.sown);
      else transfer(world, parent, child, cost);
    }
  },
});
