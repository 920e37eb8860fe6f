/** Checking a rule's or a formula's text where it stands in a scenario. */

import { checkProgram } from '../../engine/language/check/check.ts';
import type { Setting } from '../../engine/language/check/checker.ts';
import { Mistake } from '../../engine/language/check/mistake.ts';
import { FUNCTIONS } from '../../engine/language/functions.ts';
import { nodesIn, type Program, type Type } from '../../engine/language/program.ts';
import type { Field } from './field.ts';
import type { FieldReader } from './field-reader.ts';
import { show, suggest } from './problems.ts';

const OF_TILES = ['tiles', 'tileOf', 'ofTile', 'here', 'on'];

export function usesTiles({ root, subject }: Program): boolean {
  return (
    subject === 'tile' || nodesIn(root).some(({ op }) => OF_TILES.includes(op) || FUNCTIONS.get(op)?.group === 'tiles')
  );
}

export function complainOf(context: FieldReader, field: Field, { offset, message, unknown }: Mistake): undefined {
  if (unknown && context.incomplete) return undefined;
  context.problems.push(
    field.problem(unknown ? `${message}. ${suggest(unknown.name, unknown.among)}` : message, offset),
  );
  return undefined;
}

export function readProgram(
  context: FieldReader,
  field: Field,
  setting: Omit<Setting, 'source'>,
  wanted?: Type,
): Program | undefined {
  const { value } = field;
  if (typeof value === 'object' || value === undefined) {
    const cure = value ? '. In YAML, put text that has ": " in it in quotes' : '';
    return context.complain(field, `expected the text of a ${setting.use}, but found ${show(value)}${cure}`);
  }
  try {
    return checkProgram({ ...setting, source: String(value) }, wanted, (offset) => field.problem('', offset));
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    return complainOf(context, field, error);
  }
}
