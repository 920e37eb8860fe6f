/** A program as the traits that a scenario would need to do the same with a rule. */

import { type Decisions, type Input, memoryNames, outputsOf } from './layout.ts';
import { type Bounds, isFixed, type Simple, simplified } from './simplify.ts';
import { FIRST_INPUT, isInput, type Operator, operatorOf, sizeOf, subtreesOf, type Tree } from './trees.ts';

/** How tightly each binds. A name or a call binds tighter than any. */
const BINDING: Readonly<Record<string, number>> = { '?': 0, '+': 1, '-': 1, '*': 2 };
const [SUM, PRODUCT] = [1, 2];

/** It is in brackets if it binds less tightly than `least`. */
function expression(tree: Simple, inputs: readonly Input[], least = 0): string {
  if (isFixed(tree)) return String(tree.bounds[0]);
  if (isInput(tree.node)) return inputs[tree.node - FIRST_INPUT].name;
  const { name } = operatorOf(tree.node) as Operator;
  const arg = (i: number, binding: number): string => expression(tree.args[i], inputs, binding);
  const binding = BINDING[name];
  if (binding === undefined) return `${name}(${tree.args.map((_, i) => arg(i, 0)).join(', ')})`;
  const text =
    name === '?'
      ? `${arg(0, SUM)} > ${arg(1, SUM)} ? ${arg(2, SUM)} : ${arg(3, 0)}`
      : `${arg(0, binding)} ${name} ${arg(1, binding + 1)}`;
  return binding < least ? `(${text})` : text;
}

function namesReadBy(tree: Simple, inputs: readonly Input[]): string[] {
  return subtreesOf(tree).flatMap(({ node }) => (isInput(node) ? inputs[node - FIRST_INPUT].name : []));
}

/** Leaves out the proposals that are never made or always made, and the memory that nothing else depends on. */
function outputsThatMatter(
  all: ReadonlyMap<string, Simple>,
  memory: readonly string[],
  inputs: readonly Input[],
): Map<string, Simple> {
  const isInDoubt = ({ bounds }: Simple): boolean => bounds[0] <= 0 && bounds[1] > 0;
  const kept = new Map(
    [...all].filter(([name, tree]) => (name in PROPOSALS ? isInDoubt(tree) : !memory.includes(name))),
  );
  for (const tree of kept.values())
    for (const name of namesReadBy(tree, inputs)) if (memory.includes(name)) kept.set(name, all.get(name) as Simple);
  return kept;
}

const PROPOSALS: Readonly<Record<string, string>> = { spawn: 'proposeChild()', fire: 'proposeShot()' };

/** Every part of the memory is worked out from the old one, so a part that a later one reads waits in a local. */
function memoryLines(parts: readonly (readonly [string, Simple])[], inputs: readonly Input[]): string[] {
  const waiting: string[] = [];
  const lines = parts.map(([name, tree], i) => {
    const text = expression(tree, inputs);
    const value = tree.bounds[0] >= -1 && tree.bounds[1] <= 1 ? text : `clamp(${text}, -1, 1)`;
    if (!parts.slice(i + 1).some(([, later]) => namesReadBy(later, inputs).includes(name))) return `${name} = ${value}`;
    waiting.push(`${name} = ${name}Next`);
    return `const ${name}Next = ${value}`;
  });
  return [...lines, ...waiting];
}

export interface ProgramSettings extends Decisions {
  readonly thrust: number;
  readonly cost: number;
}

/** As YAML, indented to stand among a species' traits. */
export function ruleText(trees: readonly Tree[], settings: ProgramSettings, inputs: readonly Input[]): string {
  const inputBounds = (node: number): Bounds =>
    node === FIRST_INPUT
      ? [-Number.MAX_VALUE, Number.MAX_VALUE]
      : node - FIRST_INPUT < inputs.length
        ? [-1, 1]
        : [0, 0];
  const all = new Map(outputsOf(settings).map((name, i) => [name, simplified(trees[i], inputBounds)]));
  const kept = outputsThatMatter(all, memoryNames(settings), inputs);
  const memory = memoryNames(settings).filter((name) => kept.has(name));
  const read = new Set([...kept.values()].flatMap((tree) => namesReadBy(tree, inputs)));
  const text = (name: string, least = 0): string => expression(all.get(name) as Simple, inputs, least);
  const thrust = settings.thrust === 1 ? text('thrust') : `${text('thrust', PRODUCT)} * ${settings.thrust}`;
  const proposals = Object.entries(PROPOSALS).flatMap(([name, call]) => {
    if (kept.has(name)) return `if (${text(name, SUM)} > 0) ${call}`;
    return (all.get(name)?.bounds[0] ?? 0) > 0 ? call : [];
  });
  const lines = [
    ...inputs.flatMap(({ name, source }) => (source && read.has(name) ? `const ${name} = ${source}` : [])),
    `steer(heading + ${text('turn', PRODUCT)}, ${thrust})`,
    ...proposals,
    ...memoryLines(
      memory.map((name) => [name, kept.get(name) as Simple]),
      inputs,
    ),
    ...(settings.cost > 0 ? [`pay(${sizeOf(trees)} * ${settings.cost})`] : []),
  ];
  const vars = memory.length > 0 ? [`vars: { ${memory.map((name) => `${name}: 0`).join(', ')} }`] : [];
  const rule = [
    'rules:',
    '  - name: evolved',
    '    order: oldest',
    '    do: |',
    ...lines.map((line) => `      ${line}`),
  ];
  return [...vars, ...rule].map((line) => `    ${line}\n`).join('');
}
