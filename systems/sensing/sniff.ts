import { dietOf } from '../../components/seams/diet.ts';
import { ANTENNAE, Antennae, Channel, SPOTS, Spot } from '../../components/senses/antennae.ts';
import type { World } from '../../engine/ecs/world.ts';
import { defineSystem } from '../../engine/run/define-system.ts';
import { tileGrids } from '../../engine/space/lookup.ts';
import { type Scent, scentAddress } from '../../engine/space/scent.ts';
import { OCTANT_X, OCTANT_Y } from '../../engine/space/space.ts';
import type { TileGrid } from '../../engine/space/tile-grid.ts';
import { Passage } from '../shared/passage.ts';
import { facing } from '../shared/ties.ts';

const PER_STRENGTH = 1 / 256;

// Room for where each of one creature's spots is. A set of spots is a number with a bit for each.
const TILE = new Int32Array(SPOTS);
const ADDRESS = new Int32Array(SPOTS);

/** Finds a creature's spots, and returns those that are open to it. Its own tile stands in for the others. */
function locateSpots({ space, body }: World, passage: Passage, entity: number, ahead: number): number {
  const ownColumn = space.columnAt(body.x[entity]);
  const ownRow = space.rowAt(body.y[entity]);
  const ownTile = ownRow * space.columns + ownColumn;
  let open = +space.isOpen(ownColumn, ownRow);
  TILE[Spot.here] = ownTile;
  ADDRESS[Spot.here] = scentAddress(space, ownColumn, ownRow);
  for (let spot: number = Spot.left; spot <= Spot.right; spot++) {
    const octant = (ahead + spot - Spot.ahead) & 7;
    const column = space.stepColumn(ownColumn, OCTANT_X[octant]);
    const row = space.stepRow(ownRow, OCTANT_Y[octant]);
    if (!passage.allowsStep(ownTile, column, row, entity)) {
      TILE[spot] = ownTile;
      ADDRESS[spot] = ADDRESS[Spot.here];
      continue;
    }
    TILE[spot] = row * space.columns + column;
    ADDRESS[spot] = scentAddress(space, column, row);
    open |= 1 << spot;
  }
  return open;
}

function spotsHeldBy(grids: readonly TileGrid[]): number {
  let spots = 0;
  for (let i = 0; i < grids.length; i++) {
    const grid = grids[i];
    spots |= grid.holds(TILE[0]) | (grid.holds(TILE[1]) << 1) | (grid.holds(TILE[2]) << 2) | (grid.holds(TILE[3]) << 3);
  }
  return spots;
}

function readSpots(readings: Float64Array, at: number, spots: number): void {
  readings[at] = spots & 1;
  readings[at + 1] = (spots >> 1) & 1;
  readings[at + 2] = (spots >> 2) & 1;
  readings[at + 3] = (spots >> 3) & 1;
}

function readScent(readings: Float64Array, at: number, scent: Scent, spots: number): void {
  readings[at] = (spots & 1) * scent.atAddress(ADDRESS[0]) * PER_STRENGTH;
  readings[at + 1] = ((spots >> 1) & 1) * scent.atAddress(ADDRESS[1]) * PER_STRENGTH;
  readings[at + 2] = ((spots >> 2) & 1) * scent.atAddress(ADDRESS[2]) * PER_STRENGTH;
  readings[at + 3] = ((spots >> 3) & 1) * scent.atAddress(ADDRESS[3]) * PER_STRENGTH;
}

export const sniff = defineSystem({
  name: 'sniff',
  phase: 'sensing',
  about: 'Antennae read the tile underfoot and the three in front.',
  trait: Antennae,
  perCreature: true,
  run(world, { species, members, params, own }): void {
    const { values: readings, length } = species.block(ANTENNAE);
    const [food, home] = [tileGrids(world, params.food ?? dietOf(species.makeup)), tileGrids(world, params.home)];
    const scents = params.scents.map((name) => world.scentNamed(name));
    const passage = new Passage(world, species);
    const { fairTies } = species.makeup;
    for (const entity of members) {
      const first = world.identity.row[entity] * length;
      const open = locateSpots(world, passage, entity, facing(world, entity, fairTies));
      readSpots(readings, first + Channel.wall * SPOTS, ~open);
      readSpots(readings, first + Channel.food * SPOTS, open & spotsHeldBy(food));
      readSpots(readings, first + Channel.home * SPOTS, open & spotsHeldBy(home));
      const smelt = own.of(entity).smells ? open : 0;
      for (let i = 0; i < scents.length; i++)
        readScent(readings, first + (Channel.firstScent + i) * SPOTS, scents[i], smelt);
    }
  },
});
