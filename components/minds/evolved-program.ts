import { NOBODY } from '../../engine/define/core.ts';
import { flag, fraction, quantity, wholeNumber } from '../../engine/define/params.ts';
import { defineTrait } from '../../engine/define/trait.ts';
import type { BlockSpec } from '../../engine/ecs/block.ts';
import { paramsFor } from '../../engine/ecs/own-params.ts';
import type { World } from '../../engine/ecs/world.ts';
import { Genome } from '../genetics/genome.ts';
import { type GeneBlock, Genes } from '../seams/genes.ts';
import { Proposes } from '../seams/proposal.ts';
import { Sense } from '../seams/senses.ts';
import { Intent, Mind, Motion } from '../seams/steering.ts';
import { inputsOf, MEMORY, outputsOf, PROGRAM } from './program/layout.ts';
import { ruleText } from './program/rule-text.ts';
import { checkTrees, LARGEST_CONSTANT, LAST_INPUT, readTrees, writeTrees } from './program/trees.ts';
import { crossed, mutated, randomTrees, withFairTurn } from './program/variation.ts';

export const MOST_NODES = 200;

function programOf(world: World, entity: number): Float64Array {
  return world.speciesOf(entity).block(PROGRAM).row(world.identity.row[entity]);
}

function inherit(world: World, child: number, parent: number, partner: number): void {
  const { makeup, name } = world.speciesOf(child);
  // On a stream of its own, so that a species whose program is replaced by a rule draws all else as before.
  const random = world.stream(`the program of ${name}`);
  const params = makeup.params(EvolvedProgram);
  const variation = { random, inputs: inputsOf(params, makeup).length, maxNodes: params.maxNodes };
  const treesOf = (entity: number): ReturnType<typeof readTrees> => readTrees(programOf(world, entity));
  if (parent === NOBODY) {
    writeTrees(withFairTurn(randomTrees(outputsOf(params).length, variation), variation), programOf(world, child));
    return;
  }
  const trees = partner === NOBODY ? treesOf(parent) : crossed(treesOf(parent), treesOf(partner), variation);
  const mutates = random.chance(paramsFor(world, parent, EvolvedProgram).mutation);
  writeTrees(mutates ? mutated(trees, variation) : trees, programOf(world, child));
}

/** Programs that differ get unrelated shades. */
function shade(genes: Float64Array, start: number): number {
  const nodes = genes.subarray(start + 1, start + 1 + genes[start]);
  return nodes.reduce((sum, node) => (31 * sum + Math.round(16 * Math.abs(node))) % 1009, 0) / 1009;
}

function programBlock(maxNodes: number, outputs: number): GeneBlock {
  const bounds = [-LARGEST_CONSTANT, LAST_INPUT] as const;
  const check = (genes: readonly number[]): string | undefined => checkTrees(genes, outputs);
  return {
    name: PROGRAM,
    length: 1 + maxNodes,
    fresh: bounds,
    bounds,
    whole: false,
    shade,
    structure: { inherit, check },
  };
}

export const EvolvedProgram = defineTrait({
  name: 'evolvedProgram',
  about:
    'Inherits a few expressions, from its energy, readings and memory to a turn and a thrust. They mutate and cross as trees.',
  params: {
    maxNodes: wholeNumber({
      default: 60,
      min: 12,
      max: MOST_NODES,
      timing: 'restart',
      about: 'The most operators, inputs and constants in all its expressions',
    }),
    memory: wholeNumber({
      default: 2,
      min: 0,
      max: 8,
      timing: 'restart',
      about: 'Numbers from -1 to 1 that it keeps for the next tick, each with an expression',
    }),
    spawns: flag({ default: false, timing: 'restart', about: 'One more expression proposes a child when above 0' }),
    fires: flag({ default: false, timing: 'restart', about: 'One more expression proposes a shot when above 0' }),
    mutation: fraction({ default: 0.5, about: "The chance that one subtree of a child's program is changed" }),
    cost: quantity({ default: 0, min: 0, unit: 'energy', about: 'Paid in each tick for each node' }),
    thrust: quantity({ length: 1, default: 1, min: 0, max: 1000, about: 'Multiplies the thrust that it works out' }),
  },
  uses: [Genome, Intent],
  needs: [Sense, Motion],
  fills: [Mind, Genes, Proposes],
  offers: (params) => [Genes.with(programBlock(params.maxNodes, outputsOf(params).length))],
  check({ spawns, fires }, makeup): string | undefined {
    const lacks = (trait: string): boolean => makeup.traits.every(({ name }) => name !== trait);
    if (spawns && lacks('spawning')) return 'spawns needs the trait spawning';
    return fires && lacks('gun') ? 'fires needs the trait gun' : undefined;
  },
  blocks: (makeup): BlockSpec[] => [{ name: MEMORY, length: makeup.params(EvolvedProgram).memory }],
  report(world, entity, { makeup }): { program: string } {
    const params = paramsFor(world, entity, EvolvedProgram);
    return { program: ruleText(readTrees(programOf(world, entity)), params, inputsOf(params, makeup)) };
  },
  quantities: (world) => ({ programNodes: { read: (entity) => programOf(world, entity)[0] } }),
  measure(world, species): { meanProgramNodes: number | null } {
    const nodes = species.living().reduce((sum, entity) => sum + programOf(world, entity)[0], 0);
    return { meanProgramNodes: species.count === 0 ? null : nodes / species.count };
  },
});
