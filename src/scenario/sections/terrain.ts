import { wholeNumber } from '../../../engine/define/params.ts';
import type { TerrainEdit } from '../../../engine/run/plan.ts';
import type { Field } from '../field.ts';
import type { Declarations } from './declarations.ts';
import { readWhen } from './knobs.ts';
import { worldTick } from './scopes.ts';
import { leavingRims, thickened } from './thin-walls.ts';

export const TERRAIN = {
  from: wholeNumber({ default: 0, min: 0, unit: 'ticks', about: 'It is made once this tick has ended' }),
};

function readEdit(
  { context, regions, scopes }: Declarations,
  entry: Field,
  earlier: readonly TerrainEdit[],
): TerrainEdit[] {
  const scope = scopes.of(entry);
  const fields = context.fields(entry);
  const values = context.record(fields, TERRAIN, { timing: () => 'restart', also: ['wall', 'open', 'when'] });
  const applies = readWhen(context, entry.get('when'), 'restart');
  const wall = !entry.get('wall').isAbsent;
  if (wall !== entry.get('open').isAbsent) {
    if (fields) context.complain(entry, 'expected either wall: or open:, with an area');
    return [];
  }
  regions.needTiles(entry);
  let area = regions.area(entry.get(wall ? 'wall' : 'open'), 'restart');
  if (area && regions.world && entry.conventions.barriersHold) {
    const { tileSize } = regions.world;
    area = wall
      ? thickened(area, tileSize)
      : leavingRims(
          area,
          earlier.flatMap((one) => (one.wall ? one.area : [])),
          tileSize,
        );
  }
  return values && area && applies ? [{ area, wall, from: worldTick(scope, values.from), owner: scope.prefix }] : [];
}

export function readTerrain(declared: Declarations, entries: readonly Field[]): TerrainEdit[] {
  const edits: TerrainEdit[] = [];
  for (const entry of entries) edits.push(...readEdit(declared, entry, edits));
  return edits;
}
