/** The `lesson` section: a goal for one species' script, and how it is scored. It does not affect a run. */

import { names, optional, quantity, text, type ValuesOf, wholeNumber } from '../../../engine/define/params.ts';
import type { Plan } from '../../../engine/run/plan.ts';
import type { Field } from '../field.ts';
import type { Declarations } from './declarations.ts';
import { valuesIn } from './value-names.ts';

const SCORES = ['lifespan', 'intake', 'population'];

export const LESSON = {
  goal: text({ about: 'What the script is to achieve' }),
  species: text({ about: 'The species that takes the script' }),
  ticks: wholeNumber({ min: 1, max: 10_000_000, unit: 'ticks', about: 'How long a graded run lasts' }),
  score: text({
    about:
      "`lifespan` (the mean ticks that its members have lived), `intake` (the energy that they have taken in), `population`, or any of the species' measures",
  }),
  from: optional(names({ about: 'With `intake`: the species or tags whose energy counts; all others if left out' })),
  pass: quantity({ min: 0, about: 'The least score that passes' }),
};

export type Lesson = ValuesOf<typeof LESSON>;

/** Only the outermost scenario has one. Its species come back under their full names. */
export function readLesson(
  { context, speciesTable }: Declarations,
  field: Field,
  plan: Plan | undefined,
): Lesson | undefined {
  const lesson = field.isAbsent ? undefined : context.record(context.fields(field), LESSON);
  const species = lesson && speciesTable.one(field.get('species'), lesson.species)?.name;
  if (!lesson || species === undefined) return undefined;
  if (!SCORES.includes(lesson.score)) {
    const known = valuesIn(context, plan)?.get(species)?.totals() ?? [];
    if (!known.includes(lesson.score))
      context.unknown(field.get('score'), 'score', lesson.score, [...SCORES, ...known]);
  }
  if (lesson.from && lesson.score !== 'intake') context.complain(field.get('from'), 'only a score of intake has this');
  return { ...lesson, species, from: lesson.from && speciesTable.select(field.get('from'), lesson.from) };
}
