/** The variable that the `sexes` trait gives a species. */

import { SEX, SEXES, Sexes } from '../../../components/breeding/sexes.ts';
import type { Formula, Makeup } from '../../../engine/define/makeup.ts';
import type { Variable } from '../../../engine/define/variable.ts';
import { constant, node, typeOf } from '../../../engine/language/check/checker.ts';
import { FLAG } from '../../../engine/language/program.ts';
import type { CompileContext } from '../compile-context.ts';
import type { Field } from '../field.ts';
import type { Declared } from './declared.ts';

/** A species may declare it itself, to decide it in its own way, such as by a pair of chromosomes. */
export function declareSex(context: CompileContext, trait: Field, declared: Map<string, Declared>): void {
  const own = declared.get(SEX);
  if (!own) {
    const holds = { kind: 'choice', choices: SEXES, isImplied: true } as const;
    declared.set(SEX, { name: SEX, field: trait, holds, look: {}, start: trait.get('start') });
  } else if (own.holds.choices?.toSorted().join() !== SEXES.join())
    context.complain(own.field, `in a species with sexes, ${SEX} must have the choices ${SEXES.join(' and ')}`);
}

/** The trait's chance is made the variable's start, so that other starts and all formulas can read the sex. */
export function withSexDrawn(variable: Variable, makeup: Makeup | undefined, formulas: readonly Formula[]): Variable {
  if (!variable.isImplied || !makeup) return variable;
  const formula = formulas.find(({ trait }) => trait === Sexes)?.program;
  const isFemale = node('chance', 0, FLAG, [formula?.root ?? constant(0, makeup.params(Sexes).female)]);
  const root = node('?', 0, typeOf(variable), [isFemale, ...SEXES.map((sex) => constant(0, sex))]);
  return { ...variable, start: { ...(formula ?? variable.start), root } };
}
