/** Shortens a tree without changing a bit of its value, so sums and products are never reordered. */

import { isConstant, isInput, type Operator, operatorOf, type Tree } from './trees.ts';

export type Bounds = readonly [low: number, high: number];

/** A worked-out constant can be of any size, so it cannot be told by its node. */
export interface Simple extends Tree {
  readonly args: readonly Simple[];
  /** Its value is always within these. It is a constant if they are equal. */
  readonly bounds: Bounds;
}

export const isFixed = ({ bounds }: Simple): boolean => bounds[0] === bounds[1];
const is = (tree: Simple, value: number): boolean => isFixed(tree) && tree.bounds[0] === value;
const isAlike = (a: Simple, b: Simple): boolean =>
  a.node === b.node && a.bounds[0] === b.bounds[0] && a.args.every((arg, i) => isAlike(arg, b.args[i]));
const constant = (value: number): Simple => ({ node: 0, args: [], bounds: [value + 0, value + 0] });

function boundsOf({ name, apply }: Operator, args: readonly Simple[]): Bounds {
  const [a, b = a, c, d] = args.map(({ bounds }) => bounds);
  // 0 times an endless bound is 0 here, since the value itself is finite.
  const corners = name === '?' ? [...c, ...d] : a.flatMap((x) => b.map((y) => apply(x, y, 0, 0) || 0));
  if (name === 'abs' && a[0] < 0 && a[1] > 0) corners.push(0);
  return [Math.min(...corners), Math.max(...corners)];
}

/** The one argument that an operator is sure to give, if there is one. */
function sureArgument(name: string, [a, b, c, d]: readonly Simple[]): Simple | false {
  const isNeverAbove = (x: Simple, y: Simple): boolean => x.bounds[1] <= y.bounds[0] || isAlike(x, y);
  if (name === '+') return (is(a, 0) && b) || (is(b, 0) && a);
  if (name === '-') return (is(b, 0) && a) || (isAlike(a, b) && constant(0));
  if (name === '*') return (is(a, 1) && b) || (is(b, 1) && a);
  if (name === 'min') return (isNeverAbove(a, b) && a) || (isNeverAbove(b, a) && b);
  if (name === 'max') return (isNeverAbove(a, b) && b) || (isNeverAbove(b, a) && a);
  if (name === 'abs') return a.bounds[0] >= 0 && a;
  return ((a.bounds[0] > b.bounds[1] || isAlike(c, d)) && c) || (isNeverAbove(a, b) && d);
}

export function simplified({ node, args: written }: Tree, inputBounds: (node: number) => Bounds): Simple {
  if (isConstant(node)) return constant(node);
  const args = written.map((arg) => simplified(arg, inputBounds));
  const operator = operatorOf(node) as Operator;
  const sure = !isInput(node) && sureArgument(operator.name, args);
  if (sure) return sure;
  const bounds = isInput(node) ? inputBounds(node) : boundsOf(operator, args);
  return bounds[0] === bounds[1] ? constant(bounds[0]) : { node, args, bounds };
}
