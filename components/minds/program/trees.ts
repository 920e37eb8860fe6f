/**
 * A few expressions as a row of numbers: how many nodes there are, and then each tree's nodes, every operator before its
 * arguments. A node is a constant, an operator or an input, according to its size. Saves and kept creatures hold these
 * numbers, so operators may only be added at the end.
 */

import { ARITHMETIC, type Arithmetic } from '../../../engine/language/arithmetic.ts';

export interface Tree {
  readonly node: number;
  readonly args: readonly Tree[];
}

export interface Operator {
  /** As the language has it. `?` stands for `a > b ? c : d`. */
  readonly name: string;
  readonly arity: number;
  apply(a: number, b: number, c: number, d: number): number;
}

export const LARGEST_CONSTANT = 8;
export const FIRST_OPERATOR = 10;
export const FIRST_INPUT = 100;
export const LAST_INPUT = 9999;

const ofLanguage = (name: string, arity: number): Operator => ({
  name,
  arity,
  apply: ARITHMETIC.get(name) as Arithmetic,
});

/** None of them can fail, as a division could. */
export const OPERATORS: readonly Operator[] = [
  ...['+', '-', '*', 'min', 'max'].map((name) => ofLanguage(name, 2)),
  ofLanguage('abs', 1),
  { name: '?', arity: 4, apply: (a, b, c, d) => (a > b ? c : d) },
];

export const isConstant = (node: number): boolean => node < FIRST_OPERATOR;
export const isInput = (node: number): boolean => node >= FIRST_INPUT;
export const operatorOf = (node: number): Operator | undefined => OPERATORS[node - FIRST_OPERATOR];
export const arityOf = (node: number): number => operatorOf(node)?.arity ?? 0;
export const leaf = (node: number): Tree => ({ node, args: [] });

/** A tree and all that are below it, in the order in which they are stored. */
export function subtreesOf(tree: Tree): Tree[] {
  return [tree, ...tree.args.flatMap(subtreesOf)];
}

export function sizeOf(trees: readonly Tree[]): number {
  return trees.reduce((sum, { args }) => sum + 1 + sizeOf(args), 0);
}

export function readTrees(genes: ArrayLike<number>): Tree[] {
  const stack: Tree[] = [];
  for (let at = genes[0]; at > 0; at--)
    stack.push({ node: genes[at], args: stack.splice(stack.length - arityOf(genes[at])).reverse() });
  return stack.reverse();
}

export function writeTrees(trees: readonly Tree[], genes: Float64Array): void {
  const nodes = trees.flatMap(subtreesOf).map(({ node }) => node);
  genes.fill(0).set([nodes.length, ...nodes]);
}

/** Why these numbers are not so many trees, if they are not. */
export function checkTrees(genes: readonly number[], count: number): string | undefined {
  const [size, ...rest] = genes;
  if (!Number.isInteger(size) || size < 0 || size > rest.length)
    return `its first number must be how many nodes follow, up to ${rest.length}`;
  let waiting = 0;
  for (const node of rest.slice(0, size).reverse()) {
    const isKnown = Math.abs(node) <= LARGEST_CONSTANT || operatorOf(node) || (isInput(node) && Number.isInteger(node));
    if (!isKnown) return `${node} is no constant, operator or input`;
    if (waiting < arityOf(node)) return `the operator ${node} lacks an argument`;
    waiting += 1 - arityOf(node);
  }
  return waiting === count ? undefined : `expected ${count} expressions, but found ${waiting}`;
}

/**
 * Works out the trees that are stored from `start`, into the end of `results` and in their order, and says where the
 * first is. An input that is not there reads as 0.
 */
export function evaluateTrees(genes: Float64Array, start: number, inputs: Float64Array, results: Float64Array): number {
  // An operator is handed four values whatever it takes, so the last three places are never a result's.
  let top = results.length - 3;
  for (let at = start + genes[start]; at > start; at--) {
    const node = genes[at];
    if (isConstant(node)) results[--top] = node;
    else if (isInput(node)) results[--top] = node - FIRST_INPUT < inputs.length ? inputs[node - FIRST_INPUT] : 0;
    else {
      const { arity, apply } = OPERATORS[node - FIRST_OPERATOR];
      const value = apply(results[top], results[top + 1], results[top + 2], results[top + 3]);
      top += arity - 1;
      results[top] = value;
    }
  }
  return top;
}
