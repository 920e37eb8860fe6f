/** From a rule's or a formula's text to a program, or to the first mistake in it. */

import type { Json } from '../../base/json.ts';
import type { Node, Place, Program, Type } from '../program.ts';
import { Checker, describe, type Setting } from './checker.ts';
import { checkExpression } from './expressions.ts';
import { Mistake } from './mistake.ts';
import { parse } from './parse.ts';
import { block, checkStatement, statementsOf } from './statements.ts';

export function isFormula(value: unknown): value is string {
  return typeof value === 'string' && value.trimStart().startsWith('=');
}

/** A program that was written as data and not as text. `key` is what the hash has of it. */
export function programOf(root: Node, setting: Setting, key: Json, placeOf: Program['placeOf']): Program {
  const { subject, use, together, source, vocabulary } = setting;
  const { scope } = vocabulary;
  return {
    root,
    source,
    subject,
    use,
    together,
    scope,
    slots: 1,
    mentions: [],
    placeOf,
    toJSON: () => [scope.prefix, key],
  };
}

/** What is not a rule is one expression, with or without its "=". `wanted` is the type that it must give, if any. */
export function checkProgram(setting: Setting, wanted: Type | undefined, placeOf: (offset: number) => Place): Program {
  const { source, use, vocabulary } = setting;
  if (use === 'rule' && isFormula(source))
    throw new Mistake(0, 'a rule is statements and not a formula, so leave out the =');
  const { tree, words } = parse(isFormula(source) ? source.replace('=', ' ') : source);
  const checker = new Checker(setting, { expression: checkExpression, statement: checkStatement });
  const [first, second] = tree.body;
  let root: Node;
  if (use === 'rule') root = block(0, statementsOf(checker, tree.body));
  else if (first?.type !== 'ExpressionStatement' || second)
    throw new Mistake(
      (second ?? first)?.start ?? 0,
      `a ${use} is one expression. For a choice of two, write test ? yes : no`,
    );
  else if (wanted?.is === 'flag') root = checker.asCondition(checker.expression(first.expression));
  else root = wanted ? checker.stored(first.expression, wanted) : checker.expression(first.expression);
  if (use !== 'rule' && root.type.is === 'nothing') throw new Mistake(0, `this is ${describe(root.type)}`);
  const { slots, mentions } = checker;
  const knobs = mentions
    .filter(({ what }) => what === 'knob')
    .map(({ start, end }) => vocabulary.knob(source.slice(start + 1, end))?.value ?? null);
  return { ...programOf(root, setting, [words, ...knobs], placeOf), slots, mentions };
}
