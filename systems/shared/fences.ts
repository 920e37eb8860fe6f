import type { Species } from '../../engine/ecs/species.ts';
import type { World } from '../../engine/ecs/world.ts';
import { scramble } from '../../engine/math/hasher.ts';
import type { Allocation } from '../../engine/memory/allocator.ts';
import type { Plan } from '../../engine/run/plan.ts';
import { Area } from '../../engine/space/area.ts';

/** Kept from tick to tick only to save work. */
class ZoneMaps {
  plan: Plan | undefined = undefined;
  /** The plan's fences as text. Tuning replaces the plan and seldom changes them. */
  drawnFor = '';
  /** By the fences in force: a number for each tile, which is the same for two tiles with no fence between them. */
  readonly zones = new Map<string, Int32Array>();
  readonly allocations: Allocation[] = [];
  /** By species: the fences in force, and the tick at which another closes to it. */
  readonly inForce = new Map<Species, { readonly fences: string; readonly until: number }>();
}

function follow(maps: ZoneMaps, plan: Plan): void {
  const fences = JSON.stringify(plan.fences);
  maps.plan = plan;
  if (fences === maps.drawnFor) return;
  maps.drawnFor = fences;
  for (const known of [maps.zones, maps.inForce]) known.clear();
  for (const allocation of maps.allocations.splice(0)) allocation.release();
}

function drawZones(world: World, maps: ZoneMaps, fences: readonly number[]): void {
  maps.allocations.push(world.scratchTiles((zones) => maps.zones.set(fences.join(), zones)));
  const zones = maps.zones.get(fences.join()) as Int32Array;
  for (const i of fences)
    for (const tile of new Area(world.plan.fences[i].area, world.space).tiles) zones[tile] ^= scramble(i + 1);
}

/** A number for each tile, if any fence is closed to the species. It cannot go between tiles whose numbers differ. */
export function zonesOf(world: World, species: Species): Int32Array | undefined {
  const { plan, tick } = world;
  if (plan.fences.length === 0) return undefined;
  const maps = world.scratch(ZoneMaps);
  if (maps.plan !== plan) follow(maps, plan);
  const known = maps.inForce.get(species);
  if (known && tick < known.until) return maps.zones.get(known.fences);
  const own = plan.fences.flatMap((fence, i) => (fence.species.includes(species.name) ? [i] : []));
  const closed = own.filter((i) => tick >= plan.fences[i].from);
  const until = Math.min(...own.map((i) => plan.fences[i].from).filter((from) => from > tick));
  const fences = closed.join();
  if (closed.length > 0 && !maps.zones.has(fences)) drawZones(world, maps, closed);
  maps.inForce.set(species, { fences, until });
  return maps.zones.get(fences);
}
