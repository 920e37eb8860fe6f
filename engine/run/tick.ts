/** Starting a world and running a tick. */

import { grouped } from '../base/limits.ts';
import type { System } from '../define/system.ts';
import { expectBirths } from '../ecs/births-and-deaths.ts';
import { Inflow } from '../ecs/ledger.ts';
import { regroupScattered } from '../ecs/regroup.ts';
import type { World } from '../ecs/world.ts';
import type { Random } from '../math/random.ts';
import { Area } from '../space/area.ts';
import { isDue } from './define-system.ts';
import { Placer } from './placer.ts';
import type { Placement, TerrainEdit } from './plan.ts';
import { startValues } from './start-values.ts';

export type Schedule = readonly { readonly system: System; readonly run: () => void }[];

const CARRY_FORWARD_TICKS = 256;

/** Only the systems that this world has a use for, whether or not they are switched on. */
export function bindSchedule(world: World, systems: readonly System[]): Schedule {
  return systems
    .map((system) => ({ system, run: system.bind(world) }))
    .filter((bound): bound is Schedule[0] => bound.run !== undefined);
}

export function editTerrain({ space }: World, edit: Omit<TerrainEdit, 'from' | 'owner'>): void {
  const area = new Area(edit.area, space);
  space.setWalls(edit.around ? area.surround : area.tiles, edit.wall);
}

function editTerrainDue(world: World, prefix = ''): void {
  for (const edit of world.plan.terrain)
    if (edit.from === world.tick && edit.owner.startsWith(prefix)) editTerrain(world, edit);
}

/** Places between ticks, so those placed act in the very next one. */
export function placeNow(world: World, placement: Placement, random: Random): void {
  const placer = new Placer(world, placement, random);
  expectBirths(world, world.speciesNamed(placement.species), placer.expected);
  const unplaced = placer.place(Inflow.placed);
  if (unplaced > 0) world.notify(`There was no free spot for ${grouped(unplaced)} of ${placement.species}.`);
  for (const species of world.species) species.lists.admitNewborns();
}

/** Lays the terrain and places the founders, of the whole world at tick 0 or of one include that has just been added. */
export function found(world: World, prefix = ''): void {
  editTerrainDue(world, prefix);
  startValues(world);
  for (const source of world.plan.sources) {
    if (source.every === undefined && source.from === world.tick && source.id.startsWith(prefix))
      placeNow(world, source, world.stream(`source ${source.id}`));
  }
}

export function runTick(world: World, schedule: Schedule): void {
  world.tick++;
  for (const species of world.species) if (isDue(world, species)) species.clock++;
  for (const species of world.species) if (species.own && isDue(world, species)) species.own.update();
  for (const { run } of schedule) run();
  for (const species of world.species) species.lists.admitNewborns();
  if (world.tick % CARRY_FORWARD_TICKS === 0) for (const { books } of world.species) books.carryForward();
  editTerrainDue(world);
  regroupScattered(world);
  world.storage.allocator.reclaim();
}
