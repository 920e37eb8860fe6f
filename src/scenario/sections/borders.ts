import { type Param, speciesList } from '../../../engine/define/params.ts';
import type { Fence, TerrainEdit } from '../../../engine/run/plan.ts';
import type { Declarations } from './declarations.ts';

export const CLOSED_TO: Param<readonly string[]> = {
  ...speciesList({ about: 'Those that cannot cross' }),
  expects: 'open, wall, or a list of the species and tags that cannot cross',
};

/** The borders of the placed worlds: rings of wall just outside them, and fences that stop only some species. */
export function readBorders({ context, regions, speciesTable, scopes }: Declarations): {
  walls: TerrainEdit[];
  fences: Fence[];
} {
  const [walls, fences]: [TerrainEdit[], Fence[]] = [[], []];
  for (const { guest, prefix, from } of scopes.all) {
    const field = guest?.entry.get('border');
    if (!field || field.isAbsent) continue;
    const words = context.value(field, CLOSED_TO, 'restart');
    const area = regions.everywhere({ prefix });
    if (!words || !area || words.join() === 'open' || !regions.needTiles(field)) continue;
    if (words.join() === 'wall') walls.push({ area, wall: true, around: true, from, owner: prefix });
    else fences.push({ area, from, species: speciesTable.select(field, words) });
  }
  return { walls, fences };
}
