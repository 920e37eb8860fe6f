/** The `lesson` section: a goal for one species' script, and how it is scored. It does not affect a run. */

import { names, optional, quantity, text, type ValuesOf, wholeNumber } from '../../../engine/define/params.ts';
import type { Program } from '../../../engine/language/program.ts';
import type { Plan } from '../../../engine/run/plan.ts';
import type { Field } from '../field.ts';
import { measureNames, readMeasure } from '../language/measures.ts';
import { valuesIn } from '../value-names.ts';
import type { Declarations } from './declarations.ts';

const SCORES = ['lifespan', 'intake', 'population'];

export const LESSON = {
  goal: text({ about: 'What the script is to achieve' }),
  species: text({ about: 'The species that takes the script' }),
  ticks: wholeNumber({ min: 1, max: 10_000_000, unit: 'ticks', about: 'How long a graded run lasts' }),
  score: text({
    about:
      "`lifespan` (the mean ticks that its members have lived), `intake` (the energy that they have taken in), `population`, any of the species' measures, or an expression",
  }),
  from: optional(names({ about: 'With `intake`: the species or tags whose energy counts; all others if left out' })),
  pass: quantity({ min: 0, about: 'The least score that passes' }),
};

export type Lesson = ValuesOf<typeof LESSON> & {
  /** @internal The score, if it is an expression. */
  readonly program?: Program;
};

/** Only the outermost scenario has one. Its species come back under their full names. */
export function readLesson(declared: Declarations, field: Field, plan: Plan | undefined): Lesson | undefined {
  const { context, speciesTable } = declared;
  const lesson = field.isAbsent ? undefined : context.record(context.fields(field), LESSON);
  const species = lesson && speciesTable.one(field.get('species'), lesson.species)?.name;
  if (!lesson || species === undefined) return undefined;
  let program: Program | undefined;
  const known = SCORES.includes(lesson.score)
    ? SCORES
    : [...SCORES, ...(valuesIn(context, plan)?.get(species)?.totals() ?? [])];
  if (!known.includes(lesson.score)) {
    const written = (plan?.measures ?? []).map(({ name }) => name);
    const isOneWord =
      /^\w+$/.test(lesson.score) && !written.includes(lesson.score) && !declared.values.vars.has(lesson.score);
    if (isOneWord) context.unknown(field.get('score'), 'score', lesson.score, [...known, ...written]);
    else
      program =
        plan?.measures?.find(({ name }) => name === lesson.score)?.program ??
        readMeasure(declared, field.get('score'), measureNames(declared, plan, written));
  }
  if (lesson.from && lesson.score !== 'intake') context.complain(field.get('from'), 'only a score of intake has this');
  return {
    ...lesson,
    ...(program && { program }),
    species,
    from: lesson.from && speciesTable.select(field.get('from'), lesson.from),
  };
}
