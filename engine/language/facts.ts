/** What a part of a program depends on and what it does, which decides what can be worked out once. */

import { FUNCTIONS } from './functions.ts';
import { type Node, SELF } from './program.ts';

export interface Facts {
  /** The locals that it reads or sets and has not itself declared, SELF among them. */
  readonly slots: ReadonlySet<number>;
  /** Aspects of the world, and such as "field grass". */
  readonly reads: ReadonlySet<string>;
  readonly changes: ReadonlySet<string>;
  readonly draws: boolean;
  readonly acts: boolean;
  /** It may meet null, or a creature that lacks a variable. */
  readonly canFail: boolean;
  /** In nodes. */
  readonly size: number;
}

const known = new WeakMap<Node, Facts>();

/** What the value that a node reads or assigns is called among `reads` and `changes`. */
export function keyOf({ op, name }: Node): string | undefined {
  if (op === 'variable' || op === 'field' || op === 'worldVariable') return `${op} ${name}`;
  if (op === 'own') return name === 'energy' ? 'energy' : name === 'children' ? 'life' : 'place';
  return op === 'tileOf' ? 'place' : op === 'living' ? 'life' : op === 'scent' ? 'scent' : undefined;
}

function mayFail({ op, args }: Node): boolean {
  return (
    ['present', 'result', 'range', 'reading'].includes(op) || (op === 'variable' && args[0].type.kinds?.length !== 1)
  );
}

export function factsOf(node: Node): Facts {
  let facts = known.get(node);
  if (facts) return facts;
  const parts = node.args.map(factsOf);
  const declaration = FUNCTIONS.get(node.op);
  const slots = new Set(parts.flatMap((part) => [...part.slots]));
  if (node.op === 'local' || node.op === 'setLocal') slots.add(node.slot as number);
  else if (node.slot !== undefined) slots.delete(node.slot);
  // These leave out whoever runs the rule.
  if (node.name === 'butSelf' && declaration) slots.add(SELF);
  if (node.op === 'block') for (const { op, slot } of node.args) if (op === 'declare') slots.delete(slot as number);
  const assigned = node.op === 'assign' ? keyOf(node.args[0]) : node.op === 'face' ? 'place' : undefined;
  const gathered = (part: 'reads' | 'changes', own: string | undefined): Set<string> =>
    new Set([...parts.flatMap((one) => [...one[part]]), ...(declaration?.[part] ?? []), ...(own ? [own] : [])]);
  facts = {
    slots,
    reads: gathered('reads', keyOf(node)),
    changes: gathered('changes', assigned),
    draws: declaration?.draws !== undefined || parts.some(({ draws }) => draws),
    acts: declaration?.changes !== undefined || assigned !== undefined || parts.some(({ acts }) => acts),
    canFail: mayFail(node) || parts.some(({ canFail }) => canFail),
    size: parts.reduce((sum, { size }) => sum + size, 1),
  };
  known.set(node, facts);
  return facts;
}
