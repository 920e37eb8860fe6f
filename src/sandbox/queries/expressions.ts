/** Working out expressions that only look: a scenario's measures, lessons' scores, stop rules and users' questions. */

import type { Measure } from '../../../engine/define/trait.ts';
import { codeOf } from '../../../engine/define/variable.ts';
import type { World } from '../../../engine/ecs/world.ts';
import { NULL, type Program, SELF, type Type } from '../../../engine/language/program.ts';
import { type Builders, Fault } from '../../../engine/language/run/frame.ts';
import { Runner } from '../../../engine/language/run/runner.ts';
import { NamedValues } from '../../../engine/state/named-values.ts';

/** What an expression gives. A number that is not finite is null. */
export type Value =
  | number
  | boolean
  | string
  | null
  | { readonly uid: number; readonly species: string }
  | { readonly column: number; readonly row: number }
  | readonly Value[];

class ExpressionRunners {
  readonly runners = new WeakMap<Program, Runner>();
}

/** One value by its full name, listed or not, or undefined if there is none. */
export function namedValue(world: World, name: string): Measure | undefined {
  if (name === 'tick') return world.tick;
  const written = world.plan.measures?.find((one) => one.name === name);
  if (written) return measured(world, written.program);
  const species = world.species.find((one) => name.startsWith(`${one.name}.`));
  return species && new NamedValues(world, species).total(name.slice(species.name.length + 1));
}

const MEASURES: Builders['values'] = {
  measure: (frame, { name = '' }) =>
    frame.once({ reads: new Set() }, () => Number(namedValue(frame.world, name) ?? Number.NaN)),
};

/** The runner of a program that only looks, ready for a run over so many creatures. */
function runnerOf(world: World, program: Program, subjects = 1): Runner {
  const { runners } = world.scratch(ExpressionRunners);
  const runner = runners.get(program) ?? new Runner(world, program, { label: 'the expression', more: MEASURES });
  runners.set(program, runner);
  return runner.begin(subjects);
}

function shown(world: World, { is, words = [] }: Type, value: number): Value {
  if (is === 'choice') return words.find((word) => codeOf(word) === value) ?? null;
  if (is === 'flag') return value !== 0;
  if (is === 'number') return Number.isFinite(value) ? value + 0 : null;
  if (value === NULL) return null;
  if (is === 'creature') return { uid: world.identity.uid[value], species: world.speciesOf(value).name };
  return { column: value % world.space.columns, row: Math.floor(value / world.space.columns) };
}

/** Throws a RuleError if it reads from null or takes too long. */
export function evaluated(world: World, program: Program, subject = 0): Value {
  const runner = runnerOf(world, program);
  const { root } = program;
  try {
    if (!root.type.item) return shown(world, root.type, runner.read(subject));
    runner.frame.references[SELF] = subject;
    const { items, length } = runner.frame.list(root, true)();
    return Array.from(items.subarray(0, length), (item) => shown(world, root.type.item as Type, item));
  } catch (error) {
    throw runner.errorFor(error, subject);
  }
}

/** A switch counts as 0 or 1. What cannot be worked out is null. */
export function measured(world: World, program: Program): Measure {
  try {
    const value = shown(world, program.root.type, runnerOf(world, program).read(0));
    return typeof value === 'boolean' ? +value : (value as Measure);
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    return null;
  }
}
