/** The `measures` section, and other expressions that only look at a run. */

import { LIMITS } from '../../../engine/base/limits.ts';
import type { Program } from '../../../engine/language/program.ts';
import type { Plan } from '../../../engine/run/plan.ts';
import type { Field } from '../field.ts';
import type { Declarations } from '../sections/declarations.ts';
import { valuesIn } from '../value-names.ts';
import { refuseCircle } from './variables.ts';
import { programAt } from './vocabulary.ts';

/** Every row of a table has these. */
const TAKEN = ['tick', 'seed', 'hash'];

/** The full names of the species' measures and of some others, worked out when they are first asked for. */
export function measureNames(
  { context }: Declarations,
  plan: Plan | undefined,
  others: readonly string[],
): () => readonly string[] {
  let names: string[] | undefined;
  return () => {
    const bySpecies = names ? [] : [...(valuesIn({ problems: [], incomplete: context.incomplete }, plan) ?? [])];
    names ??= [
      ...others,
      ...bySpecies.flatMap(([species, values]) => values.totals().map((name) => `${species}.${name}`)),
    ];
    return names;
  };
}

/** An expression of the world that gives a number, a switch or a choice. */
export function readMeasure(
  declared: Declarations,
  field: Field,
  measures: () => readonly string[],
): Program | undefined {
  const program = programAt(declared, field, { subject: 'world', use: 'measure', measures });
  const is = program?.root.type.is;
  if (is === undefined || is === 'number' || is === 'flag' || is === 'choice') return program;
  return declared.context.complain(
    field,
    `expected a number, but this is ${is === 'list' ? 'a list. Write count(...)' : `a ${is}`}`,
  );
}

/** In the order written, with a file's own in place of any of the same name that it includes. */
export function readMeasures(declared: Declarations, plan: Plan | undefined): Plan['measures'] {
  const { context, parts } = declared;
  const fields = new Map<string, Field>();
  for (const { root } of parts.filter(({ whole }) => whole)) {
    for (const [local, field] of context.declarations(root.get('measures'))) {
      if (TAKEN.includes(local))
        context.complain(field, `every table has a column called ${local}; choose another name`);
      else if (fields.size === LIMITS.measures)
        return context.complain(field, `over the limit of ${LIMITS.measures} measures`);
      else if (!fields.has(root.prefix + local)) fields.set(root.prefix + local, field);
    }
  }
  const names = measureNames(declared, context.problems.length === 0 ? plan : undefined, [...fields.keys()]);
  const measures = [...fields].flatMap(([name, field]) => {
    const program = readMeasure(declared, field, names);
    return program ? [{ name, program }] : [];
  });
  refuseCircle(
    declared,
    new Map(measures.map(({ name, program }) => [name, program])),
    (name) => fields.get(name) as Field,
  );
  return measures.length > 0 ? measures : undefined;
}
