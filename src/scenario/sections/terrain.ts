import { wholeNumber } from '../../../engine/define/params.ts';
import type { TerrainEdit } from '../../../engine/run/plan.ts';
import type { CompileContext } from '../compile-context.ts';
import type { Field } from '../field.ts';
import { readWhen } from './knobs.ts';
import type { Regions } from './regions.ts';
import { type Scope, worldTick } from './scopes.ts';

export const TERRAIN = {
  from: wholeNumber({ default: 0, min: 0, unit: 'ticks', about: 'It is made once this tick has ended' }),
};

export function readTerrain(context: CompileContext, regions: Regions, entry: Field, scope: Scope): TerrainEdit[] {
  const fields = context.fields(entry);
  const values = context.record(fields, TERRAIN, { timing: () => 'restart', also: ['wall', 'open', 'when'] });
  const applies = readWhen(context, entry.get('when'), 'restart');
  const wall = !entry.get('wall').isAbsent;
  if (wall !== entry.get('open').isAbsent) {
    if (fields) context.complain(entry, 'expected either wall: or open:, with an area');
    return [];
  }
  regions.needTiles(entry);
  const area = regions.area(entry.get(wall ? 'wall' : 'open'), 'restart');
  return values && area && applies ? [{ area, wall, from: worldTick(scope, values.from), owner: scope.prefix }] : [];
}
