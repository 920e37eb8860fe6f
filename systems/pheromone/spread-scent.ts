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

/** Gives 1 to each open neighbour that is no stronger. It finds them the long way, so they may be in any patch. */
function shareAcrossPatches(
  space: Space,
  scent: Scent,
  cores: Cores,
  column: number,
  row: number,
  strength: number,
): void {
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

function isBesideWall({ walls, columns }: Space, tile: number): boolean {
  if (!walls) return false;
  const above = tile - columns;
  const below = tile + columns;
  const sides = walls[above] | walls[tile - 1] | walls[tile + 1] | walls[below];
  return (sides | walls[above - 1] | walls[above + 1] | walls[below - 1] | walls[below + 1]) !== 0;
}

/** Shares likewise, for a tile whose neighbours are all open and all in its own patch. */
function shareWithinPatch({ strengths, changes }: Scent, index: number): void {
  const strength = strengths[index];
  const above = index - PATCH_SIDE;
  const below = index + PATCH_SIDE;
  changes[above - 1] += +(strengths[above - 1] <= strength);
  changes[above] += +(strengths[above] <= strength);
  changes[above + 1] += +(strengths[above + 1] <= strength);
  changes[index - 1] += +(strengths[index - 1] <= strength);
  changes[index + 1] += +(strengths[index + 1] <= strength);
  changes[below - 1] += +(strengths[below - 1] <= strength);
  changes[below] += +(strengths[below] <= strength);
  changes[below + 1] += +(strengths[below + 1] <= strength);
}

/** A 1 in each byte of a word, which holds four tiles. */
const EACH_TILE = 0x01010101;

/** A 1 for each of a word's tiles that has any scent. */
function scented(word: number): number {
  return ((((word & (0x7f * EACH_TILE)) + 0x7f * EACH_TILE) | word) >>> 7) & EACH_TILE;
}

/** Of the eight words in a patch's row, a bit for each that has any of some bits. */
function wordsWith(words: Int32Array, first: number, bits: number): number {
  return (
    +((words[first] & bits) !== 0) |
    (+((words[first + 1] & bits) !== 0) << 1) |
    (+((words[first + 2] & bits) !== 0) << 2) |
    (+((words[first + 3] & bits) !== 0) << 3) |
    (+((words[first + 4] & bits) !== 0) << 4) |
    (+((words[first + 5] & bits) !== 0) << 5) |
    (+((words[first + 6] & bits) !== 0) << 6) |
    (+((words[first + 7] & bits) !== 0) << 7)
  );
}

function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

/** Has the strong tiles share. Each loses 7 here, beyond the 1 that every tile with scent loses. */
function gatherChanges(space: Space, scent: Scent, cores: Cores, left: number, top: number, start: number): void {
  const lastAcross = Math.min(PATCH_SIDE, space.columns - left) - 1;
  const lastDown = Math.min(PATCH_SIDE, space.rows - top) - 1;
  const spreadsFrom = scent.spec.spreadsFrom | 0;
  // Few tiles are strong, and a word with none of these bits holds no strong one.
  const highBits = Math.imul((255 << (31 - Math.clz32(spreadsFrom))) & 255, EACH_TILE);
  // If a new patch replaces the arrays, these still hold the old values, which are all that is read from them.
  const { strengths, strengthWords } = scent;
  for (let down = 0; down <= lastDown; down++) {
    const rowStart = start + down * PATCH_SIDE;
    for (let words = wordsWith(strengthWords, rowStart >> 2, highBits); words !== 0; words &= words - 1) {
      const first = 4 * lowestBit(words);
      for (let across = first; across < first + 4; across++) {
        const index = rowStart + across;
        if (strengths[index] < spreadsFrom) continue;
        scent.changes[index] -= 7;
        const inside = across > 0 && down > 0 && across < lastAcross && down < lastDown;
        if (inside && !cores && !isBesideWall(space, (top + down) * space.columns + left + across))
          shareWithinPatch(scent, index);
        else shareAcrossPatches(space, scent, cores, left + across, top + down, strengths[index]);
      }
    }
  }
}

/** Every tile with scent loses 1, and takes the changes gathered for it. Says whether any is left in the patch. */
function applyChanges({ strengths, strengthWords, changes, changeWords }: Scent, start: number): boolean {
  let any = 0;
  for (let first = start >> 2; first < (start + PATCH_TILES) >> 2; first += PATCH_SIDE / 4) {
    const changed = wordsWith(changeWords, first, -1);
    for (let words = changed | wordsWith(strengthWords, first, -1); words !== 0; words &= words - 1) {
      const word = first + lowestBit(words);
      strengthWords[word] -= scented(strengthWords[word]);
      if (changed & words & -words) {
        for (let index = 4 * word; index < 4 * word + 4; index++)
          strengths[index] = Math.min(STRONGEST_SCENT, strengths[index] + changes[index]);
        changeWords[word] = 0;
      }
      any |= strengthWords[word];
    }
  }
  return any !== 0;
}

function update(world: World, scent: Scent): void {
  const [store, cores] = [world.columns(Patch), coresAgainst(world, scent)];
  for (const patch of [...scent.patches])
    gatherChanges(world.space, scent, cores, store.column[patch], store.row[patch], store.start[patch]);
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
