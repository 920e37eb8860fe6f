import { sameJson } from '../../base/json.ts';
import { type ValueKind, variableComponent } from '../../define/variable.ts';
import { ENTITIES_A_ROW } from '../../ecs/columns.ts';
import type { Node } from '../program.ts';
import type { Frame, List } from '../run/frame.ts';
import { declarationsOf } from '../run/values.ts';
import { BulkRule, type Target } from './bulk-rule.ts';
import { NotInBulk, Steps } from './steps.ts';
import { read } from './terms.ts';

/** Every entity up to a rule's last is worked out, which is not worth it with more than this many for each of its own. */
const MOST_ENTITIES_EACH = 8;
/** In nanoseconds, a creature's share of the shortest of a rule's jobs. So under a hundred are run one at a time. */
const LEAST_COST = 1;

/** How a variable is stored, if that is the same for all that a rule is for. */
function commonKind({ world }: Frame, { name, args: [owner] }: Node): ValueKind {
  const declarations = declarationsOf(world, name);
  const kinds = (owner.type.kinds ?? []).map((species): ValueKind => {
    const declared = declarations[world.speciesNamed(species).index];
    if (!declared) throw new NotInBulk();
    const { kind, min, max, whole, choices } = declared;
    return { kind, min, max, whole, choices };
  });
  if (kinds.length === 0 || kinds.some((kind) => !sameJson(kind, kinds[0]))) throw new NotInBulk();
  return kinds[0];
}

/**
 * Gives what runs a rule in bulk for some living creatures, and says whether it has. The rule must draw no random numbers,
 * assign only each creature's own variables, and not see those of others change, so their order does not matter.
 */
export function forCreaturesInBulk(frame: Frame): (creatures: List) => boolean {
  const { world } = frame;
  const layout = { columns: ENTITIES_A_ROW, rows: 0, wraps: false };
  const steps = new Steps(world, layout);
  const [open, targets] = [steps.newGrid(), [] as Target[]];
  const rule = BulkRule.from(frame, steps, read(open), (node) => {
    const store = world.columns(variableComponent(node.name as string));
    const target = { declared: commonKind(frame, node), values: () => store.value, next: steps.newGrid() };
    targets.push(target);
    return target;
  });
  if (!rule) return () => false;
  world.kernels.prepare();
  return ({ items, length }) => {
    if (!world.kernels.wouldRun(length * LEAST_COST)) return false;
    let last = 0;
    for (let i = 0; i < length; i++) last = Math.max(last, items[i]);
    if (length === 0 || last > ENTITIES_A_ROW + MOST_ENTITIES_EACH * length) return false;
    layout.rows = Math.floor(last / ENTITIES_A_ROW) + 1;
    const isOpen = open().fill(0, 0, layout.rows * ENTITIES_A_ROW);
    for (let i = 0; i < length; i++) isOpen[items[i]] = 1;
    if (!rule.run()) return false;
    for (const { values, next } of targets) values().set(next().subarray(0, last + 1));
    return true;
  };
}
