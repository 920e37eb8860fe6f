import type { FieldLayer } from '../../space/field-layer.ts';
import type { Node } from '../program.ts';
import type { Frame } from '../run/frame.ts';
import { BulkRule, type Target } from './bulk-rule.ts';
import { NotInBulk, Steps } from './steps.ts';
import { ONE, read } from './terms.ts';

/** Gives what runs a tile rule in bulk, and says whether it has. If not, the rule must be run a tile at a time. */
export function forTilesInBulk(frame: Frame): () => boolean {
  const { world, program } = frame;
  if (!program.together) return () => false;
  const assigned = new Set<FieldLayer>();
  const targetFor = ({ name }: Node): Target => {
    const field = world.fieldNamed(name as string);
    if (field.spec.start.scope.prefix !== program.scope.prefix) throw new NotInBulk();
    assigned.add(field);
    return { declared: field.spec, values: () => field.store.values, next: () => field.spare };
  };
  const build = (hasClosedTiles: boolean): BulkRule | undefined => {
    const steps = new Steps(world, world.space);
    const open = hasClosedTiles ? steps.newGrid() : undefined;
    if (open) steps.add(() => open().set(frame.tiles.open as Uint8Array));
    return BulkRule.from(frame, steps, open ? read(open) : ONE, targetFor);
  };
  const [everywhere, withClosedTiles] = [build(false), build(true)];
  if (everywhere) world.kernels.prepare();
  return () => {
    if (!(frame.tiles.open ? withClosedTiles : everywhere)?.run()) return false;
    for (const field of assigned) field.swap();
    return true;
  };
}
