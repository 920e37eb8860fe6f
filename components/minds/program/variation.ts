/** Growing, mutating and crossing a program's trees. No change takes a program past its limit of nodes. */

import { clamp } from '../../../engine/math/exact.ts';
import type { Random } from '../../../engine/math/random.ts';
import {
  arityOf,
  FIRST_INPUT,
  FIRST_OPERATOR,
  isConstant,
  isInput,
  LARGEST_CONSTANT,
  leaf,
  OPERATORS,
  sizeOf,
  subtreesOf,
  type Tree,
} from './trees.ts';

/** Constants are sixteenths, so that their sums and products are exact and print in few digits. */
const STEPS_IN_ONE = 16;
const DEPTH = 2;
const CHANCE_OF_LEAF = 0.3;
const CHANCE_OF_CONSTANT = 0.3;

export interface Variation {
  readonly random: Random;
  readonly inputs: number;
  readonly maxNodes: number;
}

const oneOf = <T>(list: readonly T[], random: Random): T => list[random.below(list.length)];
const OPERATOR_NODES = OPERATORS.map((_, i) => FIRST_OPERATOR + i);

function randomLeaf({ random, inputs }: Variation): Tree {
  return leaf(
    random.chance(CHANCE_OF_CONSTANT)
      ? random.whole(-STEPS_IN_ONE, STEPS_IN_ONE) / STEPS_IN_ONE
      : FIRST_INPUT + random.below(inputs),
  );
}

function randomTree(variation: Variation, depth = DEPTH): Tree {
  if (depth === 0 || variation.random.chance(CHANCE_OF_LEAF)) return randomLeaf(variation);
  const node = oneOf(OPERATOR_NODES, variation.random);
  return { node, args: Array.from({ length: arityOf(node) }, () => randomTree(variation, depth - 1)) };
}

/** Each tree has an equal share of the limit. */
export function randomTrees(count: number, variation: Variation): Tree[] {
  return Array.from({ length: count }, () => {
    const tree = randomTree(variation);
    return sizeOf([tree]) * count <= variation.maxNodes ? tree : randomLeaf(variation);
  });
}

/** Readings are never negative, so a random turn would more often be to the right. Half of them are reversed. */
export function withFairTurn([turn, ...rest]: readonly Tree[], variation: Variation): readonly Tree[] {
  const reversed = { node: FIRST_OPERATOR + OPERATORS.findIndex(({ name }) => name === '-'), args: [leaf(0), turn] };
  return variation.random.chance(0.5) ? ifItFits([reversed, ...rest], [turn, ...rest], variation) : [turn, ...rest];
}

function withNodeChanged({ node, args }: Tree, variation: Variation): Tree {
  const { random } = variation;
  if (isInput(node)) return randomLeaf(variation);
  if (isConstant(node))
    return leaf(clamp(node + Math.round(4 * random.normal()) / STEPS_IN_ONE, -LARGEST_CONSTANT, LARGEST_CONSTANT) + 0);
  const alike = OPERATOR_NODES.filter((other) => arityOf(other) === args.length);
  return { node: oneOf(alike, random), args };
}

function underNewOperator(tree: Tree, variation: Variation): Tree {
  const node = oneOf(OPERATOR_NODES, variation.random);
  const place = variation.random.below(arityOf(node));
  return { node, args: Array.from({ length: arityOf(node) }, (_, i) => (i === place ? tree : randomLeaf(variation))) };
}

/** What a mutation can do to a subtree, each as likely as the others. */
const MUTATIONS: readonly ((tree: Tree, variation: Variation) => Tree)[] = [
  withNodeChanged,
  underNewOperator,
  (tree, variation) => (tree.args.length > 0 ? oneOf(tree.args, variation.random) : withNodeChanged(tree, variation)),
  (_tree, variation) => randomTree(variation),
];

function replaced(trees: readonly Tree[], old: Tree, next: Tree): Tree[] {
  return trees.map((tree) => (tree === old ? next : { node: tree.node, args: replaced(tree.args, old, next) }));
}

function ifItFits(changed: Tree[], otherwise: readonly Tree[], { maxNodes }: Variation): readonly Tree[] {
  return sizeOf(changed) <= maxNodes ? changed : otherwise;
}

export function mutated(trees: readonly Tree[], variation: Variation): readonly Tree[] {
  const { random } = variation;
  const old = oneOf(subtreesOf(oneOf(trees, random)), random);
  return ifItFits(replaced(trees, old, oneOf(MUTATIONS, random)(old, variation)), trees, variation);
}

/** One parent's trees, by the toss of a coin, with a subtree of the other's expression for the same output put in. */
export function crossed(mother: readonly Tree[], father: readonly Tree[], variation: Variation): readonly Tree[] {
  const { random } = variation;
  const [base, donor] = random.chance(0.5) ? [mother, father] : [father, mother];
  const output = random.below(base.length);
  const [old, next] = [base, donor].map((trees) => oneOf(subtreesOf(trees[output]), random));
  return ifItFits(replaced(base, old, next), base, variation);
}
