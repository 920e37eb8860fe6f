import { PATCH_SIDE, PATCH_TILES, Patch, type Scent, STRONGEST_SCENT } from '../../engine/scent.ts';
import { OCTANT_X, OCTANT_Y, type Space } from '../../engine/space.ts';
import type { System } from '../../engine/system.ts';
import type { World } from '../../engine/world.ts';

/** Gives 1 to each open neighbour that is no stronger. It finds them the long way, so they may be in any patch. */
function shareAcrossPatches(space: Space, scent: Scent, column: number, row: number, strength: number): void {
  for (let octant = 0; octant < 8; octant++) {
    const toColumn = space.stepColumn(column, OCTANT_X[octant]);
    const toRow = space.stepRow(row, OCTANT_Y[octant]);
    if (!space.isOpen(toColumn, toRow) || scent.at(toColumn, toRow) > strength) continue;
    const index = scent.claim(toColumn, toRow);
    scent.changes[index]++;
  }
}

/** The same, for a tile whose neighbours are all in its own patch. */
function shareWithinPatch({ walls, columns }: Space, { strengths, changes }: Scent, tile: number, index: number): void {
  const strength = strengths[index];
  for (let octant = 0; octant < 8; octant++) {
    const neighbour = index + OCTANT_Y[octant] * PATCH_SIDE + OCTANT_X[octant];
    const open = walls === undefined || walls[tile + OCTANT_Y[octant] * columns + OCTANT_X[octant]] === 0;
    if (open) changes[neighbour] += +(strengths[neighbour] <= strength);
  }
}

function gatherChanges(space: Space, scent: Scent, left: number, top: number, start: number): void {
  const lastAcross = Math.min(PATCH_SIDE, space.columns - left) - 1;
  const lastDown = Math.min(PATCH_SIDE, space.rows - top) - 1;
  const { spreadsFrom } = scent.spec;
  // If a new patch replaces the array, this one still holds the old values, which are all that is read from it.
  const { strengths } = scent;
  for (let down = 0; down <= lastDown; down++) {
    for (let across = 0, index = start + down * PATCH_SIDE; across <= lastAcross; across++, index++) {
      const strength = strengths[index];
      if (strength === 0) continue;
      scent.changes[index] -= strength < spreadsFrom ? 1 : 8;
      if (strength < spreadsFrom) continue;
      const inside = across > 0 && down > 0 && across < lastAcross && down < lastDown;
      if (inside) shareWithinPatch(space, scent, (top + down) * space.columns + left + across, index);
      else shareAcrossPatches(space, scent, left + across, top + down, strength);
    }
  }
}

/** Says whether any scent is left in the patch. */
function applyChanges({ strengths, changes }: Scent, start: number): boolean {
  let any = 0;
  // Most of a patch is empty, so it is gone through four tiles at a time.
  const [oldWords, changeWords] = [strengths, changes].map(
    ({ buffer }) => new Int32Array(buffer, start, PATCH_TILES / 4),
  );
  for (let word = 0; word < PATCH_TILES / 4; word++) {
    if ((oldWords[word] | changeWords[word]) === 0) continue;
    for (let index = start + 4 * word; index < start + 4 * word + 4; index++) {
      strengths[index] = Math.min(STRONGEST_SCENT, strengths[index] + changes[index]);
    }
    any |= oldWords[word];
  }
  changes.fill(0, start, start + PATCH_TILES);
  return any !== 0;
}

function update(world: World, scent: Scent): void {
  const store = world.columns(Patch);
  for (const patch of [...scent.patches])
    gatherChanges(world.space, scent, store.column[patch], store.row[patch], store.start[patch]);
  for (let i = scent.patches.length - 1; i >= 0; i--)
    if (!applyChanges(scent, store.start[scent.patches[i]])) scent.removePatch(i);
  scent.edits++;
}

export const spreadScent: System = {
  name: 'spreadScent',
  phase: 'pheromone',
  about:
    'All tiles at once: a strong one loses 8 and gives 1 to each open neighbour that is no stronger; a weak one loses 1.',
  bind(world) {
    if (world.scents.length === 0) return undefined;
    return () => {
      for (const scent of world.scents) if (world.tick % scent.spec.period === 0) update(world, scent);
    };
  },
};
