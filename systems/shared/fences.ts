import type { Species } from '../../engine/ecs/species.ts';
import type { World } from '../../engine/ecs/world.ts';
import { scramble } from '../../engine/math/hasher.ts';
import type { Plan } from '../../engine/run/plan.ts';
import { Area } from '../../engine/space/area.ts';

/** Kept from tick to tick only to save work. */
class ZoneMaps {
  plan: Plan | undefined;
  /** By the fences in force: a number for each tile, which is the same for two tiles with no fence between them. */
  readonly zones = new Map<string, Int32Array>();
  /** By species: its zones, and the tick at which another fence closes to it. */
  readonly inForce = new Map<Species, { readonly zones: Int32Array | undefined; readonly until: number }>();
}

function drawZones({ plan, space }: World, maps: ZoneMaps, fences: readonly number[]): Int32Array {
  let zones = maps.zones.get(fences.join());
  if (!zones) {
    zones = new Int32Array(space.columns * space.rows);
    for (const i of fences)
      for (const tile of new Area(plan.fences[i].area, space).tiles) zones[tile] ^= scramble(i + 1);
    maps.zones.set(fences.join(), zones);
  }
  return zones;
}

/** A number for each tile, if any fence is closed to the species. It cannot go between tiles whose numbers differ. */
export function zonesOf(world: World, species: Species): Int32Array | undefined {
  const { plan, tick } = world;
  if (plan.fences.length === 0) return undefined;
  const maps = world.scratch(ZoneMaps);
  if (maps.plan !== plan) for (const known of [maps.zones, maps.inForce]) known.clear();
  maps.plan = plan;
  const known = maps.inForce.get(species);
  if (known && tick < known.until) return known.zones;
  const own = plan.fences.flatMap((fence, i) => (fence.species.includes(species.name) ? [i] : []));
  const closed = own.filter((i) => tick >= plan.fences[i].from);
  const until = Math.min(...own.map((i) => plan.fences[i].from).filter((from) => from > tick));
  const zones = closed.length === 0 ? undefined : drawZones(world, maps, closed);
  maps.inForce.set(species, { zones, until });
  return zones;
}
