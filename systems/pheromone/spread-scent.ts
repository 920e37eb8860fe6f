import { Solid } from '../../components/body/solid.ts';
import type { System } from '../../engine/define/system.ts';
import type { World } from '../../engine/ecs/world.ts';
import { PATCH_SIDE, PATCH_TILES, Patch, type Scent, STRONGEST_SCENT } from '../../engine/space/scent.ts';
import { OCTANT_X, OCTANT_Y, type Space } from '../../engine/space/space.ts';
import { CoreTiles } from '../shared/core-tiles.ts';

/** By tile, how many cores stop the scent there, if any do anywhere. */
type Cores = Int32Array | undefined;

function isOpen(space: Space, cores: Cores, column: number, row: number): boolean {
  return space.isOpen(column, row) && (cores === undefined || cores[row * space.columns + column] === 0);
}

function coresAgainst(world: World, { spec }: Scent): Cores {
  if (!spec.barriersHold) return undefined;
  const solids = world.species.filter(
    ({ makeup, count }) => count > 0 && makeup.has(Solid) && !makeup.params(Solid).blocks,
  );
  return solids.length === 0 ? undefined : CoreTiles.of(world, solids).covering;
}

/** A strong tile gives 1 to each open neighbour that is no stronger, and loses 7 beyond the 1 that any with scent loses. */
function share(space: Space, scent: Scent, cores: Cores, column: number, row: number): void {
  const own = scent.claim(column, row);
  const strength = scent.strengths[own];
  scent.changes[own] -= 7;
  for (let octant = 0; octant < 8; octant++) {
    const toColumn = space.stepColumn(column, OCTANT_X[octant]);
    const toRow = space.stepRow(row, OCTANT_Y[octant]);
    if (!isOpen(space, cores, toColumn, toRow) || scent.at(toColumn, toRow) > strength) continue;
    const slips = octant % 2 === 1 && !isOpen(space, cores, toColumn, row) && !isOpen(space, cores, column, toRow);
    if (slips && scent.spec.barriersHold) continue;
    const index = scent.claim(toColumn, toRow);
    scent.changes[index]++;
  }
}

function shareAll(world: World, scent: Scent, cores: Cores): void {
  const { column, row, start } = world.columns(Patch);
  for (const patch of [...scent.patches])
    for (let tile = 0; tile < PATCH_TILES; tile++)
      if (scent.strengths[start[patch] + tile] >= scent.spec.spreadsFrom)
        share(world.space, scent, cores, column[patch] + (tile % PATCH_SIDE), row[patch] + ((tile / PATCH_SIDE) | 0));
}

/** A patch has fewer tiles than this at its edge. */
const EDGE_ROOM = 4 * PATCH_SIDE;

/** The same by a kernel, which leaves the tiles at each patch's edge to be done here. Says whether it could. */
function shareByKernel(world: World, scent: Scent, cores: Cores): boolean {
  const { space, kernels } = world;
  const { patches, strengths, changes, spec } = scent;
  const { column: lefts, row: tops, start: starts } = world.columns(Patch);
  const count = patches.length;
  const atEdges = kernels.spareArray(0, count * EDGE_ROOM);
  const [spreadsFrom, barriersHold] = [spec.spreadsFrom, +(spec.barriersHold ?? false)];
  const values = {
    patches,
    space: space.describe(),
    starts,
    lefts,
    tops,
    strengths,
    changes,
    cores,
    spreadsFrom,
    barriersHold,
    atEdges,
  };
  if (!kernels.run({ kernel: 'shareScent', count, cost: 200, values })) return false;
  for (let i = 0; i < count; i++)
    for (let nth = atEdges[i * EDGE_ROOM]; nth > 0; nth--) {
      const tile = atEdges[i * EDGE_ROOM + nth] | 0;
      share(space, scent, cores, lefts[patches[i]] + (tile % PATCH_SIDE), tops[patches[i]] + ((tile / PATCH_SIDE) | 0));
    }
  return true;
}

/** Every tile with scent loses 1, and takes the changes gathered for it. Says whether any is left in the patch. */
function applyChanges({ strengths, changes }: Scent, start: number): boolean {
  let any = false;
  for (let tile = start; tile < start + PATCH_TILES; tile++) {
    strengths[tile] = Math.min(STRONGEST_SCENT, Math.max(0, strengths[tile] - 1) + changes[tile]);
    changes[tile] = 0;
    any ||= strengths[tile] > 0;
  }
  return any;
}

function update(world: World, scent: Scent): void {
  const [store, cores] = [world.columns(Patch), coresAgainst(world, scent)];
  if (scent.spec.spreadsFrom <= STRONGEST_SCENT && !shareByKernel(world, scent, cores)) shareAll(world, scent, cores);
  const [{ patches, strengths, changes }, { start: starts, faded }] = [scent, store];
  const values = { patches, starts, strengths, changes, faded };
  if (!world.kernels.run({ kernel: 'fadeScent', count: patches.length, cost: 100, values }))
    for (const patch of patches) faded[patch] = +!applyChanges(scent, starts[patch]);
  for (let i = patches.length - 1; i >= 0; i--) if (faded[patches[i]]) scent.removePatch(i);
  scent.edits++;
}

export const spreadScent: System = {
  name: 'spreadScent',
  phase: 'pheromone',
  reads: ['scents'],
  about:
    'All tiles at once: a strong one loses 8 and gives 1 to each open neighbour that is no stronger; a weak one loses 1.',
  bind(world) {
    if (world.scents.length === 0) return undefined;
    world.kernels.prepare();
    return () => {
      for (const scent of world.scents) if (world.tick % scent.spec.period === 0) update(world, scent);
    };
  },
};
